//! Whole outcomes against brute force, on random puzzles.

use std::collections::BTreeSet;

use super::*;
use crate::filter::Unobserved;
use crate::limits;
use crate::model::{Check, ExprId, Query, Question, Value};
use crate::testing::{self, brute, random_story};

const PUZZLES: u64 = 60;

/// Each `ask` of a truth value is also made an `expect`, and so are three counts of the solutions.
fn with_expects(text: &str, solutions: usize) -> String {
    let mut expects = String::new();
    for line in text.lines() {
        let must = line.strip_prefix("ask must ");
        let could = line.strip_prefix("ask could ");
        if let Some(claim) = must.or(could) {
            expects += &format!("expect {claim}\nexpect could {claim}\n");
            expects += &format!("expect 1 solution given {claim}\n");
        }
    }
    for count in solutions.saturating_sub(1)..solutions + 2 {
        expects += &format!("expect {count} solutions\n");
    }
    format!("{text}{expects}")
}

/// What brute force says of a puzzle.
struct BruteOutcome {
    solutions: BTreeSet<Vec<i64>>,
    answers: Vec<Vec<Value>>,
    expects_hold: Vec<bool>,
}

impl BruteOutcome {
    fn new(model: &Model) -> Self {
        let played = brute::play(model).unwrap();
        let worlds = |given| played.distinct(given, &model.world_exprs());
        let holds = |check: &Check, given| match check {
            Check::Could { witness } => !worlds(*witness).is_empty(),
            Check::Must { counterexample } => {
                !worlds(given).is_empty() && worlds(*counterexample).is_empty()
            }
            Check::Statistic { .. } => unreachable!("no random puzzle has one"),
            Check::Count(count) => *count == worlds(given).len().into(),
        };
        let answer = |question: &Question| match &question.query {
            Query::Whether(check) => vec![Value::Truth(holds(check, question.given))],
            Query::Statistic(_) => unreachable!("no random puzzle has one"),
            Query::Values(term) => {
                let mut values = BTreeSet::new();
                for row in played.distinct(question.given, &term.exprs()) {
                    values.insert(term.read(model, &mut row.into_iter()));
                }
                values.into_iter().map(|(_sort_key, value)| value).collect()
            }
        };

        let expects = model.expects.iter();
        Self {
            solutions: worlds(ExprId::TRUE),
            answers: model.questions.iter().map(answer).collect(),
            expects_hold: expects.map(|it| holds(&it.check, it.given)).collect(),
        }
    }

    fn assert_matches(&self, outcome: &Outcome, extent: Extent, context: &str) {
        // The `expect` that holds gives the count, where the survey has not.
        let count = self.solutions.len();
        assert!(outcome.complete, "{context}");
        assert_eq!(outcome.count, Count(count.into()), "{context}");

        assert!(outcome.worlds.len() >= count.min(2), "{context}");
        for world in &outcome.worlds {
            assert!(self.solutions.contains(world), "{context}");
        }

        for (answer, expected) in outcome.answers.iter().zip(&self.answers) {
            let mut expected = expected.clone();
            let is_cut = extent != Extent::All && expected.len() > limits::LISTED;
            if is_cut {
                assert_eq!(answer.values.len(), limits::LISTED, "{context}");
                expected.retain(|value| answer.values.contains(value));
            }
            assert_eq!(answer.values, expected, "{context}");
            assert_eq!(answer.complete, !is_cut, "{context}");
        }

        let judged = outcome.expects.iter().map(|it| *it == Judgement::Holds);
        assert_eq!(judged.collect::<Vec<_>>(), self.expects_hold, "{context}");
    }
}

