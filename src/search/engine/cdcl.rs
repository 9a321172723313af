//! The CDCL loop: decide, propagate, learn from each conflict and backjump, and sometimes restart.

use super::store::{Conflict, Reason};
use super::{Engine, Lit};
use crate::control::Stop;

impl Engine<'_> {
    /// Whether there is a solution under the assumptions. If so, the store holds it.
    pub fn solve(&mut self) -> Result<bool, Stop> {
        self.backtrack(self.assumptions.len());
        let mut fixed_prefix = 0;
        while !self.is_refuted {
            if let Some(conflict) = self.propagate()? {
                self.learn_and_backjump(conflict)?;
                fixed_prefix = 0;
            } else if let Some(&assumption) = self.assumptions.get(self.store.level()) {
                if self.store.is_false(assumption) {
                    break;
                }
                self.decide(assumption);
            } else if self.restarts.is_due() {
                self.restart();
                fixed_prefix = 0;
            } else if let Some(decision) = self.next_decision(&mut fixed_prefix) {
                self.stats.decisions += 1;
                self.decide(decision);
            } else {
                return Ok(!self.is_refuted);
            }
        }
        Ok(false)
    }

    /// After a failed [`Engine::solve`], a number of leading assumptions that have no solution.
    pub fn failed_prefix(&self) -> usize {
        if self.is_refuted {
            0
        } else {
            self.store.level() + 1
        }
    }

    /// After a failed [`Engine::solve`], an unsatisfiable core: the positions, in order, of some
    /// assumptions that have no solution together.
    pub fn core(&mut self) -> Vec<usize> {
        let Some(failed) = self.failed_prefix().checked_sub(1) else {
            return Vec::new();
        };
        let negation = !self.assumptions[failed];
        let levels = self
            .analysis
            .decisions_behind(negation, &self.store, &self.network);
        let earlier = levels.into_iter().rev().map(|level| level - 1);
        earlier.chain([failed]).collect()
    }

    /// The literal to decide next, unless every unknown is fixed.
    fn next_decision(&mut self, fixed_prefix: &mut usize) -> Option<Lit> {
        let candidate = self.brancher.best_candidate(&self.store);
        let var = candidate.or_else(|| self.select_from(&self.unknowns, fixed_prefix))?;
        Some(self.brancher.select_value(var, &self.store))
    }

    /// Goes back to the assumptions, and on with the next strategy.
    fn restart(&mut self) {
        self.stats.restarts += 1;
        self.brancher.strategy = self.restarts.next_turn();
        let assumed = self.assumptions.len();
        self.store.save_phases(assumed + 1..self.store.level() + 1);
        self.backtrack(assumed);
    }

    fn learn_and_backjump(&mut self, conflict: Conflict) -> Result<(), Stop> {
        let trail_length = self.store.now();
        let analysed = self
            .analysis
            .analyse(conflict, &mut self.store, &mut self.network);
        let Some(learned) = analysed else {
            self.is_refuted = true;
            self.backtrack(0);
            return Ok(());
        };
        self.restarts.note_learned(learned.lbd);
        self.brancher
            .bump_activities(self.analysis.seen_lits(), &self.store);
        self.store
            .save_phases(learned.backjump_level + 1..self.store.level());
        self.backtrack(learned.backjump_level);

        self.stats.learned += 1;
        let clauses = &mut self.network.clauses;
        clauses.reduce_if_due(self.stats.learned as usize, &self.store);
        let reason = if learned.lits.len() == 1 {
            Reason::Decision
        } else {
            Reason::Clause(clauses.add_learned(&learned.lits, learned.lbd))
        };
        self.store
            .set(learned.lits[0], reason)
            .expect("a learned clause is asserting");
        self.spend(trail_length + 1 - self.store.now())
    }
}
