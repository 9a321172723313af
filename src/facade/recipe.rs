//! What kind of puzzle to generate.

use super::Puzzle;
use crate::author::grid::{self, ClueKind, ClueOptions, Theme};
use crate::author::story;
use crate::explain::deduce::Difficulty;

/// A kind of logic grid, like Einstein's riddle.
#[derive(Clone, Debug)]
#[must_use]
pub struct GridRecipe {
    pub(super) declarations: GridDeclarations,
    pub(super) options: ClueOptions,
}

#[derive(Clone, Debug)]
pub(super) enum GridDeclarations {
    Themed {
        places: usize,
        domains: usize,
        theme: Option<Theme>,
    },
    File(Box<Puzzle>),
}

impl GridRecipe {
    /// The most places, and the most domains, that the themes have words for.
    pub const MAX_SIZE: usize = grid::LARGEST;

    /// At least 2 places, and at least 1 domain to arrange in them. With no theme, each puzzle has
    /// one of those that are rows.
    pub fn new(places: usize, domains: usize, theme: Option<Theme>) -> Self {
        Self::of(GridDeclarations::Themed {
            places,
            domains,
            theme,
        })
    }

    /// More clues for the one grid that a puzzle declares.
    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        Self::of(GridDeclarations::File(Box::new(puzzle)))
    }

    /// Asks for puzzles that an audit would find just so hard.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.options.difficulty = Some(difficulty);
        self
    }

    /// Allows only these kinds of clue. With none, every kind that fits is allowed.
    pub fn clues(mut self, kinds: &[ClueKind]) -> Self {
        self.options.kinds = kinds.to_vec();
        self
    }

    fn of(declarations: GridDeclarations) -> Self {
        Self {
            declarations,
            options: ClueOptions::default(),
        }
    }
}

/// A kind of puzzle about knowledge: a dialogue, to which a table of possibilities is fitted. The
/// default is Cheryl's dialogue, over ten dates.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct StoryRecipe {
    pub(super) dialogue: Option<Puzzle>,
    pub(super) rows: Option<usize>,
}

impl StoryRecipe {
    /// The most rows that a table may be asked to have.
    pub const MAX_ROWS: usize = story::MOST_ROWS;

    /// The dialogue of a puzzle, over the values in its table. There are as many rows as it has or,
    /// failing that, more.
    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        Self {
            dialogue: Some(puzzle),
            rows: None,
        }
    }

    /// Asks for a table of just so many rows, at least 2.
    pub fn rows(mut self, rows: usize) -> Self {
        self.rows = Some(rows);
        self
    }
}
