//! One search that answers many queries, and keeps what it learns from one to the next.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::compile::Compiler;
use super::count::{Rules, count};
use super::engine::{Lit, Var};
use super::enumerate::{Reach, enumerate};
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model};
use crate::solutions::Solutions;

/// So many solutions are quicker to visit than to count by their structure.
const FEW: u8 = 8;

/// The worlds in which some facts hold.
pub struct Solver<'a> {
    compiler: Compiler<'a>,
    facts: Vec<ExprId>,
    counted_so_far: BigUint,
}

/// What came of [`Solver::solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A [`World`](crate::model::World) in which the facts and the assumptions hold.
    Solved(Vec<i64>),
    /// Some of the assumptions, in the order given, that cannot all hold; not always as few as could be.
    /// None, if the facts themselves cannot.
    Impossible(Vec<(ExprId, bool)>),
}

impl<'a> Solver<'a> {
    /// `facts` hold in every query. No expression given to a solver may need the story.
    pub fn new(model: &'a Model, facts: &[ExprId], control: &'a Control) -> Result<Self, Stop> {
        Ok(Self {
            compiler: Compiler::new(model, facts, control)?,
            facts: facts.to_vec(),
            counted_so_far: BigUint::ZERO,
        })
    }

    /// Looks for a world in which each assumed truth value is as given.
    pub fn solve(&mut self, assumptions: &[(ExprId, bool)]) -> Result<Verdict, Stop> {
        self.assume(assumptions)?;
        Ok(if self.compiler.engine.solve()? {
            let store = self.compiler.engine.store();
            Verdict::Solved(
                self.compiler
                    .unknowns
                    .iter()
                    .map(|int| int.bounds(store).low)
                    .collect(),
            )
        } else {
            Verdict::Impossible(
                self.compiler
                    .engine
                    .core()
                    .into_iter()
                    .map(|at| assumptions[at])
                    .collect(),
            )
        })
    }

    /// Puts these assumptions in place of the last, keeping the work done on any that both lists start with.
    fn assume(&mut self, assumptions: &[(ExprId, bool)]) -> Result<(), Stop> {
        let lits = assumptions
            .iter()
            .map(|&(expr, value)| self.compiler.implying(expr, value));
        let lits: Vec<Lit> = lits.collect::<Result<_, _>>()?;
        let engine = &mut self.compiler.engine;
        let kept = engine
            .assumptions()
            .iter()
            .zip(&lits)
            .take_while(|(old, new)| old == new)
            .count();
        engine.retract(kept);
        lits[kept..].iter().for_each(|&lit| engine.assume(lit));
        Ok(())
    }
}

impl Solutions for Solver<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let ints = self.compiler.numbers(exprs)?;
        self.assume(&[(given, true)])?;
        let vars: Vec<Var> = ints.iter().map(|int| int.var).collect();
        let listed: FxHashSet<Var> = vars.iter().copied().collect();
        let engine = &mut self.compiler.engine;
        let reach = if engine.unknowns().iter().all(|var| listed.contains(var)) {
            Reach::Whole
        } else {
            Reach::Partial
        };
        let mut values = Vec::with_capacity(ints.len());
        enumerate(engine, &vars, reach, &mut |engine| {
            values.clear();
            values.extend(ints.iter().map(|int| int.bounds(engine.store()).low));
            visit(&values)
        })
    }

    fn count(&mut self, given: ExprId, enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        self.counted_so_far = BigUint::ZERO;
        self.assume(&[(given, true)])?;
        let Compiler {
            engine,
            model,
            unknowns,
            ..
        } = &mut self.compiler;
        let is_many = enough.is_none_or(|enough| *enough > FEW.into());
        let rules =
            is_many.then(|| Rules::new(model, unknowns, &[&self.facts[..], &[given]].concat()));
        count(engine, rules.flatten(), enough).map_err(|stopped| {
            self.counted_so_far = stopped.found;
            stopped.stop
        })
    }

    fn counted_so_far(&self) -> BigUint {
        self.counted_so_far.clone()
    }

    fn counts_freely(&self) -> bool {
        false
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        let work = self.compiler.engine.work;
        vec![
            ("decisions", work.decisions),
            ("conflicts", work.conflicts),
            ("learned clauses", work.learned),
            ("restarts", work.restarts),
        ]
    }
}
