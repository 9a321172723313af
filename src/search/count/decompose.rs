//! Simplifying what is still open: entailed conjuncts are dropped, and the variables that can be
//! counted by formula are taken out. The rest falls into components.

use super::all_different::OpenAllDifferent;
use super::component::{Component, Occurrences, OpenVars, Residual, components};
use super::constraints::{ConjunctId, CountedConjunct, CountedConstraints};
use super::entailment::{EntailmentCheck, Formula};
use crate::control::Stop;
use crate::search::engine::{Engine, IntVar, Store};
use crate::search::propagators::IntView;

/// The steps of work that it counts as to look at one expression or item of a conjunct.
const SCAN_COST: usize = 4;

/// The count is the product of the factors and of the counts of the components.
pub struct Decomposition {
    pub factors: Vec<u128>,
    pub components: Vec<Component>,
}

impl CountedConstraints<'_> {
    /// Decomposes some conjuncts over those of their variables that are not fixed.
    pub(super) fn decompose(
        &mut self,
        vars: &[IntVar],
        conjuncts: &[ConjunctId],
        engine: &mut Engine,
    ) -> Result<Decomposition, Stop> {
        let mut open = OpenProblem::new(vars, engine.store());
        for &id in conjuncts {
            match &self.conjuncts[id] {
                CountedConjunct::Formula(formula) => {
                    engine.spend(SCAN_COST * formula.exprs.len())?;
                    open.add_formula(id, formula, &mut self.entailment, engine.store());
                }
                CountedConjunct::AllDifferent(items) => {
                    engine.spend(SCAN_COST * items.len())?;
                    open.add_all_different(id, items, engine.store());
                }
            }
        }
        for (id, all_different) in std::mem::take(&mut open.all_differents) {
            open.count_free_items(id, all_different, engine)?;
        }
        open.count_free_vars(engine.store());
        Ok(Decomposition {
            factors: open.factors,
            components: components(&open.vars, open.residuals, engine.store()),
        })
    }
}

/// What is left of the problem, as it is gathered and simplified.
struct OpenProblem {
    vars: OpenVars,
    residuals: Vec<Residual>,
    /// Those whose free items are yet to be taken out.
    all_differents: Vec<(ConjunctId, OpenAllDifferent)>,
    factors: Vec<u128>,
}

impl OpenProblem {
    fn new(vars: &[IntVar], store: &Store) -> Self {
        let unfixed = vars.iter().filter(|&&var| !store.is_fixed(var));
        Self {
            vars: unfixed.map(|&var| (var, Occurrences::default())).collect(),
            residuals: Vec::new(),
            all_differents: Vec::new(),
            factors: Vec::new(),
        }
    }

    fn add_formula(
        &mut self,
        conjunct: ConjunctId,
        formula: &Formula,
        entailment: &mut EntailmentCheck,
        store: &Store,
    ) {
        let is_open = |var: &IntVar| self.vars.contains_key(var);
        let vars: Vec<IntVar> = formula.vars.iter().copied().filter(is_open).collect();
        if vars.is_empty() {
            return;
        }
        let Some(key) = entailment.residual_key(formula, &vars, store) else {
            return;
        };
        for var in &vars {
            self.vars[var].in_formulas += 1;
        }
        self.residuals.push(Residual {
            conjunct,
            vars,
            key,
            is_value_symmetric: false,
        });
    }

    fn add_all_different(&mut self, conjunct: ConjunctId, items: &[IntView], store: &Store) {
        let is_open = |var| self.vars.contains_key(&var);
        let all_different = OpenAllDifferent::new(items, is_open, store);
        if all_different.is_entailed() {
            return;
        }
        for var in all_different.vars() {
            self.vars[&var].in_all_differents += 1;
        }
        self.all_differents.push((conjunct, all_different));
    }

    /// Counts the items of an all-different that can be counted by formula, and keeps the rest.
    fn count_free_items(
        &mut self,
        conjunct: ConjunctId,
        mut all_different: OpenAllDifferent,
        engine: &mut Engine,
    ) -> Result<(), Stop> {
        while let Some((var, factor)) =
            all_different.take_free_item(|var| self.vars[&var].is_free_item(), engine)?
        {
            self.factors.push(factor);
            self.vars[&var].is_counted = true;
        }

        if all_different.is_entailed() {
            for var in all_different.vars() {
                self.vars[&var].in_all_differents -= 1;
            }
            return Ok(());
        }
        let unpruned = all_different.unpruned();
        self.residuals.push(Residual {
            conjunct,
            vars: all_different.vars().collect(),
            is_value_symmetric: unpruned.is_empty() && all_different.is_aligned(),
            key: unpruned.into_iter().map(i64::cast_unsigned).collect(),
        });
        Ok(())
    }

    /// Counts the variables that are left in no conjunct, and drops all that have been counted.
    fn count_free_vars(&mut self, store: &Store) {
        self.vars.retain(|&var, occurrences| {
            if occurrences.is_free() {
                self.factors.push(u128::from(store.spare_values(var)) + 1);
                return false;
            }
            !occurrences.is_counted
        });
    }
}
