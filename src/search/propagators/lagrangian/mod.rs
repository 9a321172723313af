//! The bound of branch and bound: Lagrangian relaxation of the linear constraints on a score.
//!
//! Inequalities that are multiplied by weights of 0 or more add up to another that holds too. With
//! the right weights, that one is as tight as the linear programme, where each of them alone says
//! next to nothing. The weights are tuned in floating point, but the sum is then made exactly, so
//! rounding can only make it less useful.

mod subgradient;

use self::subgradient::ResidualProgram;
use crate::search::engine::{
    Conflict, IntVar, LinearLe, LinearTerm, Lit, Past, Priority, Propagator, Schedule, Store,
};

/// A weight of 1, as a whole number.
const UNIT_WEIGHT: f64 = (1u64 << 30) as f64;
const MAX_WEIGHT: f64 = (1u64 << 60) as f64;
/// For every so many runs in a row that find nothing, one more is skipped before the next.
const IDLE_RUNS_PER_SKIP: u32 = 16;

/// The sum of the terms, each a factor and the index of a variable, is at most the limit.
pub struct LinearRow {
    pub terms: Vec<(i64, usize)>,
    pub limit: i64,
}

pub struct LagrangianBound {
    /// The first is the score's.
    vars: Vec<IntVar>,
    /// The first ties the score to its terms.
    rows: Vec<LinearRow>,
    /// One for each row, as they were last tuned. The first stays at 1.
    weights: Vec<f64>,
    /// It does nothing once this holds.
    is_retired: Lit,
    /// The sums that have been propagated, each with the time at which that began.
    cuts: Vec<(usize, LinearLe)>,
    idle_runs: u32,
    skips_left: u32,
    residual: ResidualProgram,
}

impl LagrangianBound {
    /// The sizes of all that is in the rows must add up to less than 2^60.
    pub fn new(vars: Vec<IntVar>, rows: Vec<LinearRow>, is_retired: Lit) -> Self {
        let mut weights = vec![0.0; rows.len()];
        weights[0] = 1.0;
        Self {
            vars,
            rows,
            weights,
            is_retired,
            cuts: Vec::new(),
            idle_runs: 0,
            skips_left: 0,
            residual: ResidualProgram::default(),
        }
    }

    /// The weighted sum of the rows that still matter.
    fn cut(&self) -> LinearLe {
        let unused = |&var| LinearTerm { factor: 0, var };
        let mut terms: Vec<LinearTerm> = self.vars.iter().map(unused).collect();
        let mut limit = 0;
        for index in self.residual.rows() {
            let weight = (self.weights[index] * UNIT_WEIGHT).clamp(0.0, MAX_WEIGHT) as i64;
            let row = &self.rows[index];
            limit += i128::from(weight) * i128::from(row.limit);
            for &(factor, column) in &row.terms {
                terms[column].factor += i128::from(weight) * i128::from(factor);
            }
        }

        // An explanation leaves out as many of the first terms as it can.
        terms.retain(|term| term.factor != 0);
        terms.sort_by_key(|term| (term.var == self.vars[0], term.factor.abs()));
        LinearLe {
            guard: Lit::TRUE,
            terms: terms.into(),
            limit,
        }
    }
}

impl Propagator for LagrangianBound {
    fn vars(&self) -> Vec<IntVar> {
        self.vars.clone()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            priority: Priority::Low,
            ..Schedule::default()
        }
    }

    /// It only repeats what other constraints say, so it may skip a run.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if store.is_true(self.is_retired) || self.skips_left > 0 {
            self.skips_left = self.skips_left.saturating_sub(1);
            return Ok(());
        }
        let ranges = self.vars.iter().map(|&var| store.range(var));
        self.residual.load(&self.rows, ranges);
        if !self.residual.tune(&mut self.weights) {
            self.idle_runs = self.idle_runs.saturating_add(1);
            self.skips_left = self.idle_runs / IDLE_RUNS_PER_SKIP;
            return Ok(());
        }
        self.idle_runs = 0;

        let now = store.now();
        let still_on_trail = self.cuts.partition_point(|&(time, _)| time < now);
        self.cuts.truncate(still_on_trail);
        let mut cut = self.cut();
        let result = cut.propagate(store);
        self.cuts.push((now, cut));
        result
    }

    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let begun = self.cuts.partition_point(|&(time, _)| time <= past.time());
        self.cuts[begun - 1].1.explain(tag, needed, past, causes)
    }
}
