//! Answering `ask` and judging `expect`, by queries that never go through all the solutions.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::in_hand::InHand;
use super::outcome::is_zero_count;
use super::{Breach, Count, FoundValues, Judgement};
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::{Check, Expectation, ExprId, Model, Query, Question, Term, Value};
use crate::solutions::Solutions;
use crate::source::Span;

/// Puts a model's questions to its solutions.
pub struct Queries<'a> {
    pub model: &'a Model,
    pub solutions: &'a mut dyn Solutions,
    /// The solutions again, if there are so few that plain evaluation is quicker.
    pub in_hand: Option<InHand<'a>>,
    /// The number of solutions, once it is known.
    pub total: Option<BigUint>,
    pub warnings: &'a mut Vec<Problem>,
}

impl Queries<'_> {
    /// Fills in an answer with at most `limit` values. If the work is stopped, it keeps those found so far.
    pub fn ask(
        &mut self,
        question: &Question,
        limit: usize,
        answer: &mut FoundValues,
    ) -> Result<(), Stop> {
        let some = self.has_some(question.given)?;
        if !some {
            self.warn_of_empty(question.given, question.span);
        }
        match &question.query {
            Query::Values(_) if !some => answer.complete = true,
            Query::Values(term) => self.list_values(term, question.given, limit, answer)?,
            Query::Whether(check) => {
                let holds = self.breach(check, question.given, some)?.is_none();
                *answer = FoundValues {
                    values: vec![Value::Truth(holds)],
                    complete: true,
                };
            }
        }
        Ok(())
    }

    pub fn judge(&mut self, expect: &Expectation) -> Result<Judgement, Stop> {
        let some = self.has_some(expect.given)?;
        if !some && !is_zero_count(&expect.check) {
            self.warn_of_empty(expect.given, expect.span);
        }
        Ok(self
            .breach(&expect.check, expect.given, some)?
            .map_or(Judgement::Holds, Judgement::Fails))
    }

    fn list_values(
        &mut self,
        term: &Term,
        given: ExprId,
        limit: usize,
        answer: &mut FoundValues,
    ) -> Result<(), Stop> {
        let (model, exprs) = (self.model, term.exprs());
        // Different rows can read as one value, as when the same items of a generator come from different places.
        let mut found = BTreeSet::new();
        let searched = self
            .source(given, &exprs)
            .for_each_distinct(given, &exprs, &mut |row| {
                found.insert(term.read(model, &mut row.iter().copied()));
                go_on_while(found.len() <= limit)
            });
        answer.complete = searched.is_ok() && found.len() <= limit;
        answer.values = found
            .into_iter()
            .take(limit)
            .map(|(_, value)| value)
            .collect();
        searched
    }

    /// Why a check fails, if it does. `some` tells whether `given` holds in any solution.
    fn breach(&mut self, check: &Check, given: ExprId, some: bool) -> Result<Option<Breach>, Stop> {
        Ok(match *check {
            _ if !some => (!is_zero_count(check)).then_some(Breach::NoSolution),
            Check::Could { witness } => (!self.has_some(witness)?).then_some(Breach::Never),
            Check::Must { counterexample } if !self.has_some(counterexample)? => None,
            Check::Must { counterexample } => self
                .examples(counterexample, 1)?
                .pop()
                .map(Breach::Counterexample),
            Check::Count(ref expected) => self.miscount(expected, given)?,
        })
    }

    fn miscount(&mut self, expected: &BigUint, given: ExprId) -> Result<Option<Breach>, Stop> {
        let (found, exact) = match self.total.clone().filter(|_| given == ExprId::TRUE) {
            Some(total) => (total, true),
            None => {
                let source = self.source(given, &[]);
                let found = source.count(given, Some(expected))?;
                let exact = found <= *expected || source.counts_freely();
                (found, exact)
            }
        };
        if exact && given == ExprId::TRUE {
            self.total = Some(found.clone());
        }
        if found == *expected {
            return Ok(None);
        }
        Ok(Some(Breach::Miscount {
            found: Count(found),
            exact,
            examples: self.examples(given, 2)?,
        }))
    }

    fn has_some(&mut self, given: ExprId) -> Result<bool, Stop> {
        match (given, &self.total) {
            (_, Some(total)) if total.bits() == 0 => Ok(false),
            // The total is known unless the survey stopped at a solution.
            (ExprId::TRUE, _) => Ok(true),
            _ => Ok(self.source(given, &[]).example(given, &[])?.is_some()),
        }
    }

    fn examples(&mut self, given: ExprId, limit: usize) -> Result<Vec<Vec<i64>>, Stop> {
        let (exprs, mut worlds) = (self.model.world_exprs(), Vec::new());
        self.source(given, &[])
            .for_each_distinct(given, &exprs, &mut |world| {
                worlds.push(world.to_vec());
                go_on_while(worlds.len() < limit)
            })?;
        Ok(worlds)
    }

    /// The quickest holder of the solutions that can evaluate these expressions.
    fn source(&mut self, given: ExprId, exprs: &[ExprId]) -> &mut dyn Solutions {
        let needs_story = exprs
            .iter()
            .chain([&given])
            .any(|&expr| self.model.graph.needs_story(expr));
        match &mut self.in_hand {
            Some(in_hand) if !needs_story => in_hand,
            _ => self.solutions,
        }
    }

    fn warn_of_empty(&mut self, given: ExprId, span: Span) {
        // A line inside a loop is asked many times.
        let repeated = self
            .warnings
            .iter()
            .any(|warning| warning.span() == Some(span));
        if given != ExprId::TRUE && !repeated && self.warnings.len() < limits::DIAGNOSTICS {
            self.warnings.push(
                Problem::new(Code::EmptyGiven, "there is no solution in which this `given` holds")
                    .label(span, "so this is about no solutions at all")
                    .help("check the condition; to say that it cannot hold, write `expect 0 solutions given …`"),
            );
        }
    }
}

pub fn go_on_while(condition: bool) -> ControlFlow<()> {
    if condition {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}
