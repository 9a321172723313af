//! One search that answers many queries, and keeps what it learns from one to the next.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::compile::Compiler;
use super::engine::{Lit, Var};
use super::enumerate::enumerate;
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model};
use crate::solutions::Solutions;

/// The worlds in which some facts hold.
pub struct Solver<'a> {
    compiler: Compiler<'a>,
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
        Ok(Self { compiler: Compiler::new(model, facts, control)? })
    }

    /// Looks for a world in which each assumed truth value is as given.
    pub fn solve(&mut self, assumptions: &[(ExprId, bool)]) -> Result<Verdict, Stop> {
        self.assume(assumptions)?;
        Ok(if self.compiler.engine.solve()? {
            let store = self.compiler.engine.store();
            Verdict::Solved(self.compiler.unknowns().iter().map(|int| int.bounds(store).low).collect())
        } else {
            Verdict::Impossible(self.compiler.engine.core().into_iter().map(|at| assumptions[at]).collect())
        })
    }

    /// Puts these assumptions in place of the last, keeping the work done on any that both lists start with.
    fn assume(&mut self, assumptions: &[(ExprId, bool)]) -> Result<(), Stop> {
        let lits = assumptions.iter().map(|&(expr, value)| self.compiler.implying(expr, value));
        let lits: Vec<Lit> = lits.collect::<Result<_, _>>()?;
        let engine = &mut self.compiler.engine;
        let kept = engine.assumptions().iter().zip(&lits).take_while(|(old, new)| old == new).count();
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
        let mut values = Vec::with_capacity(ints.len());
        enumerate(&mut self.compiler.engine, &vars, &mut |store| {
            values.clear();
            values.extend(ints.iter().map(|int| int.bounds(store).low));
            visit(&values)
        })
    }

    fn count(&mut self, given: ExprId, enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        self.assume(&[(given, true)])?;
        let (unknowns, mut count) = (self.compiler.engine.unknowns().to_vec(), BigUint::ZERO);
        enumerate(&mut self.compiler.engine, &unknowns, &mut |_| {
            count += 1u8;
            if enough.is_some_and(|enough| count > *enough) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(count)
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
