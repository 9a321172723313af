//! Tables and boards.

use super::{Block, Inline, Markup, Tag};

/// Rows of cells, all of one length.
#[derive(Clone, Debug)]
pub struct Tabular {
    pub style: TableStyle,
    pub rows: Vec<Vec<TableCell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStyle {
    /// The first row has the headings.
    Headed,
    /// The first column has headings too, so rows and columns may change places to fit.
    Turnable,
    /// Cells set close together, with no headings.
    Board,
}

#[derive(Clone, Debug)]
pub enum TableCell {
    Settled(Tag, String),
    /// A truth value on a board, where a pattern is easier to see in shading than in words.
    Mark(bool),
    /// The choices for something that the solutions do not agree on.
    Open(Vec<String>),
}

impl TableCell {
    pub fn mark(truth: bool) -> &'static str {
        if truth { "■" } else { "·" }
    }

    /// Its choices side by side.
    pub fn inline(&self) -> Inline {
        Inline::join(self.stacked(), " / ")
    }

    /// A line for each of its choices.
    pub(super) fn stacked(&self) -> Vec<Inline> {
        match self {
            Self::Settled(tag, text) => vec![Inline::new(*tag, text)],
            &Self::Mark(truth) => vec![Inline::new(Tag::Name, Self::mark(truth))],
            Self::Open(choices) => {
                let line = |choice| Inline::new(Tag::Unsure, choice);
                choices.iter().map(line).collect()
            }
        }
    }

    /// Whether a space is enough to part it from its neighbours.
    pub fn is_one_word(&self) -> bool {
        let words = match self {
            Self::Settled(_, text) => std::slice::from_ref(text),
            Self::Mark(_) => return true,
            Self::Open(choices) => choices,
        };
        matches!(words, [word] if !word.contains([' ', '\t']))
    }
}

impl From<Tabular> for Markup {
    fn from(table: Tabular) -> Self {
        Block::Table(table).into()
    }
}
