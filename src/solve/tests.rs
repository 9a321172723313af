//! Whole outcomes against brute force, on random puzzles.

use std::collections::BTreeSet;

use super::*;
use crate::filter::Unobserved;
use crate::limits;
use crate::model::{Check, ExprId, Query, Value};
use crate::testing::random_story::{self, RandomStory};
use crate::testing::{self, brute};

const PUZZLES: u64 = 60;

/// Each `ask` of a truth value is also made an `expect`, and so are three counts of the solutions.
fn with_expects(text: &str, solutions: usize) -> String {
    let claims = text.lines().filter_map(|line| {
        line.strip_prefix("ask must ")
            .or(line.strip_prefix("ask could "))
    });
    let claims = claims.map(|claim| {
        format!("expect {claim}\nexpect could {claim}\nexpect 1 solution given {claim}\n")
    });
    let counts = (solutions.saturating_sub(1)..solutions + 2)
        .map(|count| format!("expect {count} solutions\n"));
    text.to_owned() + &claims.chain(counts).collect::<String>()
}

fn assert_is_as_brute_force_says(text: &str, backends: &[Option<Backend>]) {
    let model = testing::model(text);
    let Ok(played) = brute::play(&model) else {
        return assert_eq!(
            solve(&model, &Control::default()).status(),
            Status::Error,
            "{text}"
        );
    };
    let text = with_expects(
        text,
        played.distinct(ExprId::TRUE, &model.world_exprs()).len(),
    );
    let model = testing::model(&text);
    let played = brute::play(&model).unwrap();
    let worlds = |given| played.distinct(given, &model.world_exprs());
    let holds = |check: &Check, given| match check {
        Check::Could { witness } => !worlds(*witness).is_empty(),
        Check::Must { counterexample } => {
            !worlds(given).is_empty() && worlds(*counterexample).is_empty()
        }
        Check::Count(count) => *count == worlds(given).len().into(),
    };
    let answers = model
        .questions
        .iter()
        .map(|question| match &question.query {
            Query::Whether(check) => vec![Value::Truth(holds(check, question.given))],
            Query::Values(term) => {
                let rows = played.distinct(question.given, &term.exprs()).into_iter();
                let values: BTreeSet<_> = rows
                    .map(|row| term.read(&model, &mut row.into_iter()))
                    .collect();
                values.into_iter().map(|(_, value)| value).collect()
            }
        });
    let answers: Vec<Vec<Value>> = answers.collect();
    let expects: Vec<bool> = model
        .expects
        .iter()
        .map(|expect| holds(&expect.check, expect.given))
        .collect();
    let solutions = worlds(ExprId::TRUE);

    for (&backend, extent) in backends
        .iter()
        .zip([Extent::Sample, Extent::All, Extent::Count])
    {
        let outcome = Solving::answered(&model, backend, extent, &Control::default()).finish();
        let context = format!("{backend:?}, {extent:?}, on\n{text}");
        // The `expect` that holds gives the count, where the survey has not.
        assert_eq!(
            (outcome.count, outcome.complete),
            (Count(solutions.len().into()), true),
            "{context}"
        );
        assert!(
            outcome.worlds.iter().all(|world| solutions.contains(world)),
            "{context}"
        );
        assert!(outcome.worlds.len() >= solutions.len().min(2), "{context}");
        for (answer, expected) in outcome.answers.iter().zip(&answers) {
            let is_cut = extent != Extent::All && expected.len() > limits::LISTED;
            let listed: Vec<_> = expected
                .iter()
                .filter(|value| !is_cut || answer.values.contains(value))
                .collect();
            assert_eq!(
                (answer.values.iter().collect(), answer.complete),
                (listed, !is_cut),
                "{context}"
            );
            assert!(
                !is_cut || answer.values.len() == limits::LISTED,
                "{context}"
            );
        }
        let judged: Vec<bool> = outcome
            .expects
            .iter()
            .map(|judgement| *judgement == Judgement::Holds)
            .collect();
        assert_eq!(judged, expects, "{context}");
    }
}

#[test]
fn stories_have_the_outcome_that_brute_force_gives() {
    for seed in 0..PUZZLES {
        assert_is_as_brute_force_says(&random_story::story(seed), &[None, Some(Backend::Filter)]);
    }
}

#[test]
fn a_story_ends_the_same_whatever_the_order_of_its_facts_and_members() {
    let ending = |story: RandomStory| {
        let model = testing::model(&story.to_string());
        let outcome = Solving::answered(&model, None, Extent::All, &Control::default()).finish();
        let steps: Vec<Count> = outcome
            .steps
            .iter()
            .map(|step| step.worlds.clone())
            .collect();
        // Values are written in domain order, so it is their number that is compared.
        let answers: Vec<usize> = outcome
            .answers
            .iter()
            .map(|answer| answer.values.len())
            .collect();
        (outcome.status(), outcome.count, steps, answers)
    };
    for seed in 0..PUZZLES {
        let story = RandomStory::new(seed);
        // Agents who speak in a loop do so in the order of their domain, which is then part of the story.
        if story.to_string().contains("for p in agent {") {
            continue;
        }
        assert_eq!(
            ending(story.clone().shuffled(seed)),
            ending(story.clone()),
            "{story}"
        );
    }
}

#[test]
fn facts_have_the_outcome_that_brute_force_gives() {
    // From no solution, through one and two, to more than are listed.
    for most in 0..16 {
        let text = format!(
            "unknown x, y in 1..9\nx <= y, x + y <= {most}\n\
             ask x, y\nask 6 / (y - 2) given x = 2\nask d for d in 1..4 where y mod d = 0\n\
             ask must x < 3\nask could x * y = 12\n"
        );
        assert_is_as_brute_force_says(&text, &[Some(Backend::Search); 3]);
        assert_is_as_brute_force_says(&text, &[Some(Backend::Filter), Some(Backend::Symbolic)]);
    }
}

#[test]
fn cancelled_work_claims_nothing() {
    let model = testing::model("unknown x in 1..9\nask x\nexpect x > 0");
    let control = Control::default();
    let mut solving = Solving::open(&model, None, Extent::Sample, &control, &mut Unobserved);
    solving.survey();
    control.cancel();
    solving.answer();
    let outcome = solving.finish();
    assert_eq!(
        (outcome.status(), outcome.complete),
        (Status::Several, false)
    );
    assert_eq!(
        (outcome.answers[0].complete, &outcome.expects[0]),
        (false, &Judgement::Undecided)
    );
    assert_eq!(outcome.diagnostics[0].code, Code::Stopped);
    assert!(!outcome.passes(&model));
}
