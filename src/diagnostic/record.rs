//! A diagnostic for other programs: lines and columns in place of spans. This is the JSON form.

use serde::Serialize;

use super::{Problem, Severity};
use crate::source::Source;

/// An error or a warning. Lines and columns count from 1, columns in characters; an end is just past the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// Whether it stops the puzzle from being solved.
    pub severity: Severity,
    /// Its kind, such as `unknown-name`. A code keeps its meaning from release to release.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// The name of the file, or of the option that gave the text.
    pub file: String,
    /// The line where the fault starts, unless it is in no one place.
    pub line: Option<usize>,
    /// The column where the fault starts.
    pub column: Option<usize>,
    /// The line where the fault ends.
    pub end_line: Option<usize>,
    /// The column where the fault ends.
    pub end_column: Option<usize>,
    /// What to do about it.
    pub help: Option<String>,
    /// An edit that removes the fault.
    pub fix: Option<Edit>,
}

/// New text for a stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// The line where the old text starts.
    pub line: usize,
    /// The column where the old text starts.
    pub column: usize,
    /// The line where the old text ends.
    pub end_line: usize,
    /// The column where the old text ends.
    pub end_column: usize,
    /// The new text.
    pub replacement: String,
}

impl Problem {
    pub fn record(&self, source: &Source) -> Record {
        let start = self.span().map(|span| source.location(span.start()));
        let end = self.span().map(|span| source.location(span.end()));
        let fix = self.fix.as_ref().map(|fix| {
            let (start, end) = (
                source.location(fix.span.start()),
                source.location(fix.span.end()),
            );
            let replacement = fix.replacement.clone();
            Edit {
                line: start.line,
                column: start.column,
                end_line: end.line,
                end_column: end.column,
                replacement,
            }
        });
        Record {
            severity: self.code.severity(),
            code: self.code.name(),
            message: self.message.clone(),
            file: source
                .part(self.span().unwrap_or_default().start())
                .name
                .clone(),
            line: start.map(|at| at.line),
            column: start.map(|at| at.column),
            end_line: end.map(|at| at.line),
            end_column: end.map(|at| at.column),
            help: self.help.as_ref().map(ToString::to_string),
            fix,
        }
    }
}
