//! Constraints that are added in the middle of a search, where bounds converge slowly. Each follows
//! from those that there are.

use std::collections::BTreeSet;

use super::cut::{CuttingPlane, latest_cycle};
use super::lit::DomainWord;
use super::store::Reason;
use super::stride::{LinearEquation, StrideAnalysis};
use super::{Engine, IntVar, LinearTerm, Lit};

const MAX_CUTS: usize = 100_000;

impl Engine<'_> {
    /// Keeps how far the bounds have come, as a consequence of the decisions, and starts again from
    /// level 0. That frees the trail of the many small steps that led there.
    pub(super) fn add_checkpoint(&mut self) {
        let store = &self.store;
        let entries = store.entries_above_root(store.now());
        let decided = entries.filter(|(_, entry)| entry.reason == Reason::Decision);
        let as_now = |word| Lit {
            word,
            bits: store.state(word),
        };
        let decisions: Vec<Lit> = decided
            .map(|(_, entry)| Lit {
                word: entry.word,
                bits: entry.new,
            })
            .collect();
        let moving: BTreeSet<DomainWord> = self.recent_words().collect();
        let reached: Vec<Lit> = moving.into_iter().map(as_now).collect();

        let assumptions = std::mem::take(&mut self.assumptions);
        let guard = self.add_guard(&decisions);
        for lit in reached {
            self.add_clause([!guard, lit]);
        }
        self.assumptions = assumptions;
        self.checkpoints += 1;
    }

    /// Adds a constraint that ends the slow convergence of some bounds, if there is a new one.
    pub(super) fn add_shortcut(&mut self) -> bool {
        let Some(cycle) = latest_cycle(&self.store, &self.network) else {
            return false;
        };
        let vars: Vec<IntVar> = cycle.iter().map(|step| step.var).collect();
        let cut = CuttingPlane::around(cycle, &self.store);
        if self.cuts.len() + self.strides.len() >= MAX_CUTS {
            return false;
        }
        // Adding a constraint would retract the assumptions.
        let assumptions = std::mem::take(&mut self.assumptions);
        let has_stride = self.add_stride(&vars);
        let has_cut = cut.is_some_and(|cut| self.add_cut(cut));
        self.assumptions = assumptions;
        has_stride || has_cut
    }

    fn add_cut(&mut self, cut: CuttingPlane) -> bool {
        let is_new = self.cuts.insert(cut.clone());
        if is_new {
            let guard = self.add_guard(&cut.guards);
            self.add_propagator(cut.into_linear(guard));
        }
        is_new
    }

    /// Adds the longest stride of these variables as an equation, if it is new.
    fn add_stride(&mut self, vars: &[IntVar]) -> bool {
        let analysis = match StrideAnalysis::new(&self.equations, &self.store) {
            Ok(analysis) => analysis,
            Err(conditions) => {
                self.add_clause(conditions.into_iter().map(|lit| !lit));
                return true;
            }
        };
        let unfixed = vars.iter().filter(|&&var| !self.store.is_fixed(var));
        let strides = unfixed.map(|&var| (var, analysis.stride(var)));
        let longest = strides.max_by_key(|(var, it)| (it.step == 0, it.step, *var));
        let Some((var, stride)) = longest.filter(|(_, it)| it.step != 1) else {
            return false;
        };
        if !self.strides.insert((var, stride.clone())) {
            return false;
        }

        let guard = self.add_guard(&stride.conditions);
        let mut terms = vec![LinearTerm { factor: 1, var }];
        if let Some(most) = self.store.initial_max(var).checked_div(stride.step as u64) {
            terms.push(LinearTerm {
                factor: -stride.step,
                var: self.add_var(most),
            });
        }
        self.add_equation(LinearEquation {
            guard,
            terms: terms.into(),
            total: stride.first,
        });
        true
    }

    /// A new flag that holds where all of some literals do.
    fn add_guard(&mut self, conditions: &[Lit]) -> Lit {
        self.backtrack(0);
        let guard = self.add_flag();
        self.add_clause(conditions.iter().map(|&lit| !lit).chain([guard]));
        guard
    }
}