/// Runs each back end to a different extent.
fn assert_is_as_brute_force_says(text: &str, backends: &[Option<Backend>]) {
    let model = testing::model(text);
    let Ok(played) = brute::play(&model) else {
        let status = solve(&model, &Control::default()).status();
        return assert_eq!(status, Status::Error, "{text}");
    };

    let solutions = played.distinct(ExprId::TRUE, &model.world_exprs());
    let text = with_expects(text, solutions.len());
    let model = testing::model(&text);
    let expected = BruteOutcome::new(&model);

    let extents = [Extent::Sample, Extent::All, Extent::Count];
    for (&backend, extent) in backends.iter().zip(extents) {
        let outcome = Solving::answered(&model, backend, extent, &Control::default()).finish();
        let context = format!("{backend:?}, {extent:?}, on\n{text}");
        expected.assert_matches(&outcome, extent, &context);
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
    let ending = |text: &str| {
        let model = testing::model(text);
        let outcome = Solving::answered(&model, None, Extent::All, &Control::default()).finish();
        let steps: Vec<Count> = outcome.steps.iter().map(|it| it.worlds.clone()).collect();
        // Values are written in domain order, so it is their number that is compared.
        let answers: Vec<usize> = outcome.answers.iter().map(|it| it.values.len()).collect();
        (outcome.status(), outcome.count, steps, answers)
    };
    for seed in 0..PUZZLES {
        let text = random_story::story(seed);
        // Agents who speak in a loop do so in the order of their domain, which is then part of the
        // story.
        if text.contains("for p in agent {") {
            continue;
        }
        let shuffled = random_story::in_parts(seed).shuffled(seed).to_string();
        assert_eq!(ending(&shuffled), ending(&text), "{text}");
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
    assert_eq!(outcome.status(), Status::Several);
    assert!(!outcome.complete && !outcome.answers[0].complete);
    assert_eq!(outcome.expects[0], Judgement::Undecided);
    assert_eq!(outcome.diagnostics[0].code, Code::Stopped);
    assert!(!outcome.passes(&model));
}

/// Rulers whose marks are all different distances apart: dear to search for, and cheap to list.
const RULERS: &str = "unknown mark[1..7] in 0..27\nmark[1] = 0\n\
    for i in 1..6 { mark[i] < mark[i + 1] }\n\
    distinct(mark[j] - mark[i] for i, j in 1..7 where i < j)\n\
    ask mark[2]";

#[test]
fn the_filter_takes_over_a_long_search_and_repeats_no_solution() {
    let model = testing::model(RULERS);
    let control = Control::default();
    let solved = |forced| {
        let mut worlds = Vec::new();
        let mut solving = Solving::open(&model, forced, Extent::All, &control, &mut Unobserved);
        solving.survey_with(&mut |world| {
            worlds.push(world.to_vec());
            std::ops::ControlFlow::Continue(())
        });
        solving.answer();
        worlds.sort_unstable();
        (worlds, solving.finish())
    };

    let (searched, by_search) = solved(Some(Backend::Search));
    let (chosen, by_choice) = solved(None);
    assert_eq!(by_search.backend, Some(Backend::Search));
    assert_eq!(by_choice.backend, Some(Backend::Filter));
    assert_eq!(chosen, searched);
    assert_eq!(by_choice.count, by_search.count);
    assert_eq!(by_choice.answers[0].values, by_search.answers[0].values);
}

#[test]
fn the_search_goes_on_if_the_filter_reaches_a_limit() {
    let model = testing::model(RULERS);
    let count =
        |control: Control| Solving::answered(&model, None, Extent::Count, &control).finish();
    let limited = count(Control::default().with_max_worlds(3));
    assert_eq!(limited.backend, Some(Backend::Search));
    assert!(limited.complete && limited.diagnostics.is_empty());
    assert_eq!(limited.count, count(Control::default()).count);
}

#[test]
fn progress_tells_how_far_a_search_has_come() {
    let model = testing::model("unknown digit[1..5] in 0..9");
    let control = Control::default();
    let mut solving = Solving::open(
        &model,
        Some(Backend::Search),
        Extent::All,
        &control,
        &mut Unobserved,
    );
    let mut left = 60_000;
    solving.survey_with(&mut |_| {
        left -= 1;
        queries::go_on_while(left > 0)
    });

    let progress = control.progress();
    assert_eq!(progress.activity, crate::control::Activity::Searching);
    assert!(
        (55_000..60_000).contains(&progress.solutions),
        "{progress:?}"
    );
    assert!(
        (0.55..0.6).contains(&progress.share_done.unwrap()),
        "{progress:?}"
    );
}
