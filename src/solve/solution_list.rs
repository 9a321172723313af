//! A complete list of the solutions. The plain evaluator then answers sooner than a back end
//! could.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use crate::amount::Fraction;
use crate::control::{Control, Stop};
use crate::model::{Evaluator, ExprId, Graph, Score};
use crate::solutions::{Contest, Solutions};

/// It takes no expression that needs the story.
pub struct SolutionList<'a> {
    /// One for each solution.
    evaluators: Vec<Evaluator<'a>>,
    control: &'a Control,
}

impl<'a> SolutionList<'a> {
    pub fn new(graph: &'a Graph, worlds: &'a [Vec<i64>], control: &'a Control) -> Self {
        let evaluators = worlds.iter().map(|world| Evaluator::new(graph, world));
        Self {
            evaluators: evaluators.collect(),
            control,
        }
    }
}

impl Solutions for SolutionList<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let mut seen: FxHashSet<Vec<i64>> = FxHashSet::default();
        let mut values = Vec::new();
        for evaluator in &mut self.evaluators {
            self.control.advance(1)?;
            if !evaluator.holds(given) {
                continue;
            }
            values.clear();
            values.extend(exprs.iter().map(|&expr| evaluator.value(expr)));
            if seen.contains(&values) {
                continue;
            }
            if visit(&values).is_break() {
                break;
            }
            seen.insert(values.clone());
        }
        Ok(())
    }

    fn count(&mut self, given: ExprId, _enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        self.count_jointly(given, ExprId::TRUE)
    }

    fn count_jointly(&mut self, given: ExprId, event: ExprId) -> Result<BigUint, Stop> {
        let mut count = 0;
        for evaluator in &mut self.evaluators {
            count += usize::from(evaluator.holds(given) && evaluator.holds(event));
        }
        Ok(count.into())
    }

    fn for_each_contender(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop> {
        self.for_each_distinct(contest.given, &contest.exprs, &mut |row| {
            visit(row);
            ControlFlow::Continue(())
        })
    }

    fn keep_only(&mut self, score: &Score, value: Fraction) -> Result<(), Stop> {
        self.evaluators.retain_mut(|evaluator| {
            Score::read(&score.parts().map(|part| evaluator.value(part))) == Some(value)
        });
        Ok(())
    }

    fn counts_freely(&self) -> bool {
        true
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }
}
