//! Deductions from a puzzle's facts as text and as JSON: a whole explanation, why not something, or one hint.

pub mod json;
pub mod text;

use crate::explain::deduce::{Ending, NextMove, Refutation};
use crate::model::{Fact, Model};
use crate::prose::list;
use crate::source::Source;
use crate::wording::clue_names;

/// What came of asking why `fact`, as it was written, is ruled out.
fn why_sentence(source: &Source, model: &Model, fact: &str, why: Option<&Refutation>) -> String {
    match why {
        None => format!("Nothing rules out `{fact}`: it holds in a solution."),
        Some(why) if why.clues.is_empty() => {
            format!("So `{fact}` is ruled out by the declarations alone.")
        }
        Some(why) => {
            let opening = if why.steps.is_empty() {
                "By an argument too long to give,"
            } else {
                "So"
            };
            format!(
                "{opening} `{fact}` is ruled out by {}.",
                clue_names(source, model, why.clues.iter().copied(), "and")
            )
        }
    }
}

/// A hint in whole sentences. One about a wrong assumption says nothing of what is right.
fn hint_sentence(source: &Source, hint: &NextMove) -> String {
    let quoted = |facts: &[Fact]| {
        list(
            facts
                .iter()
                .map(|fact| format!("`{}`", source.quote(fact.span))),
            "and",
        )
    };
    match hint {
        NextMove::Next(step) => step.text.clone(),
        NextMove::Line(line) => format!("{}: {}", line.place(source), line.text()),
        NextMove::Wrong(facts) if facts.len() == 1 => {
            format!("The assumption {} is wrong.", quoted(facts))
        }
        NextMove::Wrong(facts) => format!("The assumptions {} are wrong.", quoted(facts)),
        NextMove::Clashing(facts) => {
            format!("The assumptions {} cannot all be right.", quoted(facts))
        }
        NextMove::None(Ending::Solved) => {
            "There is nothing left to find: the puzzle is solved.".into()
        }
        NextMove::None(Ending::Open) => {
            "Nothing more follows: the clues leave several solutions.".into()
        }
        NextMove::None(Ending::Impossible) => {
            "The clues contradict each other; `puzzlec explain` shows how.".into()
        }
        NextMove::None(Ending::Stuck) => {
            "There is no next step that is short enough to give.".into()
        }
    }
}
