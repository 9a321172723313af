//! Errors and warnings as the stages raise them: plain data, with spans.

mod advice;
mod closest;
mod code;
mod file;
mod printable;

pub use advice::{Advice, Help};
pub use closest::{NearMiss, closest};
pub use code::{Code, Severity};
pub use printable::printable;

use crate::source::Span;

/// One thing that is wrong, or probably wrong, and how to mend it.
#[derive(Clone, Debug)]
pub struct Problem {
    pub code: Code,
    /// A sentence in the puzzle writer's terms, in lower case and without a full stop.
    pub message: String,
    /// The first marks the fault itself. There are none if the fault is not in the text.
    pub labels: Vec<Label>,
    pub help: Option<Help>,
    pub fix: Option<Fix>,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub span: Span,
    pub text: String,
}

/// An edit that removes the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub span: Span,
    pub replacement: String,
}

impl Problem {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            labels: Vec::new(),
            help: None,
            fix: None,
        }
    }

    #[must_use]
    pub fn label(mut self, span: Span, text: impl Into<String>) -> Self {
        self.labels.push(Label {
            span,
            text: text.into(),
        });
        self
    }

    #[must_use]
    pub fn help(self, help: impl Into<Help>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// Offers an edit. The mended line is shown after the help.
    #[must_use]
    pub fn fix(self, span: Span, replacement: impl Into<String>) -> Self {
        Self {
            fix: Some(Fix {
                span,
                replacement: replacement.into(),
            }),
            ..self
        }
    }

    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }

    pub fn is_error(&self) -> bool {
        self.code.severity() == Severity::Error
    }
}
