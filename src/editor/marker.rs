//! What an editor underlines: errors, warnings and each `expect` that fails.

use std::ops::Range;

use super::{Analysis, TextEdit};
use crate::diagnostic::{Fix, Help, Label, Problem, Severity};
use crate::limits;
use crate::model::{Expectation, Model};
use crate::prose::joined;
use crate::report::text::reason;
use crate::solve::{Breach, Judgement, Outcome};
use crate::source::Source;

/// A part of the text to underline: a [`Diagnostic`](crate::Diagnostic), or an `expect` that fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marker {
    /// The fault, or the start of the text if it is in no one place.
    pub range: Range<usize>,
    /// Whether it stops the puzzle from being solved.
    pub severity: Severity,
    /// The diagnostic's code. An `expect` that fails has none.
    pub code: Option<&'static str>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// Other places that have a part in the fault.
    pub related: Vec<RelatedPlace>,
    /// An edit that removes the fault.
    pub fix: Option<QuickFix>,
}

/// A place that has a part in a fault elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RelatedPlace {
    /// Where it is.
    pub range: Range<usize>,
    /// What its part is.
    pub message: String,
}

/// An edit to offer in a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuickFix {
    /// What it does, in a few words.
    pub title: String,
    /// The edit.
    pub edit: TextEdit,
}

impl Analysis {
    /// The errors and warnings. Once the puzzle is solved, they include clues that conflict and
    /// each `expect` that fails.
    pub fn markers(&self) -> Vec<Marker> {
        let source = &self.compiled.source;
        let mut markers = Vec::new();
        for problem in &self.compiled.diagnostics {
            markers.push(Marker::of_problem(problem, source));
        }
        let Some(outcome) = &self.outcome else {
            return markers;
        };
        for problem in &outcome.diagnostics {
            // The limits on solving are the editor's own, so reaching one is no fault of the text.
            if !problem.code.is_limit() {
                markers.push(Marker::of_problem(problem, source));
            }
        }
        markers.extend(failures(&self.compiled.model, outcome).take(limits::DIAGNOSTICS));
        markers
    }
}

fn failures(model: &Model, outcome: &Outcome) -> impl Iterator<Item = Marker> {
    let judged = model.expects.iter().zip(&outcome.expects);
    judged.filter_map(|(expect, judgement)| match judgement {
        Judgement::Fails(breach) => Some(Marker::of_failure(expect, breach)),
        Judgement::Holds | Judgement::Undecided => None,
    })
}

impl Marker {
    fn of_problem(problem: &Problem, source: &Source) -> Self {
        let other_labels = problem.labels.iter().skip(1);
        Self {
            range: problem.span().unwrap_or_default().range(),
            severity: problem.code.severity(),
            code: Some(problem.code.name()),
            message: problem.message.clone(),
            help: problem.help.as_ref().map(Help::to_string),
            related: other_labels.map(RelatedPlace::new).collect(),
            fix: problem.fix.as_ref().map(|fix| QuickFix::new(fix, source)),
        }
    }

    fn of_failure(expect: &Expectation, breach: &Breach) -> Self {
        let (reason, _examples) = reason(expect, breach);
        Self {
            range: expect.span.range(),
            severity: Severity::Warning,
            code: None,
            message: format!("this `expect` fails\n{reason}."),
            help: None,
            related: Vec::new(),
            fix: None,
        }
    }
}

impl RelatedPlace {
    fn new(label: &Label) -> Self {
        Self {
            range: label.span.range(),
            message: label.text.clone(),
        }
    }
}

impl QuickFix {
    fn new(fix: &Fix, source: &Source) -> Self {
        let old = source.quote(fix.span);
        let new = joined(fix.replacement.split_whitespace(), " ");
        let title = match (old.as_str(), new.as_str()) {
            ("", "") => "Mend the spacing".to_owned(),
            ("", new) => format!("Insert `{new}`"),
            (old, "") => format!("Remove `{old}`"),
            (old, new) => format!("Change `{old}` to `{new}`"),
        };
        let edit = TextEdit::new(fix.span, &fix.replacement);
        Self { title, edit }
    }
}
