//! Some words, and whether they need brackets inside others.

use std::fmt::{self, Display};

use crate::prose::{joined, list};

/// A noun or a clause, with no capital and no full stop.
#[derive(Clone, Debug)]
pub struct Phrase {
    text: String,
    looseness: Looseness,
}

/// How easily a phrase runs into the words that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Looseness {
    /// "the age of Ann"
    Tight,
    /// "x plus y", or "x is 3"
    Joined,
    /// It ends in a list: "the sum of x, y and z".
    Listed,
    /// It ends in a clause: "the number of people p for which p is tall".
    Open,
}

impl Phrase {
    pub fn new(looseness: Looseness, text: impl Display) -> Self {
        let text = text.to_string();
        Self { text, looseness }
    }

    pub fn tight(text: impl Display) -> Self {
        Self::new(Looseness::Tight, text)
    }

    pub fn open(text: impl Display) -> Self {
        Self::new(Looseness::Open, text)
    }

    /// "a, b and c"
    pub fn list(items: impl IntoIterator<Item = Self>, conjunction: &str) -> Self {
        match <[Self; 1]>::try_from(Vec::from_iter(items)) {
            Ok([only]) => only,
            Err(items) if items.is_empty() => Self::tight("nothing"),
            Err(items) => {
                let items = items.into_iter().map(Self::item);
                Self::new(Looseness::Listed, list(items, conjunction))
            }
        }
    }

    /// "a; b; and c", for clauses that end a sentence.
    pub fn series(mut clauses: Vec<Self>) -> Self {
        let last = clauses.pop().unwrap_or_else(|| Self::tight("nothing"));
        if clauses.is_empty() {
            return last;
        }
        let earlier = joined(clauses.into_iter().map(Self::closed), "; ");
        Self::open(format!("{earlier}; and {}", last.closed()))
    }

    /// "…: a; b; c"
    pub fn cases(lead: impl Display, cases: impl IntoIterator<Item = Self>) -> Self {
        let cases = cases.into_iter().map(Self::closed);
        Self::open(format!("{lead}: {}", joined(cases, "; ")))
    }

    /// The same, with some words in front.
    pub fn after(self, lead: impl Display) -> Self {
        Self::new(self.looseness, format!("{lead} {self}"))
    }

    pub fn followed_by(self, rest: impl Display) -> Self {
        Self::new(self.looseness, format!("{self}{rest}"))
    }

    /// The same, and then some words that start with a comma.
    pub fn with_remark(self, remark: &str) -> Self {
        self.followed_by(remark).loosened(Looseness::Listed)
    }

    /// The same, but at least so loose.
    pub fn loosened(mut self, looseness: Looseness) -> Self {
        self.looseness = self.looseness.max(looseness);
        self
    }

    /// A clause with this as its subject.
    pub fn does(self, predicate: Self) -> Self {
        let looseness = predicate.looseness.max(Looseness::Joined);
        Self::new(looseness, format!("{} {predicate}", self.closed()))
    }

    /// Fit to be an operand of arithmetic, or to follow "of".
    pub fn operand(self) -> Self {
        self.bracketed_from(Looseness::Joined)
    }

    /// Fit to be an item of a list.
    pub fn item(self) -> Self {
        self.bracketed_from(Looseness::Listed)
    }

    /// Fit to have more words after it.
    pub fn closed(self) -> Self {
        self.bracketed_from(Looseness::Open)
    }

    fn bracketed_from(self, looseness: Looseness) -> Self {
        if self.looseness < looseness {
            return self;
        }
        Self::tight(format!("({self})"))
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
