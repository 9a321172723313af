//! `puzzlec generate`.

mod batch;
mod destination;

use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use clap::{Subcommand, ValueEnum};
use puzzlec::{ClueKind, Difficulty, Generator, GridRecipe, Puzzle, StoryRecipe, Theme};

use crate::console::Console;
use crate::exit::{self, Failure, Finished};
use crate::flags::{self, LimitFlags};
use crate::input;
use crate::job::Job;

const EXAMPLES: &str = "\
Examples:
  puzzlec generate grid --size 5x4 --seed 7             Five places and four domains
  puzzlec generate grid --from mine.puzzle              Clues for your own domains
  puzzlec generate grid --difficulty easy --format html > handout.html
  puzzlec generate grid --count 100 --out set           A folder of different puzzles
  puzzlec generate story --count 100 --format jsonl     Birthdays like Cheryl's, as a data set";

/// The most puzzles that one call makes.
const MOST_PUZZLES: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    #[command(subcommand)]
    genre: Genre,
}

#[derive(Subcommand)]
enum Genre {
    /// Make a logic grid, like Einstein's riddle
    Grid(GridArgs),
    /// Make a puzzle about knowledge, like Cheryl's birthday
    Story(StoryArgs),
}

#[derive(clap::Args)]
struct GridArgs {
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
    /// How hard to make it, as `audit` judges that [default: any]
    #[arg(long, value_name = "LEVEL")]
    #[arg(value_parser = flags::one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// The kinds of clue to use, parted by commas [default: all that fit]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    #[arg(value_parser = flags::described(ClueKind::ALL, ClueKind::name, ClueKind::description))]
    clues: Vec<ClueKind>,
    #[command(flatten)]
    batch: BatchFlags,
}

#[derive(clap::Args)]
struct StoryArgs {
    /// Fit a new table to the dialogue of this file, in place of Cheryl's
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The number of rows in the table [default: 10, or as many as the file has]
    #[arg(long, value_name = "NUMBER")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(2..=StoryRecipe::MAX_ROWS as u64))]
    rows: Option<usize>,
    #[command(flatten)]
    batch: BatchFlags,
}

// How many puzzles to make, and how to deliver them.
#[derive(clap::Args)]
struct BatchFlags {
    /// The same seed gives the same puzzles [default: a new one, written in the output]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// How many different puzzles to make
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_PUZZLES))]
    count: u64,
    /// Write new files in this folder, in place of standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = GenerateFormat::Puzzle)]
    format: GenerateFormat,
    /// Leave out the `expect` lines, or a handout's answer
    #[arg(long)]
    no_answer: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GenerateFormat {
    /// A .puzzle file
    Puzzle,
    /// A handout in plain English
    Text,
    /// A handout to print, with the answer on a second sheet
    Html,
    /// A line of JSON for each puzzle: source, English, solution and difficulty
    Jsonl,
}

pub fn run(args: &GenerateArgs, console: &Console) -> Finished {
    let (name, from, flags) = match &args.genre {
        Genre::Grid(grid) => ("grid", &grid.from, &grid.batch),
        Genre::Story(story) => ("story", &story.from, &story.batch),
    };
    let job = if flags.count > 1 {
        Job::start_silently(&flags.limits)
    } else {
        Job::start(&flags.limits, console)
    };
    let from = from.as_ref().map(|path| load(path, &job, console));
    let from = from.transpose()?;

    let control = job.control.clone();
    let generator = match &args.genre {
        Genre::Grid(grid) => Generator::grid(grid.recipe(from), control),
        Genre::Story(story) => Generator::story(story.recipe(from), control),
    };
    let generator = flags.apply(generator.map_err(|errors| console.fail(errors))?);
    batch::deliver(&generator, name, flags, &job.control, console)
        .map_err(|errors| console.fail(errors))
}

fn load(path: &Path, job: &Job, console: &Console) -> Result<Puzzle, Failure> {
    let puzzle = input::open(path, job, |puzzle| puzzle);
    let diagnostics = puzzle.check();
    console.show(&diagnostics);
    exit::unless_errors(&diagnostics)?;
    Ok(puzzle)
}

impl GridArgs {
    fn recipe(&self, from: Option<Puzzle>) -> GridRecipe {
        let (places, domains) = self.size;
        let mut recipe = match from {
            Some(puzzle) => GridRecipe::from_puzzle(puzzle),
            None => GridRecipe::new(places, domains, self.theme),
        };
        if let Some(difficulty) = self.difficulty {
            recipe = recipe.difficulty(difficulty);
        }
        recipe.clues(&self.clues)
    }
}

impl StoryArgs {
    fn recipe(&self, from: Option<Puzzle>) -> StoryRecipe {
        let recipe = from.map(StoryRecipe::from_puzzle).unwrap_or_default();
        match self.rows {
            Some(rows) => recipe.rows(rows),
            None => recipe,
        }
    }
}

impl BatchFlags {
    fn apply(&self, mut generator: Generator) -> Generator {
        if self.no_answer {
            generator = generator.no_answer();
        }
        if self.format == GenerateFormat::Jsonl {
            generator = generator.graded();
        }
        generator.seed_label("--seed")
    }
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
