//! The verbs of relations, which agree with their subjects.

use crate::prose::plural;

/// A verb and the words that belong with it: "be" and "next to", or "go" and "with".
#[derive(Clone, Debug)]
pub struct Verb {
    infinitive: &'static str,
    complement: String,
}

/// Whether a subject is one thing or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plurality {
    Singular,
    Plural,
}

impl Plurality {
    pub fn of(count: i64) -> Self {
        if count == 1 {
            Self::Singular
        } else {
            Self::Plural
        }
    }

    /// A noun that agrees with it.
    pub fn inflected(self, noun: &str) -> String {
        match self {
            Self::Singular => noun.to_owned(),
            Self::Plural => plural(noun),
        }
    }
}

impl Verb {
    pub fn new(infinitive: &'static str, complement: impl Into<String>) -> Self {
        Self {
            infinitive,
            complement: complement.into(),
        }
    }

    pub fn be(complement: impl Into<String>) -> Self {
        Self::new("be", complement)
    }

    /// "goes with", "are not next to"
    pub fn conjugated(&self, subject: Plurality, holds: bool) -> String {
        use Plurality::{Plural, Singular};
        let verb = match (self.infinitive, subject, holds) {
            ("be", Singular, true) => "is".to_owned(),
            ("be", Singular, false) => "is not".to_owned(),
            ("be", Plural, true) => "are".to_owned(),
            ("be", Plural, false) => "are not".to_owned(),
            ("go", Singular, true) => "goes".to_owned(),
            ("have", Singular, true) => "has".to_owned(),
            (verb, Singular, true) => format!("{verb}s"),
            (verb, Singular, false) => format!("does not {verb}"),
            (verb, Plural, true) => verb.to_owned(),
            (verb, Plural, false) => format!("do not {verb}"),
        };
        match self.complement.as_str() {
            "" => verb,
            complement => format!("{verb} {complement}"),
        }
    }
}
