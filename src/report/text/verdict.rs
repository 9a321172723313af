//! How many solutions there are, and whether the `expect`s hold, in a line.

use crate::diagnostic::{Advice, Problem};
use crate::markup::{Inline, Markup, Tag};
use crate::model::{Model, Value};
use crate::prose::{counted, grouped};
use crate::solve::{FoundValues, Judgement, Outcome, Status, expects_no_solution};

/// `if_uncounted` is offered if there are several solutions, and nobody has counted them.
pub fn verdict(model: &Model, outcome: &Outcome, if_uncounted: Option<Advice>) -> Markup {
    let was_stopped = outcome.diagnostics.iter().any(Problem::is_error);
    let solutions = match outcome.status() {
        Status::Error => return Markup::default(),
        Status::Unique | Status::None | Status::Several
            if let Some(horizon) = outcome.unproved_beyond =>
        {
            up_to_horizon(model, outcome, horizon)
        }
        Status::Unique => Inline::new(Tag::Good, "The solution is unique."),
        Status::None if expects_no_solution(model) => Inline::new(Tag::Good, NO_SOLUTION),
        Status::None => Inline::new(Tag::Bad, NO_SOLUTION),
        Status::Several => {
            let several = several(outcome);
            let count = grouped(&outcome.count);
            match if_uncounted {
                _ if outcome.complete => several.text(format!(": {count} in all.")),
                _ if was_stopped => several.text(format!(": at least {count}.")),
                Some(advice) => several.text("; ").advice(Tag::Text, advice).text("."),
                None => several.text("."),
            }
        }
        Status::Unknown if outcome.best_so_far.is_some() => Inline::new(Tag::Unsure, NOT_PROVED),
        Status::Unknown if outcome.worlds.is_empty() => Inline::new(Tag::Unsure, NONE_FOUND),
        Status::Unknown => Inline::new(Tag::Unsure, ONE_FOUND),
    };

    let mut sentences = vec![solutions];
    sentences.extend(expectations(&outcome.expects));
    if was_stopped {
        sentences.push(Inline::new(Tag::Unsure, "This report is incomplete."));
    }
    Inline::join(sentences, " ").into()
}

/// Says exactly what was proved, where larger numbers may give more solutions.
fn up_to_horizon(model: &Model, outcome: &Outcome, horizon: i64) -> Inline {
    let count = grouped(&outcome.count);
    let (tag, solutions) = match outcome.status() {
        Status::None if expects_no_solution(model) => (Tag::Good, "is no solution".to_owned()),
        Status::None => (Tag::Bad, "is no solution".to_owned()),
        Status::Unique => (Tag::Good, "is 1 solution".to_owned()),
        _ if outcome.complete => (Tag::Unsure, format!("are {count} solutions")),
        _ => (Tag::Unsure, format!("are at least {count} solutions")),
    };
    let found = format!("There {solutions} with numbers up to {}.", grouped(horizon));
    Inline::new(tag, found).text(" Larger ones are not ruled out.")
}

/// What the reader asked matters more than what else is left open, so it comes first.
fn several(outcome: &Outcome) -> Inline {
    let settled = match outcome.answers.len() {
        _ if !are_answers_settled(outcome) => {
            return Inline::new(Tag::Unsure, "There are several solutions");
        }
        1 => "The answer is settled",
        _ => "The answers are settled",
    };
    Inline::new(Tag::Good, settled).text(", although there are several solutions")
}

/// Whether there are questions, and each has just one answer.
pub fn are_answers_settled(outcome: &Outcome) -> bool {
    let is_settled = |answer: &FoundValues| {
        answer.complete && matches!(&answer.values[..], [only] if *only != Value::None)
    };
    !outcome.answers.is_empty() && outcome.answers.iter().all(is_settled)
}

const NO_SOLUTION: &str = "There is no solution.";
const NONE_FOUND: &str = "It is not known whether there is a solution.";
const NOT_PROVED: &str = "It is not known whether there is a better solution.";
const ONE_FOUND: &str = "There is a solution, but it is not known whether there are others.";

fn expectations(judgements: &[Judgement]) -> Option<Inline> {
    let fails = |judgement: &&Judgement| matches!(judgement, Judgement::Fails(_));
    match judgements.iter().filter(fails).count() {
        0 if judgements.is_empty() || judgements.contains(&Judgement::Undecided) => None,
        0 => Some("Every `expect` holds.".into()),
        1 => Some(Inline::new(Tag::Bad, "An `expect` fails.")),
        failures => {
            let expects = counted(failures, "`expect`");
            Some(Inline::new(Tag::Bad, format!("{expects} fail.")))
        }
    }
}
