//! What kind of puzzle to generate.

use std::ops::RangeInclusive;

use super::Puzzle;
use crate::author::grid::{self, ClueKind, ClueOptions, Theme};
use crate::author::story::{self, StoryShape};
use crate::author::{letters, liars};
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

/// A kind of puzzle about knowledge: a dialogue, to which a table of possibilities is fitted. By
/// default each puzzle has a setting, a cast and a dialogue of its own.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct StoryRecipe {
    pub(super) dialogue: Option<Puzzle>,
    pub(super) shape: StoryShape,
    pub(super) difficulty: Option<Difficulty>,
}

impl StoryRecipe {
    /// The most rows that a table may be asked to have.
    pub const MAX_ROWS: usize = story::MOST_ROWS;
    /// How many lines a dialogue may be asked to have.
    pub const LINES: RangeInclusive<usize> = story::LINES;
    /// How many speakers a dialogue may be asked to have.
    pub const SPEAKERS: RangeInclusive<usize> = story::STORY_SPEAKERS;

    /// The dialogue of a puzzle, over the values in its table. There are as many rows as it has or,
    /// failing that, more.
    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        Self {
            dialogue: Some(puzzle),
            ..Self::default()
        }
    }

    /// Asks for a table of just so many rows, at least 2.
    pub fn rows(mut self, rows: usize) -> Self {
        self.shape.rows = Some(rows);
        self
    }

    /// Asks for a dialogue of just so many lines. That of a puzzle cannot be changed.
    pub fn lines(mut self, lines: usize) -> Self {
        self.shape.lines = Some(lines);
        self
    }

    /// Asks for just so many speakers. Those of a puzzle cannot be changed.
    pub fn speakers(mut self, speakers: usize) -> Self {
        self.shape.speakers = Some(speakers);
        self
    }

    /// Asks for puzzles that an audit would find just so hard. Others are made and thrown away.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }
}

/// A kind of puzzle about knights, who tell the truth, and knaves, who lie. The default has four.
#[derive(Clone, Debug)]
#[must_use]
pub struct LiarsRecipe {
    pub(super) speakers: usize,
    pub(super) difficulty: Option<Difficulty>,
}

impl LiarsRecipe {
    /// How many islanders a puzzle may be asked to have.
    pub const SPEAKERS: RangeInclusive<usize> = liars::SPEAKERS;

    /// Asks for just so many islanders, of whom one may say nothing.
    pub fn speakers(mut self, speakers: usize) -> Self {
        self.speakers = speakers;
        self
    }

    /// Asks for puzzles that an audit would find just so hard. Others are made and thrown away.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }
}

impl Default for LiarsRecipe {
    fn default() -> Self {
        Self {
            speakers: liars::USUAL_SPEAKERS,
            difficulty: None,
        }
    }
}

/// A kind of sum in which letters stand for digits, like SEND + MORE = MONEY. The default adds two
/// words.
#[derive(Clone, Debug)]
#[must_use]
pub struct LettersRecipe {
    pub(super) terms: usize,
    pub(super) difficulty: Option<Difficulty>,
}

impl LettersRecipe {
    /// How many words a sum may be asked to add.
    pub const TERMS: RangeInclusive<usize> = letters::TERMS;

    /// Asks for just so many words to be added.
    pub fn terms(mut self, terms: usize) -> Self {
        self.terms = terms;
        self
    }

    /// Asks for puzzles that an audit would find just so hard. Others are made and thrown away.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }
}

impl Default for LettersRecipe {
    fn default() -> Self {
        Self {
            terms: letters::USUAL_TERMS,
            difficulty: None,
        }
    }
}
