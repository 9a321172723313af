//! How a file says that a domain is spoken of. It changes no answer.

use crate::source::Span;

/// The phrases of a `describe` line. It has a verb, a noun or both.
#[derive(Clone, Debug)]
pub struct DomainPhrases {
    /// Of the domain's name in that line.
    pub span: Span,
    /// "keeps the _"
    pub verb: Option<PhraseTemplate>,
    /// "does not keep the _"
    pub denial: Option<PhraseTemplate>,
    /// "the _ owner"
    pub noun: Option<PhraseTemplate>,
}

/// The words on either side of the blank that a member goes in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PhraseTemplate {
    pub before: String,
    pub after: String,
}

impl PhraseTemplate {
    pub fn new(before: impl Into<String>, after: impl Into<String>) -> Self {
        Self {
            before: before.into(),
            after: after.into(),
        }
    }

    /// The first word before the blank, and all that is left before it.
    pub fn opening(&self) -> (&str, &str) {
        self.before.split_once(' ').unwrap_or(("", &self.before))
    }

    /// The same phrase with other words before the blank.
    pub fn starting(&self, before: impl Into<String>) -> Self {
        Self::new(before, &self.after)
    }
}
