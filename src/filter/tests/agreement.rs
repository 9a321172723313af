//! The check that every way of running a story is put to: it must agree with brute force.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use crate::control::{Control, Stop};
use crate::diagnostic::Code;
use crate::filter::Observer;
use crate::model::{Check, ExprId, Model, Query, StoryStep};
use crate::solutions::Solutions;
use crate::solve::backend::{self, Backend};
use crate::testing::{self, brute};

/// Runs a puzzle to the end of its story.
pub type PlayStory =
    for<'a> fn(&'a Model, &'a Control, &mut dyn Observer) -> Result<Box<dyn Solutions + 'a>, Stop>;

/// The two filters, as a caller gets them.
pub const BOTH_FILTERS: [PlayStory; 2] = [
    |model, control, observer| {
        backend::open(model, Some(Backend::Symbolic), control, observer, &mut None)
    },
    |model, control, observer| {
        backend::open(model, Some(Backend::Filter), control, observer, &mut None)
    },
];

/// All that is compared of a story that reaches its end.
#[derive(Debug, PartialEq)]
struct StoryEnding {
    /// The number of worlds left after each `Say` step.
    remaining: Vec<usize>,
    /// For each [`AskedValues`], its different values and the number of solutions that it covers.
    answers: Vec<(BTreeSet<Vec<i64>>, usize)>,
}

/// Some expressions, over the solutions in which `given` holds.
struct AskedValues {
    given: ExprId,
    exprs: Vec<ExprId>,
}

/// Compares the error or else each step's count, the solutions, and the answer to each question.
pub fn assert_agrees_with_brute(text: &str, ways: &[PlayStory]) {
    assert_model_agrees_with_brute(&testing::model(text), text, ways);
}

/// The same, for a model that may have been changed. A failure shows the `description`.
pub fn assert_model_agrees_with_brute(model: &Model, description: &str, ways: &[PlayStory]) {
    let expected = brute_ending(model);
    for (way, &play) in ways.iter().enumerate() {
        assert_eq!(
            ending(model, play),
            expected,
            "way {way} of running\n{description}"
        );
    }
}

/// The solutions themselves, and what each question is about.
fn asked_values(model: &Model) -> Vec<AskedValues> {
    let mut asked_values = vec![AskedValues {
        given: ExprId::TRUE,
        exprs: model.world_exprs(),
    }];
    for question in &model.questions {
        let (given, exprs) = match &question.query {
            Query::Values(term) => (question.given, term.exprs()),
            Query::Whether(Check::Could { witness }) => (*witness, Vec::new()),
            Query::Whether(Check::Must { counterexample }) => (*counterexample, Vec::new()),
            _ => (question.given, Vec::new()),
        };
        asked_values.push(AskedValues { given, exprs });
    }
    asked_values
}

fn brute_ending(model: &Model) -> Result<StoryEnding, Code> {
    let played = brute::play(model)?;
    let mut answers = Vec::new();
    for AskedValues { given, exprs } in asked_values(model) {
        let solutions = played.distinct(given, &model.world_exprs());
        answers.push((played.distinct(given, &exprs), solutions.len()));
    }
    Ok(StoryEnding {
        remaining: played.remaining,
        answers,
    })
}

fn ending(model: &Model, play: PlayStory) -> Result<StoryEnding, Code> {
    let control = Control::default();
    let mut counts = StepCounts::default();
    let mut solutions = match play(model, &control, &mut counts) {
        Ok(solutions) => solutions,
        Err(Stop::Refused(refusal)) => return Err(refusal.code),
        Err(Stop::Cancelled) => unreachable!("nothing cancels it"),
    };

    let mut answers = Vec::new();
    for AskedValues { given, exprs } in asked_values(model) {
        let mut rows = BTreeSet::new();
        let mut visit = |row: &[i64]| {
            assert!(rows.insert(row.to_vec()), "{row:?} is visited twice");
            ControlFlow::Continue(())
        };
        solutions
            .for_each_distinct(given, &exprs, &mut visit)
            .unwrap();
        let count = solutions.count(given, None).unwrap();
        answers.push((rows, count.try_into().unwrap()));
    }
    Ok(StoryEnding {
        remaining: counts.0,
        answers,
    })
}

/// Keeps the number of worlds left after each `Say` step.
#[derive(Default)]
struct StepCounts(Vec<usize>);

impl Observer for StepCounts {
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
