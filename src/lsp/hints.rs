//! The result beside the text: the verdict, the answers, and the worlds left after each line of the story.

use std::collections::BTreeMap;

use gen_lsp_types::{InlayHint, InlayHintParams};

use super::document::Analysis;
use super::plain;
use crate::model::Model;
use crate::prose::{counted, grouped};
use crate::report::text::reply;
use crate::solve::{Count, Judgement, Outcome, Status, expects_no_solution};
use crate::source::{Source, Span, without_comment};

/// The characters of a hint that are shown in the line. Its tooltip has more.
const WIDTH: usize = 60;
/// The passes of a repeated line whose counts are all shown.
const PASSES: usize = 5;

/// What to say of the statement at a span.
type Note = (Span, String);

pub fn hints(analysis: &Analysis, params: InlayHintParams) -> Vec<InlayHint> {
    let compiled = &*analysis.compiled;
    let (Some(solving), Some(first)) = (&analysis.solving, compiled.tree.statements.first()) else {
        return Vec::new();
    };
    let (model, top) = (&compiled.model, Span::at(first.span.start()));
    let mut notes = match solving.prompt_result() {
        Some(outcome) => [
            vec![(top, verdict(model, outcome))],
            steps(outcome),
            answers(model, outcome),
            checks(model, outcome),
        ]
        .concat(),
        None => vec![(top, "solving…".to_owned())],
    };
    notes.sort_by_key(|(span, _)| span.end());
    let wanted = analysis.span(params.range);
    let hint = |(span, text): Note| {
        let offset = end_of_code(&compiled.source, span.end());
        let label = plain::line(&text, WIDTH);
        (wanted.start()..=wanted.end())
            .contains(&offset)
            .then(|| InlayHint {
                position: analysis.range(Span::at(offset)).start,
                tooltip: label
                    .ends_with('…')
                    .then(|| plain::line(&text, plain::LONG).into()),
                label: label.into(),
                padding_left: Some(true),
                padding_right: None,
                kind: None,
                text_edits: None,
                data: None,
            })
    };
    notes.into_iter().filter_map(hint).collect()
}

/// The end of the line that holds an offset, before any comment.
fn end_of_code(source: &Source, offset: usize) -> usize {
    let line = source.line_span(offset);
    line.start() + without_comment(&source[line]).trim_end().len()
}

fn verdict(model: &Model, outcome: &Outcome) -> String {
    let verdict = match outcome.status() {
        Status::Error => return "✗ not solved".to_owned(),
        Status::Unknown => return "too hard to solve here: use `puzzlec run`".to_owned(),
        Status::Unique => "✓ one solution".to_owned(),
        Status::None if expects_no_solution(model) => "✓ no solution".to_owned(),
        Status::None => "✗ no solution".to_owned(),
        Status::Several if outcome.complete => counted(&outcome.count, "solution"),
        Status::Several => "several solutions".to_owned(),
    };
    let is_cut_short = outcome
        .diagnostics
        .iter()
        .any(|diagnostic| diagnostic.is_error());
    if is_cut_short {
        format!("{verdict}; for the rest, use `puzzlec run`")
    } else {
        verdict
    }
}

fn steps(outcome: &Outcome) -> Vec<Note> {
    let describe = |counts: &[&Count]| {
        let (last, earlier) = counts.split_last().expect("a group is not empty");
        let mut shown: Vec<String> = earlier.iter().map(grouped).collect();
        if counts.len() > PASSES {
            shown.splice(2.., ["…".to_owned()]);
        }
        shown.push(counted(last, "world"));
        format!("{} left", shown.join(" → "))
    };
    by_statement(
        outcome.steps.iter().map(|step| (step.span, &step.worlds)),
        describe,
    )
}

fn answers(model: &Model, outcome: &Outcome) -> Vec<Note> {
    let answers = model
        .questions
        .iter()
        .zip(&outcome.answers)
        .map(|(question, answer)| {
            let context = question
                .context
                .as_ref()
                .map(|context| format!("{context}: "))
                .unwrap_or_default();
            (question.span, context + &reply(question, answer))
        });
    by_statement(answers, |replies| format!("→ {}", replies.join("; ")))
}

fn checks(model: &Model, outcome: &Outcome) -> Vec<Note> {
    let describe = |judgements: &[&Judgement]| {
        let fails = judgements
            .iter()
            .any(|judgement| matches!(judgement, Judgement::Fails(_)));
        let otherwise = if judgements.contains(&&Judgement::Undecided) {
            "not known"
        } else {
            "✓ holds"
        };
        if fails { "✗ fails" } else { otherwise }.to_owned()
    };
    by_statement(
        model
            .expects
            .iter()
            .map(|expect| expect.span)
            .zip(&outcome.expects),
        describe,
    )
}

/// One note for each statement, since a statement in a block runs many times.
fn by_statement<T>(
    runs: impl Iterator<Item = (Span, T)>,
    describe: impl Fn(&[T]) -> String,
) -> Vec<Note> {
    let mut groups: BTreeMap<Span, Vec<T>> = BTreeMap::new();
    for (span, run) in runs {
        groups.entry(span).or_default().push(run);
    }
    groups
        .into_iter()
        .map(|(span, group)| (span, describe(&group)))
        .collect()
}
