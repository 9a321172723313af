//! A clause that has been worded, and what must still be known about it.

use std::fmt;

use crate::prose::{joined, sentence};

/// Some words with no capital and no full stop.
#[derive(Clone, Debug)]
pub struct EnglishClause {
    pub(in crate::wording) text: String,
    takes_capital: bool,
}

impl EnglishClause {
    /// One that gets a capital at the start of a sentence.
    pub fn plain(text: String) -> Self {
        Self {
            text,
            takes_capital: true,
        }
    }

    /// One that gets none, as when it starts with a user's name: `a` and `A` may be two members.
    pub fn keeping_case(text: String) -> Self {
        Self {
            text,
            takes_capital: false,
        }
    }

    /// Several as one, parted by semicolons.
    pub fn sequence(parts: &[Self]) -> Self {
        Self::made_of(parts, joined(parts, "; "))
    }

    pub fn into_sentence(self) -> String {
        if self.takes_capital {
            sentence(&self.text)
        } else {
            self.text + "."
        }
    }

    /// One whose text starts with the first of the parts.
    pub(super) fn made_of(parts: &[Self], text: String) -> Self {
        Self {
            text,
            takes_capital: parts.first().is_some_and(|first| first.takes_capital),
        }
    }

    pub(super) fn followed_by(mut self, rest: &str) -> Self {
        self.text.push_str(rest);
        self
    }
}

impl fmt::Display for EnglishClause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The meaning that we give to a phrase which a reader could take in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Convention {
    /// "2 places away" has one place in between, not two.
    CountingPlaces,
    /// "Between a and b" allows either order.
    Between,
}
