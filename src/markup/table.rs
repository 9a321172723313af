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
    /// The choices for something that the solutions do not agree on.
    Open(Vec<String>),
}

impl TableCell {
    /// Its choices side by side.
    pub fn inline(&self) -> Inline {
        Inline::join(self.stacked(), " / ")
    }

    /// A line for each of its choices.
    pub(super) fn stacked(&self) -> Vec<Inline> {
        match self {
            Self::Settled(tag, text) => vec![Inline::new(*tag, text)],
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
