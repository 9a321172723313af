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

use crate::source::{Source, Span};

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

    /// Its fix, joined with those of the other errors on its line that stand clear of it.
    pub fn fix_for_line(&self, all: &[Self], source: &Source) -> Option<Fix> {
        let own = self.fix.as_ref()?;
        let line = source.line_span(own.span.start());
        let errors = all.iter().filter(|it| it.is_error() && self.is_error());

        let mut fixes = vec![own];
        for fix in errors.filter_map(|error| error.fix.as_ref()) {
            let is_clear = |other: &&Fix| {
                other.span.end() < fix.span.start() || fix.span.end() < other.span.start()
            };
            if line.contains(fix.span) && fixes.iter().all(is_clear) {
                fixes.push(fix);
            }
        }

        fixes.sort_by_key(|fix| fix.span);
        fixes.into_iter().cloned().reduce(|first, next| {
            let between = &source[Span::new(first.span.end(), next.span.start())];
            Fix {
                span: first.span.to(next.span),
                replacement: first.replacement + between + &next.replacement,
            }
        })
    }

    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }

    pub fn is_error(&self) -> bool {
        self.code.severity() == Severity::Error
    }
}
