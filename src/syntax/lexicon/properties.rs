//! What can be asked about a keyword.

use super::Keyword;

/// How far a keyword takes its spelling away from names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reservation {
    /// It is a name only in quotes. There will never be more of these.
    Reserved,
    /// The grammar reads it as a keyword where it fits, and as a name elsewhere.
    Contextual,
    /// To the grammar it is a name. It has its meaning unless the file declares that name.
    Predeclared,
}

pub struct KeywordEntry {
    pub reservation: Reservation,
    pub description: &'static str,
    pub examples: &'static [&'static str],
}

impl Keyword {
    pub fn reservation(self) -> Reservation {
        self.entry().reservation
    }

    /// What it means, in a sentence or two of Markdown.
    pub fn description(self) -> &'static str {
        self.entry().description
    }

    /// Source text that shows it in use, for the help of a syntax error. There may be none.
    pub fn examples(self) -> &'static [&'static str] {
        self.entry().examples
    }

    /// Whether it stands where a name may.
    pub fn is_value(self) -> bool {
        use Keyword::{Everyone, False, Nobody, Someone, True};
        self.reservation() == Reservation::Predeclared
            || matches!(self, True | False | Everyone | Someone | Nobody)
    }

    /// Whether a statement may start with it, other than as part of an expression.
    pub fn opens_statement(self) -> bool {
        use Keyword::{Actually, Announce, Ask, Describe, Expect, Puzzle};
        self.opens_declaration()
            || self.opens_block()
            || matches!(self, Puzzle | Describe | Announce | Actually | Ask | Expect)
    }

    /// Whether it can stand nowhere but at the start of a statement. `for` also makes a generator.
    pub fn only_opens_statement(self) -> bool {
        self.opens_statement() && self.reservation() == Reservation::Reserved && self != Self::For
    }

    pub fn opens_declaration(self) -> bool {
        use Keyword::{Cycle, Domain, Each, Let, Remember, Unknown};
        self.opens_grid() || matches!(self, Domain | Cycle | Each | Unknown | Let | Remember)
    }

    pub fn opens_grid(self) -> bool {
        matches!(self, Self::Row | Self::Circle | Self::Match)
    }

    pub fn opens_block(self) -> bool {
        matches!(self, Self::For | Self::Repeat | Self::Together)
    }
}
