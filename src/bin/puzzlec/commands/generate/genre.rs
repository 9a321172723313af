//! The kinds of puzzle that can be made, and the flags that each has of its own.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::RangedU64ValueParser;
use puzzlec::{
    ClueKind, Control, Diagnostics, Generator, GridRecipe, LettersRecipe, LiarsRecipe, Puzzle,
    StoryRecipe, Theme,
};

use super::BatchFlags;
use crate::flags;

#[derive(Subcommand)]
pub enum Genre {
    /// Make a logic grid, like Einstein's riddle
    Grid(GridArgs),
    /// Make a puzzle about knowledge, like Cheryl's birthday
    Story(StoryArgs),
    /// Make a puzzle of knights, who tell the truth, and knaves, who lie
    Liars(LiarsArgs),
    /// Make a sum of words, like SEND + MORE = MONEY
    Letters(LettersArgs),
}

#[derive(clap::Args)]
pub struct GridArgs {
    /// The number of places, and of domains to arrange in them
    #[arg(long, value_name = "PLACESxDOMAINS", default_value = "5x4", value_parser = size)]
    size: (usize, usize),
    /// Where the puzzle is set [default: one of the rows]
    #[arg(long)]
    #[arg(value_parser = flags::described(Theme::ALL, Theme::name, Theme::description))]
    theme: Option<Theme>,
    /// Add clues to the grid that this file declares
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "theme"])]
    from: Option<PathBuf>,
    /// The kinds of clue to use, parted by commas [default: all that fit]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    #[arg(value_parser = flags::described(ClueKind::ALL, ClueKind::name, ClueKind::description))]
    clues: Vec<ClueKind>,
    #[command(flatten)]
    batch: BatchFlags,
}

#[derive(clap::Args)]
pub struct StoryArgs {
    /// Fit a new table to the dialogue of this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["lines", "speakers"])]
    from: Option<PathBuf>,
    /// The number of rows in the table [default: enough for the dialogue]
    #[arg(long, value_name = "NUMBER", value_parser = within(2..=StoryRecipe::MAX_ROWS))]
    rows: Option<usize>,
    /// The number of lines in the dialogue, from 2 to 6 [default: any up to 5]
    #[arg(long, value_name = "NUMBER", value_parser = within(StoryRecipe::LINES))]
    lines: Option<usize>,
    /// The number of speakers, 2 or 3 [default: either]
    #[arg(long, value_name = "NUMBER", value_parser = within(StoryRecipe::SPEAKERS))]
    speakers: Option<usize>,
    #[command(flatten)]
    batch: BatchFlags,
}

#[derive(clap::Args)]
pub struct LiarsArgs {
    /// The number of islanders, from 2 to 8 [default: 4]
    #[arg(long, value_name = "NUMBER", value_parser = within(LiarsRecipe::SPEAKERS))]
    speakers: Option<usize>,
    #[command(flatten)]
    batch: BatchFlags,
}

#[derive(clap::Args)]
pub struct LettersArgs {
    /// The number of words to add up, from 2 to 4 [default: 2]
    #[arg(long, value_name = "NUMBER", value_parser = within(LettersRecipe::TERMS))]
    terms: Option<usize>,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Genre {
    /// Its name, the file that it builds on, and the flags that every kind has.
    pub(super) fn common_parts(&self) -> (&'static str, Option<&Path>, &BatchFlags) {
        match self {
            Self::Grid(grid) => ("grid", grid.from.as_deref(), &grid.batch),
            Self::Story(story) => ("story", story.from.as_deref(), &story.batch),
            Self::Liars(liars) => ("liars", None, &liars.batch),
            Self::Letters(letters) => ("letters", None, &letters.batch),
        }
    }

    pub fn generator(
        &self,
        from: Option<Puzzle>,
        control: Control,
    ) -> Result<Generator, Diagnostics> {
        match self {
            Self::Grid(grid) => Generator::grid(grid.recipe(from), control),
            Self::Story(story) => Generator::story(story.recipe(from), control),
            Self::Liars(liars) => Generator::liars(liars.recipe(), control),
            Self::Letters(letters) => Generator::letters(letters.recipe(), control),
        }
    }
}

impl GridArgs {
    fn recipe(&self, from: Option<Puzzle>) -> GridRecipe {
        let (places, domains) = self.size;
        let recipe = match from {
            Some(puzzle) => GridRecipe::from_puzzle(puzzle),
            None => GridRecipe::new(places, domains, self.theme),
        };
        with(recipe, GridRecipe::difficulty, self.batch.difficulty).clues(&self.clues)
    }
}

impl StoryArgs {
    fn recipe(&self, from: Option<Puzzle>) -> StoryRecipe {
        let recipe = from.map(StoryRecipe::from_puzzle).unwrap_or_default();
        let recipe = with(recipe, StoryRecipe::rows, self.rows);
        let recipe = with(recipe, StoryRecipe::lines, self.lines);
        let recipe = with(recipe, StoryRecipe::speakers, self.speakers);
        with(recipe, StoryRecipe::difficulty, self.batch.difficulty)
    }
}

impl LiarsArgs {
    fn recipe(&self) -> LiarsRecipe {
        let recipe = with(LiarsRecipe::default(), LiarsRecipe::speakers, self.speakers);
        with(recipe, LiarsRecipe::difficulty, self.batch.difficulty)
    }
}

impl LettersArgs {
    fn recipe(&self) -> LettersRecipe {
        let recipe = with(LettersRecipe::default(), LettersRecipe::terms, self.terms);
        with(recipe, LettersRecipe::difficulty, self.batch.difficulty)
    }
}

/// A recipe with the value of a flag, if that was given.
fn with<R, T>(recipe: R, set: fn(R, T) -> R, flag: Option<T>) -> R {
    match flag {
        Some(value) => set(recipe, value),
        None => recipe,
    }
}

fn within(allowed: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    (*allowed.start() as u64..=*allowed.end() as u64).into()
}

fn size(text: &str) -> Result<(usize, usize), String> {
    const MOST: usize = GridRecipe::MAX_SIZE;
    let number = |text: &str| text.trim().parse().ok();
    let halves = text.split_once(['x', 'X', '×']);
    match halves.and_then(|(places, domains)| number(places).zip(number(domains))) {
        Some(size @ (2..=MOST, 1..=MOST)) => Ok(size),
        Some(_) => Err(format!(
            "the themes have 2 to {MOST} places and 1 to {MOST} domains; for more, use --from"
        )),
        None => Err("write the places, `x` and the domains, as in 5x4".to_owned()),
    }
}
