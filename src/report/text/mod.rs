//! An outcome as text for a person. A report is made of paragraphs, each of which ends in a line end.

mod answers;
mod expects;
mod layout;
mod open;
mod solution;

pub use answers::{answers, heading, reply};
pub use expects::{breaches, reason};
pub use open::{idle_lines, loose_ends, still_open};
pub use solution::{numbered, solution, solutions};

use super::style::{BAD, GOOD, STRONG, UNSURE, paint};
use crate::model::{Check, Expectation, ExprId, Model};
use crate::prose::{counted, grouped};
use crate::solve::{Judgement, Outcome, Status, expects_no_solution};

/// The columns that a line is kept within, where there is a choice.
const WIDTH: usize = 80;

/// Sets a blank line between the paragraphs that are not empty.
pub fn paragraphs(paragraphs: impl IntoIterator<Item = String>) -> String {
    paragraphs
        .into_iter()
        .filter(|paragraph| !paragraph.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn title(model: &Model) -> String {
    model
        .title
        .as_ref()
        .map_or_else(String::new, |title| paint(STRONG, title) + "\n")
}

/// How many solutions there are, and whether the `expect`s hold, in a line.
pub fn verdict(model: &Model, outcome: &Outcome) -> String {
    let stopped = outcome
        .diagnostics
        .iter()
        .any(|diagnostic| diagnostic.is_error());
    let count = &outcome.count;
    let solutions = match outcome.status() {
        Status::Error => return String::new(),
        Status::Unique => paint(GOOD, "The solution is unique."),
        Status::None if expects_no_solution(model) => paint(GOOD, "There is no solution."),
        Status::None => paint(BAD, "There is no solution."),
        Status::Several => {
            let how_many = match (outcome.complete, stopped) {
                (true, _) => format!(": {} in all.", grouped(count)),
                (false, true) => format!(": at least {}.", grouped(count)),
                (false, false) => "; --count counts them.".to_owned(),
            };
            paint(UNSURE, "There are several solutions") + &how_many
        }
        Status::Unknown if outcome.worlds.is_empty() => {
            paint(UNSURE, "It is not known whether there is a solution.")
        }
        Status::Unknown => paint(
            UNSURE,
            "There is a solution, but it is not known whether there are others.",
        ),
    };
    let incomplete = stopped.then(|| paint(UNSURE, "This report is incomplete."));
    let sentences: Vec<_> = [Some(solutions), expectations(&outcome.expects), incomplete]
        .into_iter()
        .flatten()
        .collect();
    sentences.join(" ") + "\n"
}

/// Whether the puzzle says how many solutions it has, and is right.
pub fn has_expected_count(model: &Model, outcome: &Outcome) -> bool {
    let is_count = |expect: &Expectation| {
        expect.given == ExprId::TRUE && matches!(expect.check, Check::Count(_))
    };
    model
        .expects
        .iter()
        .zip(&outcome.expects)
        .any(|(expect, judged)| is_count(expect) && *judged == Judgement::Holds)
}

fn expectations(judgements: &[Judgement]) -> Option<String> {
    let failures = judgements
        .iter()
        .filter(|judgement| matches!(judgement, Judgement::Fails(_)))
        .count();
    match failures {
        0 if judgements.is_empty() || judgements.contains(&Judgement::Undecided) => None,
        0 => Some("Every `expect` holds.".to_owned()),
        1 => Some(paint(BAD, "An `expect` fails.")),
        _ => Some(paint(
            BAD,
            format!("{} fail.", counted(failures, "`expect`")),
        )),
    }
}
