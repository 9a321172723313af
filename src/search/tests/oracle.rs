//! All the solutions of a small puzzle, found by brute force, to check a back end against.

use std::collections::BTreeSet;

use super::{all_hold, listed, values};
use crate::model::{ExprId, Literal, Model, World};
use crate::search::{Solver, Verdict};
use crate::solutions::Solutions;
use crate::testing::brute;

pub struct BruteOracle<'a> {
    model: &'a Model,
    pub worlds: Vec<Vec<i64>>,
    /// What to print if a check fails.
    case: String,
}

impl<'a> BruteOracle<'a> {
    pub fn new(model: &'a Model, constraints: &[ExprId], case: String) -> Self {
        Self {
            model,
            worlds: brute::worlds(model, constraints),
            case,
        }
    }

    pub fn add_constraints(&mut self, constraints: &[ExprId]) {
        self.worlds
            .retain(|world| all_hold(self.model, world, constraints));
    }

    /// Checks the lists of values, and the count, under a condition.
    pub fn check_answers(&self, solutions: &mut dyn Solutions, given: ExprId, exprs: &[ExprId]) {
        let mut lists = BTreeSet::new();
        let mut count = 0u64;
        for world in &self.worlds {
            if all_hold(self.model, world, &[given]) {
                lists.insert(values(self.model, world, exprs));
                count += 1;
            }
        }

        let case = &self.case;
        let found = listed(solutions, given, exprs);
        assert_eq!(found, Vec::from_iter(lists), "{case}");
        let counted = solutions.count(given, None).unwrap();
        assert_eq!(counted, count.into(), "{case}");
    }

    pub fn check_worlds(&self, solutions: &mut dyn Solutions) {
        self.check_answers(solutions, ExprId::TRUE, &self.model.world_exprs());
    }

    /// Checks the solution, or the core, that a solver gives under some assumptions.
    pub fn check_verdict(&self, solver: &mut Solver, assumptions: &[Literal]) {
        let case = &self.case;
        match solver.solve(assumptions).unwrap() {
            Verdict::Solved(world) => {
                assert!(self.worlds.contains(&world), "{case}");
                assert!(self.satisfies(&world, assumptions), "{case}");
            }
            Verdict::Impossible(core) => {
                let is_assumed = |literal| assumptions.contains(literal);
                assert!(core.iter().all(is_assumed), "{case}");
                let has_solution = self.worlds.iter().any(|it| self.satisfies(it, &core));
                assert!(!has_solution, "{case}");
            }
        }
    }

    fn satisfies(&self, world: &World, literals: &[Literal]) -> bool {
        let is_met = |&(expr, holds): &Literal| all_hold(self.model, world, &[expr]) == holds;
        literals.iter().all(is_met)
    }
}
