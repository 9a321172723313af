//! Errors and warnings.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::Unseen;
use crate::control::Stop;
use crate::diagnostic::{Advice, Code, Fix, Help, Problem, Severity};
use crate::markup::Markup;
use crate::report::text;
use crate::source::Source;

/// An error or a warning. Lines and columns count from 1, and columns are in characters. An end is
/// just past the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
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
    /// What `help` stands for, where a front end may have better words for it.
    #[serde(skip)]
    pub advice: Option<Advice>,
    #[serde(skip)]
    problem: Unseen<Box<Problem>>,
    #[serde(skip)]
    source: Unseen<Arc<Source>>,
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

/// The errors that a call failed with, and any warnings. It displays as a person would read them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostics {
    /// In the order in which they were found.
    pub diagnostics: Vec<Diagnostic>,
}

impl Diagnostic {
    /// An error for a front end to give when it cannot read a file.
    pub fn unreadable(message: impl Into<String>) -> Self {
        Self::placeless(Problem::new(Code::UnreadableFile, message))
    }

    /// An error for a front end to give when it cannot write a file.
    pub fn unwritable(message: impl Into<String>) -> Self {
        Self::placeless(Problem::new(Code::UnwritableFile, message))
    }

    /// An error for a front end to give when what it is asked for makes no sense.
    pub fn bad_option(message: impl Into<String>) -> Self {
        Self::placeless(Problem::new(Code::BadOption, message))
    }

    /// An error for a front end to give when the system has no memory or thread for it. It is a
    /// [limit](Self::is_limit).
    pub fn exhausted(message: impl Into<String>) -> Self {
        Self::placeless(Problem::new(Code::TooHard, message))
    }

    /// The error for work that was cancelled before it was done.
    pub fn stopped() -> Self {
        Self::placeless(Stop::Cancelled.into())
    }

    /// Says what to do about it.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self::new(self.problem.0.help(help.into()), &self.source.0)
    }

    /// Whether it is an error, and not only a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether the puzzle may be right, but is more than could be taken on with the time and the
    /// room that were allowed.
    pub fn is_limit(&self) -> bool {
        self.problem.0.code.is_limit()
    }

    /// The message, the lines at fault, the help and the mended line.
    pub fn markup(&self) -> Markup {
        text::diagnostic(&self.problem.0, &self.source.0)
    }

    pub(crate) fn new(problem: Problem, source: &Arc<Source>) -> Self {
        let span = problem.span();
        let start = span.map(|span| source.location(span.start()));
        let end = span.map(|span| source.location(span.end()));
        let part = source.part(span.unwrap_or_default().start());
        Self {
            severity: problem.code.severity(),
            code: problem.code.name(),
            message: problem.message.clone(),
            file: part.name.clone(),
            line: start.map(|at| at.line),
            column: start.map(|at| at.column),
            end_line: end.map(|at| at.line),
            end_column: end.map(|at| at.column),
            help: problem.help.as_ref().map(Help::to_string),
            fix: problem.fix.as_ref().map(|fix| Edit::new(fix, source)),
            advice: problem.help.as_ref().and_then(Help::advice),
            problem: Unseen(Box::new(problem)),
            source: Unseen(source.clone()),
        }
    }

    pub(crate) fn all(problems: &[Problem], source: &Arc<Source>) -> Vec<Self> {
        // A program takes each edit on its own, but a person copies the line that is shown.
        let diagnostic = |problem: &Problem| {
            let mut diagnostic = Self::new(problem.clone(), source);
            diagnostic.problem.0.fix = problem.fix_for_line(problems, source);
            diagnostic
        };
        problems.iter().map(diagnostic).collect()
    }

    pub(crate) fn placeless(problem: Problem) -> Self {
        Self::new(problem, &Arc::new(Source::new("", "")))
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.problem.0
    }
}

impl Edit {
    fn new(fix: &Fix, source: &Source) -> Self {
        let start = source.location(fix.span.start());
        let end = source.location(fix.span.end());
        Self {
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            replacement: fix.replacement.clone(),
        }
    }
}

impl Diagnostics {
    /// A paragraph for each.
    pub fn markup(&self) -> Markup {
        Markup::paragraphs(self.diagnostics.iter().map(Diagnostic::markup))
    }
}

impl From<Vec<Diagnostic>> for Diagnostics {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics }
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic].into()
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.markup().fmt(f)
    }
}

impl Error for Diagnostics {}
