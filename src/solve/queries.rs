//! Answering `ask` and judging `expect`, by queries that never go through all the solutions.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::outcome::is_zero_count;
use super::solution_list::SolutionList;
use super::{Breach, Count, FoundValues, Judgement};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::{Check, Expectation, ExprId, Model, Query, Question, Term, Value};
use crate::solutions::Solutions;
use crate::source::Span;

/// Puts a model's questions to its solutions.
pub struct Queries<'a> {
    pub model: &'a Model,
    pub control: &'a Control,
    pub solutions: &'a mut dyn Solutions,
    /// The solutions again, if there are so few that plain evaluation is quicker.
    pub list: Option<SolutionList<'a>>,
    /// The number of solutions, once it is known.
    pub total: Option<BigUint>,
    pub warnings: &'a mut Vec<Problem>,
}

impl Queries<'_> {
    /// Fills in an answer with at most `limit` values. If the work is stopped, it keeps those found
    /// so far.
    pub fn ask(
        &mut self,
        question: &Question,
        limit: usize,
        answer: &mut FoundValues,
    ) -> Result<(), Stop> {
        let has_solution = self.has_some(question.given)?;
        if !has_solution {
            self.warn_of_empty(question.given, question.span);
        }

        match &question.query {
            Query::Values(_) if !has_solution => answer.complete = true,
            Query::Values(term) => self.list_values(term, question.given, limit, answer)?,
            Query::Statistic(_) if !has_solution => {
                answer.values.push(Value::None);
                answer.complete = true;
            }
            Query::Statistic(wanted) => self.answer_statistic(wanted, question.given, answer)?,
            Query::Whether(check) => {
                let holds = if has_solution {
                    self.breach(check, question.given)?.is_none()
                } else {
                    is_zero_count(check)
                };
                *answer = FoundValues {
                    values: vec![Value::Truth(holds)],
                    complete: true,
                };
            }
        }
        Ok(())
    }

    pub fn judge(&mut self, expect: &Expectation) -> Result<Judgement, Stop> {
        if self.has_some(expect.given)? {
            let breach = self.breach(&expect.check, expect.given)?;
            return Ok(breach.map_or(Judgement::Holds, Judgement::Fails));
        }
        if is_zero_count(&expect.check) {
            return Ok(Judgement::Holds);
        }
        self.warn_of_empty(expect.given, expect.span);
        Ok(Judgement::Fails(Breach::NoSolution))
    }

    fn list_values(
        &mut self,
        term: &Term,
        given: ExprId,
        limit: usize,
        answer: &mut FoundValues,
    ) -> Result<(), Stop> {
        let model = self.model;
        let exprs = term.exprs();

        // Different rows can read as one value, as when the same items of a generator come from
        // different places.
        let mut found = BTreeSet::new();
        let source = self.source(given, &exprs);
        let searched = source.for_each_distinct(given, &exprs, &mut |row| {
            found.insert(term.read(model, &mut row.iter().copied()));
            go_on_while(found.len() <= limit)
        });

        answer.complete = searched.is_ok() && found.len() <= limit;
        let values = found.into_iter().map(|(_sort_key, value)| value);
        answer.values = values.take(limit).collect();
        searched
    }

    /// Why a check fails, if it does. `given` must hold in some solution.
    fn breach(&mut self, check: &Check, given: ExprId) -> Result<Option<Breach>, Stop> {
        match *check {
            Check::Could { witness } if self.has_some(witness)? => Ok(None),
            Check::Could { .. } => Ok(Some(Breach::Never)),
            Check::Must { counterexample } if self.has_some(counterexample)? => {
                let example = self.examples(counterexample, 1)?.pop();
                Ok(example.map(Breach::Counterexample))
            }
            Check::Must { .. } => Ok(None),
            Check::Statistic {
                ref statistic,
                expected,
            } => self.wrong_statistic(statistic, expected, given),
            Check::Count(ref expected) => self.miscount(expected, given),
        }
    }

    fn miscount(&mut self, expected: &BigUint, given: ExprId) -> Result<Option<Breach>, Stop> {
        let is_about_all = given == ExprId::TRUE;
        let (found, exact) = match &self.total {
            Some(total) if is_about_all => (total.clone(), true),
            _ => {
                let source = self.source(given, &[]);
                let found = source.count(given, Some(expected))?;
                let exact = found <= *expected || source.counts_freely();
                (found, exact)
            }
        };

        if exact && is_about_all {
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
        if self.total == Some(BigUint::ZERO) {
            return Ok(false);
        }
        // The total is known unless the survey stopped at a solution.
        if given == ExprId::TRUE {
            return Ok(true);
        }
        let example = self.source(given, &[]).example(given, &[])?;
        Ok(example.is_some())
    }

    fn examples(&mut self, given: ExprId, limit: usize) -> Result<Vec<Vec<i64>>, Stop> {
        let exprs = self.model.world_exprs();
        let mut worlds = Vec::new();
        let source = self.source(given, &[]);
        source.for_each_distinct(given, &exprs, &mut |world| {
            worlds.push(world.to_vec());
            go_on_while(worlds.len() < limit)
        })?;
        Ok(worlds)
    }

    /// The quickest holder of the solutions that can evaluate these expressions.
    pub(super) fn source(&mut self, given: ExprId, exprs: &[ExprId]) -> &mut dyn Solutions {
        let graph = &self.model.graph;
        let needs_story = graph.needs_story(given) || exprs.iter().any(|&it| graph.needs_story(it));
        match &mut self.list {
            Some(list) if !needs_story => list,
            _ => self.solutions,
        }
    }

    fn warn_of_empty(&mut self, given: ExprId, span: Span) {
        // A line inside a loop is asked many times.
        let is_repeat = self.warnings.iter().any(|it| it.span() == Some(span));
        if given != ExprId::TRUE && !is_repeat && self.warnings.len() < limits::DIAGNOSTICS {
            self.warnings.push(empty_given(span));
        }
    }
}

fn empty_given(span: Span) -> Problem {
    let message = "there is no solution in which this `given` holds";
    let help =
        "check the condition; to say that it cannot hold, write `expect 0 solutions given …`";
    Problem::new(Code::EmptyGiven, message)
        .label(span, "so this is about no solutions at all")
        .help(help)
}

pub fn go_on_while(condition: bool) -> ControlFlow<()> {
    if condition {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}
