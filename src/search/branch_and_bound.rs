//! Branch and bound: finding the best solution by asking one solver for ever better ones.
//!
//! The score is a variable of the engine, and each bound on it is an assumption. So a clause that is
//! learned under one bound serves for every tighter one, and no solution is lost for later queries.

use super::Solver;
use super::engine::Lit;
use crate::amount::Fraction;
use crate::control::Stop;
use crate::model::{Bounds, Evaluator, ExprId, Extreme, Literal, Overflow, Score};
use crate::solutions::Contest;

/// A search was easy if it met no more conflicts than this, and this share of all so far.
const EASY_CONFLICTS: u64 = 16;
const EASY_SHARE: u64 = 16;

pub struct BranchAndBound<'s, 'a> {
    solver: &'s mut Solver<'a>,
    contest: &'s Contest,
    visit: &'s mut dyn FnMut(&[i64]),
    /// What every solution from now on must satisfy.
    conditions: Vec<Literal>,
    /// The last solution found.
    incumbent: Vec<i64>,
}

impl<'s, 'a> BranchAndBound<'s, 'a> {
    pub fn new(
        solver: &'s mut Solver<'a>,
        contest: &'s Contest,
        visit: &'s mut dyn FnMut(&[i64]),
    ) -> Self {
        Self {
            solver,
            contest,
            visit,
            conditions: vec![(contest.given, true), (contest.score.defined, true)],
            incumbent: Vec::new(),
        }
    }

    /// Visits each solution that it finds, of which one is the best.
    pub fn run(mut self) -> Result<(), Stop> {
        let score = &self.contest.score;
        if !self.find(Lit::TRUE)? {
            return Ok(());
        }
        let graph = self.solver.graph_mut();
        if graph.constant(score.denominator).is_some() {
            return self
                .optimise(score.numerator, self.contest.is_final)
                .map(drop);
        }

        // Dinkelbach's method, for a fraction: beat the incumbent's by as much as can be.
        loop {
            let value = self.score();
            match self.solver.graph_mut().excess(score, value) {
                Ok(excess) if self.optimise(excess, false)? == 0 => return Ok(()),
                Ok(_) => {}
                Err(Overflow) => return self.optimise_wide_fraction(),
            }
        }
    }

    /// Makes the incumbent a solution in which a whole number is at its extreme, and gives that.
    /// If that `is_for_good`, later queries are about such solutions, and the relaxation stays.
    fn optimise(&mut self, expr: ExprId, is_for_good: bool) -> Result<i64, Stop> {
        let constraints = self.solver.constraints.clone();
        let is_retired = self.solver.engine.add_flag();
        let goal = (self.contest.extreme, expr);
        self.solver
            .encoder()
            .relax(goal, &constraints, is_retired)?;

        let best = self.tighten(expr)?;
        let solver = &mut self.solver;
        solver.engine.add_clause([is_retired.signed(!is_for_good)]);
        Ok(best)
    }

    /// While the searches are easy, each asks for twice the improvement of the last, so that a wide
    /// range is crossed in a few. A hard one that asked too much would be wasted.
    fn tighten(&mut self, expr: ExprId) -> Result<i64, Stop> {
        let extreme = self.contest.extreme;
        let view = self.solver.encoder().number(expr)?;
        let better_by = |step, value: i64| match extreme {
            Extreme::Largest => view.at_least(value.wrapping_add_unsigned(step)),
            Extreme::Smallest => view.at_most(value.wrapping_sub_unsigned(step)),
        };

        let mut best = self.value(expr);
        let bounds = self.solver.graph_mut().bounds(expr);
        let mut room = match extreme {
            Extreme::Largest => best.abs_diff(bounds.high),
            Extreme::Smallest => best.abs_diff(bounds.low),
        };
        let mut step = 1;
        while room > 0 {
            step = room.div_ceil(2).min(step);
            let so_far = self.solver.engine.stats.conflicts;
            if self.find(better_by(step, best))? {
                let better = self.value(expr);
                room -= better.abs_diff(best);
                best = better;
            } else {
                room = step - 1;
            }
            let conflicts = self.solver.engine.stats.conflicts - so_far;
            let was_easy = conflicts <= EASY_CONFLICTS + so_far / EASY_SHARE;
            step = if was_easy { step.saturating_mul(2) } else { 1 };
        }
        Ok(best)
    }

    /// The same for a score whose cross products pass 64 bits, so that no variable can hold them.
    /// Each bound is then an inequality of its own.
    fn optimise_wide_fraction(&mut self) -> Result<(), Stop> {
        let Contest { extreme, score, .. } = self.contest;
        let mut margin = 0i64;
        loop {
            // The incumbent's score in the highest terms that fit, and then moved by the margin.
            let (top, bottom) = self.score().into_raw();
            let scale = (i64::MAX / 2 / bottom.max(top.saturating_abs())).max(1);
            let top = match extreme {
                Extreme::Largest => (top * scale).saturating_add(margin),
                Extreme::Smallest => (top * scale).saturating_sub(margin),
            };
            let target = Fraction::new_raw(top, bottom * scale);
            let bound = self.solver.encoder().beats(*extreme, score, target)?;

            margin = match self.find(bound)? {
                true => margin.saturating_mul(4).max(1),
                false if margin == 0 => return Ok(()),
                false => 0,
            };
            self.solver.engine.add_clause([!bound]);
        }
    }

    /// Looks for a new incumbent within a bound, and tells whether there is one.
    fn find(&mut self, bound: Lit) -> Result<bool, Stop> {
        let solver = &mut *self.solver;
        solver.assume(&self.conditions)?;
        solver.engine.assume(bound);
        if !solver.engine.solve()? {
            return Ok(false);
        }
        let store = solver.engine.store();
        let world = solver.unknowns.iter().map(|view| view.bounds(store).low);
        self.incumbent = world.collect();

        let mut evaluator = Evaluator::new(solver.graph_mut(), &self.incumbent);
        let row = self.contest.exprs.iter().map(|&expr| evaluator.value(expr));
        (self.visit)(&Vec::from_iter(row));
        solver.engine.spend(self.incumbent.len())?;
        Ok(true)
    }

    fn score(&mut self) -> Fraction {
        let score = &self.contest.score;
        Fraction::new(self.value(score.numerator), self.value(score.denominator))
    }

    fn value(&mut self, expr: ExprId) -> i64 {
        Evaluator::new(self.solver.graph_mut(), &self.incumbent).value(expr)
    }
}

/// Rules out for good the solutions in which a score does not have this value.
pub fn keep_only(solver: &mut Solver, score: &Score, value: Fraction) -> Result<(), Stop> {
    let graph = solver.graph_mut();
    let has_score = graph.has_score(score, value);
    // What has been learned speaks of the numerator's own variable, so that is fixed too.
    if let Some(denominator) = graph.constant(score.denominator) {
        let numerator = (value * denominator).to_integer();
        let view = solver.encoder().number(score.numerator)?;
        for bound in view.within(Bounds::exactly(numerator)) {
            solver.engine.add_clause([bound]);
        }
    }
    solver.add_constraint(has_score)
}
