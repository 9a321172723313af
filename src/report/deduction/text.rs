//! Deductions for a person to read.

use super::{hint_sentence, why_sentence};
use crate::explain::deduce::{Ending, NextMove, Proof, ProofStep, Refutation};
use crate::model::Model;
use crate::report::story;
use crate::report::style::{ANSWER, BAD, FAINT, GOOD, STRONG, UNSURE, paint, printable};
use crate::report::text::{answers, paragraphs, solution, title};
use crate::report::wrap::wrap;
use crate::solve::Outcome;
use crate::source::Source;

/// The steps, and what they lead to. `outcome` is that of solving the puzzle, unless they led nowhere.
pub fn explanation(model: &Model, explanation: &Proof, outcome: Option<&Outcome>) -> String {
    let Proof {
        ending, hardest, ..
    } = *explanation;
    let world = outcome
        .and_then(|outcome| outcome.worlds.first())
        .filter(|_| ending == Ending::Solved);
    let style = match ending {
        Ending::Solved => GOOD,
        Ending::Open | Ending::Stuck => UNSURE,
        Ending::Impossible => BAD,
    };
    let difficulty = paint(
        FAINT,
        format!(
            "Difficulty: {} ({}).",
            hardest.difficulty(),
            hardest.reason()
        ),
    ) + "\n";
    paragraphs([
        title(model),
        steps(&explanation.steps),
        world
            .map(|world| solution(model, world))
            .unwrap_or_default(),
        outcome
            .map(|outcome| answers(model, outcome))
            .unwrap_or_default(),
        paint(style, ending.sentence())
            + "\n"
            + if ending == Ending::Solved {
                &difficulty
            } else {
                ""
            },
    ])
}

/// The title, and the steps that come before a story.
pub fn prelude(model: &Model, explanation: &Proof) -> String {
    let heading = paint(STRONG, "Before the story, from the facts:");
    paragraphs([
        title(model),
        format!("{heading}\n{}\n", steps(&explanation.steps)),
    ])
}

pub fn why(source: &Source, model: &Model, fact: &str, why: Option<&Refutation>) -> String {
    let argument = why
        .map(|why| &why.steps[..])
        .filter(|steps| !steps.is_empty());
    let argument = argument.map(|all| {
        format!(
            "{}\n\n{}",
            printable(format!("Suppose `{fact}`.")),
            steps(all)
        )
    });
    paragraphs([
        argument.unwrap_or_default(),
        paint(ANSWER, why_sentence(source, model, fact, why)) + "\n",
    ])
}

pub fn hint(source: &Source, hint: &NextMove) -> String {
    match hint {
        NextMove::Next(next) => step(next, "", 0),
        NextMove::Line(line) => story::rows(source, line).join("\n") + "\n",
        NextMove::Wrong(_) | NextMove::Clashing(_) => {
            paint(BAD, hint_sentence(source, hint)) + "\n"
        }
        NextMove::None(_) => hint_sentence(source, hint) + "\n",
    }
}

fn steps(steps: &[ProofStep]) -> String {
    let digits = steps.last().map_or(0, |last| last.number.len());
    steps
        .iter()
        .map(|each| step(each, &format!("{:>digits$}. ", each.number), 0))
        .collect()
}

/// One step, with its lines hanging from its label, and under it the steps of its supposition.
fn step(step: &ProofStep, label: &str, indent: usize) -> String {
    let (title, margin) = (format!("{}.", step.rule.title()), indent + label.len());
    let heading = format!(
        "{:indent$}{}{}",
        "",
        paint(FAINT, label),
        paint(STRONG, &title)
    );
    let text = format!(
        "{heading} {}",
        wrap(&step.text, margin + title.len() + 1, margin)
    );
    let inside = step
        .supposition
        .iter()
        .flat_map(|supposition| &supposition.steps);
    inside.fold(text + "\n", |text, inner| {
        text + &self::step(inner, &format!("{}. ", inner.number), indent + 4)
    })
}
