//! The check that every way of running a story is put to: it must agree with brute force.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::Observer;
use crate::control::{Control, Stop};
use crate::model::{Check, ExprId, Model, Query, StoryStep};
use crate::solutions::Solutions;
use crate::testing::{self, brute};

/// Runs a puzzle to the end of its story.
pub type Open<'f> = &'f dyn for<'a> Fn(
    &'a Model,
    &'a Control,
    &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop>;

/// Keeps the number of worlds left after each `Say` step.
#[derive(Default)]
pub struct Counts(pub Vec<usize>);

impl Observer for Counts {
    fn looks(&self) -> bool {
        false
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        match step {
            Some(_) => self.0.push(remaining.try_into().unwrap()),
            None => self.0.clear(),
        }
    }
}

/// Compares the error or else each step's count, the solutions, and the answer to each question.
pub fn assert_agrees_with_brute(text: &str, ways: &[Open]) {
    let (model, control) = (testing::model(text), Control::default());
    let expected = brute::play(&model);
    let mut queries = vec![(ExprId::TRUE, model.world_exprs())];
    queries.extend(
        model
            .questions
            .iter()
            .map(|question| match &question.query {
                Query::Values(term) => (question.given, term.exprs()),
                Query::Whether(
                    Check::Could { witness: expr }
                    | Check::Must {
                        counterexample: expr,
                    },
                ) => (*expr, Vec::new()),
                Query::Whether(Check::Count(_)) => (question.given, Vec::new()),
            }),
    );
    let answers = |played: &brute::Played| {
        let count = |given| played.distinct(given, &model.world_exprs()).len();
        queries
            .iter()
            .map(|(given, exprs)| (played.distinct(*given, exprs), count(*given)))
            .collect::<Vec<_>>()
    };
    let expected = expected.map(|played| (played.remaining.clone(), answers(&played)));
    for (way, open) in ways.iter().enumerate() {
        let mut counts = Counts::default();
        let found = match open(&model, &control, &mut counts) {
            Ok(mut solutions) => {
                let answers = queries
                    .iter()
                    .map(|(given, exprs)| answer(&mut *solutions, *given, exprs));
                Ok((counts.0, answers.collect()))
            }
            Err(Stop::Refused(refusal)) => Err(refusal.code),
            Err(Stop::Cancelled) => unreachable!("nothing cancels it"),
        };
        assert_eq!(found, expected, "way {way} of running\n{text}");
    }
}

/// The different values, which must each come once, and the number of solutions.
fn answer(
    solutions: &mut dyn Solutions,
    given: ExprId,
    exprs: &[ExprId],
) -> (BTreeSet<Vec<i64>>, usize) {
    let mut rows = BTreeSet::new();
    let mut visit = |row: &[i64]| {
        assert!(rows.insert(row.to_vec()), "{row:?} is visited twice");
        ControlFlow::Continue(())
    };
    solutions
        .for_each_distinct(given, exprs, &mut visit)
        .unwrap();
    (
        rows,
        solutions.count(given, None).unwrap().try_into().unwrap(),
    )
}
