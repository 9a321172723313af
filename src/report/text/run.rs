//! The parts of the report on a puzzle that has been solved.

use super::ambiguity::{idle_lines, loose_ends, still_open};
use super::answers::answers;
use super::best::{best_so_far, best_values};
use super::expects::breaches;
use super::solution::{sample, solutions};
use super::verdict::{are_answers_settled, verdict};
use crate::compile::Compiled;
use crate::diagnostic::Advice;
use crate::explain::verdict::CutOff;
use crate::markup::{Inline, Markup, Tag};
use crate::model::{Check, Expectation, ExprId, Model};
use crate::prose::counted;
use crate::review::Solved;
use crate::solve::{Judgement, Outcome, Status};

pub fn title(model: &Model) -> Markup {
    let heading = |title| Inline::new(Tag::Heading, title);
    model.title.iter().map(heading).collect()
}

/// The solutions, unless they have been shown one by one; the answers; and the `expect`s that fail.
pub fn findings(Compiled { source, model, .. }: &Compiled, solved: &Solved) -> Markup {
    let outcome = &solved.outcome;
    let mut paragraphs = Vec::new();
    let mut shown = &[][..];
    if !solved.was_streamed && !is_surveyed(model, outcome) {
        // A second solution shows how they differ, unless there is a table of that.
        let most = if solved.ambiguity().is_some() { 1 } else { 2 };
        shown = sample(model, outcome, most);
        paragraphs.push(solutions(model, shown, &outcome.count));
        paragraphs.extend(solved.ambiguity().map(|open| still_open(model, open)));
    }
    paragraphs.push(best_so_far(model, outcome));
    paragraphs.push(Markup::from_iter(best_values(&outcome.best_values)));
    paragraphs.push(answers(model, outcome));
    paragraphs.push(breaches(source, model, outcome, shown));
    Markup::paragraphs(paragraphs)
}

/// The verdict, and any likely reasons that there are several solutions.
pub fn closing(Compiled { source, model, .. }: &Compiled, solved: &Solved) -> Markup {
    let outcome = &solved.outcome;
    let mut markup = verdict(model, outcome, Some(Advice::CountSolutions));
    // An author who expects several solutions needs no advice on having fewer.
    let is_expected = has_expected_count(model, outcome) || is_surveyed(model, outcome);
    if outcome.status() == Status::Several && !is_expected {
        if let Some(ambiguity) = solved.ambiguity() {
            markup.push(loose_ends(model, ambiguity));
        }
        // The last speaker often only draws the conclusion that is asked for.
        if !are_answers_settled(outcome) {
            markup.push(idle_lines(source, &solved.idle_lines));
        }
    }
    if matches!(outcome.status(), Status::None | Status::Several) && !is_expected {
        let advice = Inline::new(Tag::Aside, "If that is a surprise, ");
        markup.push(
            advice
                .advice(Tag::Aside, Advice::ReadTheClues)
                .with(Tag::Aside, "."),
        );
    }
    markup.then(Markup::from_iter(solved.cut_off.iter().map(cut_off_note)))
}

fn cut_off_note(cut_off: &CutOff) -> Inline {
    let CutOff {
        unknown,
        range,
        raised_to,
        lost,
    } = cut_off;
    let lost = counted(lost, "solution");
    let note = format!(
        "Note: the agents know that `{unknown}` ends at {}. If it went up to {raised_to}, {lost} would \
         be lost. If the puzzle has no upper bound, write `{}..infinity`.",
        range.high, range.low
    );
    Inline::new(Tag::Unsure, note)
}

/// Just the `expect`s that fail, and the verdict.
pub fn test_findings(Compiled { source, model, .. }: &Compiled, outcome: &Outcome) -> Markup {
    Markup::paragraphs([
        breaches(source, model, outcome, &[]),
        verdict(model, outcome, Some(Advice::CountSolutions)),
    ])
}

/// Whether there are several solutions, and all that is asked is a figure about them as a whole.
fn is_surveyed(model: &Model, outcome: &Outcome) -> bool {
    outcome.status() == Status::Several && model.asks_only_statistics()
}

/// Whether the puzzle says how many solutions it has, and is right.
fn has_expected_count(model: &Model, outcome: &Outcome) -> bool {
    let is_right_count = |(expect, judgement): (&Expectation, &Judgement)| {
        expect.given == ExprId::TRUE
            && matches!(expect.check, Check::Count(_))
            && *judgement == Judgement::Holds
    };
    model
        .expects
        .iter()
        .zip(&outcome.expects)
        .any(is_right_count)
}
