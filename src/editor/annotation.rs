//! The result beside the text: the verdict, the answers, and the worlds left after each line of
//! the story.

use std::collections::BTreeMap;

use super::{Analysis, POPUP_WIDTH, fitted};
use crate::diagnostic::Problem;
use crate::markup::Inline;
use crate::model::{Model, Question};
use crate::prose::{counted, grouped};
use crate::report::text::reply;
use crate::solve::{Count, FoundValues, Judgement, Outcome, Status, expects_no_solution};
use crate::source::{Source, Span, without_comment};

/// The most characters that are shown in the line.
const LABEL_WIDTH: usize = 60;
/// The most passes of a repeated line whose counts are all shown.
const MOST_PASSES: usize = 5;
/// Of more passes than that, how many of the first are shown before the last.
const FIRST_PASSES: usize = 2;

/// A result to show at the end of a line, as an inlay hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotation {
    /// The end of the line, before any comment.
    pub offset: usize,
    /// What it tells.
    pub kind: AnnotationKind,
    /// A few words of plain text.
    pub label: String,
    /// More of them, if `label` had to be cut.
    pub tooltip: Option<String>,
}

/// What an annotation tells. The first statement has one of the first four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnnotationKind {
    /// That the puzzle is still to be solved.
    Pending,
    /// How many solutions there are.
    Verdict,
    /// The same, but the work was stopped before it had answered everything.
    PartialVerdict,
    /// That the work was stopped before it could tell how many solutions there are.
    NoVerdict,
    /// How many worlds are left after a line of the story.
    WorldsLeft,
    /// The answer to an `ask`.
    Answer,
    /// Whether an `expect` holds.
    Expect,
}

/// What to say of a statement, before it is placed and cut to length.
struct StatementResult {
    span: Span,
    kind: AnnotationKind,
    text: String,
}

impl Analysis {
    /// The results to show beside the text, in order. There are none unless it is
    /// [solvable](Self::is_solvable).
    pub fn annotations(&self) -> Vec<Annotation> {
        let top = match self.compiled.tree.statements.first() {
            Some(first) if self.is_solvable() => Span::at(first.span.start()),
            _ => return Vec::new(),
        };
        let source = &self.compiled.source;
        let Some(outcome) = &self.outcome else {
            let pending = StatementResult::new(top, AnnotationKind::Pending, "solving…");
            return vec![pending.annotation(source)];
        };

        let model = &self.compiled.model;
        let mut results = vec![verdict(top, model, outcome)];
        results.extend(worlds_left(outcome));
        results.extend(best_values(outcome));
        results.extend(answers(model, outcome));
        results.extend(expects(model, outcome));
        results.sort_by_key(|result| result.span.end());
        results
            .iter()
            .map(|result| result.annotation(source))
            .collect()
    }
}

impl StatementResult {
    fn new(span: Span, kind: AnnotationKind, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { span, kind, text }
    }

    fn annotation(&self, source: &Source) -> Annotation {
        let last_line = source.line_span(self.span.end());
        let code = without_comment(&source[last_line]).trim_end();
        let is_cut = self.text.chars().count() > LABEL_WIDTH;
        Annotation {
            offset: last_line.start() + code.len(),
            kind: self.kind,
            label: fitted(&self.text, LABEL_WIDTH),
            tooltip: is_cut.then(|| fitted(&self.text, POPUP_WIDTH)),
        }
    }
}

fn verdict(top: Span, model: &Model, outcome: &Outcome) -> StatementResult {
    let status = outcome.status();
    let was_stopped = outcome.diagnostics.iter().any(Problem::is_error);
    let kind = match status {
        Status::Unknown => AnnotationKind::NoVerdict,
        Status::Unique | Status::Several | Status::None if was_stopped => {
            AnnotationKind::PartialVerdict
        }
        _ => AnnotationKind::Verdict,
    };
    let text = match status {
        Status::Error => "✗ not solved",
        Status::Unknown => "too hard to solve here",
        _ if outcome.complete
            && let Some(horizon) = outcome.unproved_beyond =>
        {
            &format!(
                "{} up to {}",
                counted(&outcome.count, "solution"),
                grouped(horizon)
            )
        }
        Status::Unique => "✓ one solution",
        Status::None if expects_no_solution(model) => "✓ no solution",
        Status::None => "✗ no solution",
        Status::Several if outcome.complete => &counted(&outcome.count, "solution"),
        Status::Several => "several solutions",
    };
    StatementResult::new(top, kind, text)
}

fn worlds_left(outcome: &Outcome) -> Vec<StatementResult> {
    let counts = outcome.steps.iter().map(|step| (step.span, &step.worlds));
    by_statement(counts, AnnotationKind::WorldsLeft, describe_counts)
}

/// `9 → 6 → 4 worlds left`
fn describe_counts(counts: &[&Count]) -> String {
    let (last, earlier) = counts.split_last().expect("the statement has run");
    let mut shown: Vec<String> = earlier.iter().map(grouped).collect();
    if counts.len() > MOST_PASSES {
        shown.truncate(FIRST_PASSES);
        shown.push("…".to_owned());
    }
    shown.push(counted(last, "world"));
    format!("{} left", shown.join(" → "))
}

fn best_values(outcome: &Outcome) -> Vec<StatementResult> {
    let values = outcome.best_values.iter().map(|best| {
        let caveat = if best.is_proved { "" } else { " so far" };
        (best.objective.span, format!("{}{caveat}", best.shown))
    });
    by_statement(values, AnnotationKind::Answer, |values| {
        format!("→ {}", values.join("; "))
    })
}

fn answers(model: &Model, outcome: &Outcome) -> Vec<StatementResult> {
    let answered = model.questions.iter().zip(&outcome.answers);
    let replies = answered.map(|(question, found)| (question.span, answer(question, found)));
    by_statement(replies, AnnotationKind::Answer, |replies| {
        format!("→ {}", replies.join("; "))
    })
}

/// An answer on one line, after what the loop names stand for.
fn answer(question: &Question, found: &FoundValues) -> String {
    let reply = Inline::join(reply(question, found), " ").plain();
    match &question.context {
        Some(context) => format!("{context}: {reply}"),
        None => reply,
    }
}

fn expects(model: &Model, outcome: &Outcome) -> Vec<StatementResult> {
    let spans = model.expects.iter().map(|expect| expect.span);
    let judgements = spans.zip(&outcome.expects);
    by_statement(judgements, AnnotationKind::Expect, describe_judgements)
}

fn describe_judgements(judgements: &[&Judgement]) -> String {
    let fails = |judgement: &&Judgement| matches!(judgement, Judgement::Fails(_));
    let text = if judgements.iter().any(fails) {
        "✗ fails"
    } else if judgements.contains(&&Judgement::Undecided) {
        "not known"
    } else {
        "✓ holds"
    };
    text.to_owned()
}

/// One result for each statement, since a statement in a block runs many times.
fn by_statement<T>(
    passes: impl Iterator<Item = (Span, T)>,
    kind: AnnotationKind,
    describe: fn(&[T]) -> String,
) -> Vec<StatementResult> {
    let mut statements: BTreeMap<Span, Vec<T>> = BTreeMap::new();
    for (span, pass) in passes {
        statements.entry(span).or_default().push(pass);
    }
    let result =
        |(span, passes): (Span, Vec<T>)| StatementResult::new(span, kind, describe(&passes));
    statements.into_iter().map(result).collect()
}
