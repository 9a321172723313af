//! `puzzlec generate`.

mod batch;
mod outlet;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Subcommand, ValueEnum};

use super::console::Console;
use super::exit::Finished;
use super::flags::LimitFlags;
use super::input;
use super::job::Job;
use crate::author::Maker;
use crate::author::grid::{ClueKind, GridMaker, LARGEST, Theme, Wishes};
use crate::author::story::{MOST_ROWS, StoryMaker};
use crate::compile::{Changes, Compiled};
use crate::control::{Control, Stop};
use crate::explain::deduce::Difficulty;

const EXAMPLES: &str = "\
Examples:
  puzzlec generate grid --size 5x4 --seed 7             Five places and four domains
  puzzlec generate grid --from mine.puzzle              Clues for your own domains
  puzzlec generate grid --difficulty easy --format html > handout.html
  puzzlec generate grid --count 100 --out set           A folder of different puzzles
  puzzlec generate story --count 100 --format jsonl     Birthdays like Cheryl's, as a data set";

/// The most puzzles that one call makes.
const MOST_PUZZLES: u64 = 1_000_000;

/// Make new puzzles, each with one solution and no spare clue
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    sort: Sort,
}

#[derive(Subcommand)]
enum Sort {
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
    #[arg(long, value_enum)]
    theme: Option<Theme>,
    /// Add clues to the grid that this file declares
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "theme"])]
    from: Option<PathBuf>,
    /// How hard to make it, as `audit` judges that [default: any]
    #[arg(long, value_name = "LEVEL", value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// The kinds of clue to use, parted by commas [default: all that fit]
    #[arg(long, value_enum, value_name = "KINDS", value_delimiter = ',')]
    clues: Vec<ClueKind>,
    #[command(flatten)]
    order: Order,
}

#[derive(clap::Args)]
struct StoryArgs {
    /// Fit a new table to the dialogue of this file, in place of Cheryl's
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The number of rows in the table [default: 10, or as many as the file has]
    #[arg(long, value_name = "NUMBER", value_parser = RangedU64ValueParser::<usize>::from(2..=MOST_ROWS as u64))]
    rows: Option<usize>,
    #[command(flatten)]
    order: Order,
}

// How many puzzles to make, and how to deliver them.
#[derive(clap::Args)]
struct Order {
    /// The same seed gives the same puzzles [default: a new one, written in the output]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// How many different puzzles to make
    #[arg(long, value_name = "NUMBER", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=MOST_PUZZLES))]
    count: u64,
    /// Write new files in this folder, in place of standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Puzzle)]
    format: Format,
    /// Leave out the `expect` lines, or a handout's answer
    #[arg(long)]
    no_answer: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A .puzzle file
    Puzzle,
    /// A handout in plain English
    Text,
    /// A handout to print, with the answer on a second sheet
    Html,
    /// A line of JSON for each puzzle: source, English, solution and difficulty
    Jsonl,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let (name, from, order) = match &args.sort {
        Sort::Grid(grid) => ("grid", &grid.from, &grid.order),
        Sort::Story(story) => ("story", &story.from, &story.order),
    };
    let job = if order.count > 1 {
        Job::start_silently(&order.limits)
    } else {
        Job::start(&order.limits, console)
    };
    let file = from
        .as_ref()
        .map(|path| input::load(path, &Changes::default(), &job.control, console))
        .transpose()?;
    let made = maker(&args.sort, file.as_ref(), &job.control)
        .and_then(|maker| batch::deliver(&*maker, name, order, &job.control, console));
    made.map_err(|stop| match &file {
        Some(file) => console.stopped(&file.source, stop),
        None => console.fail(stop.into()),
    })
}

fn maker(sort: &Sort, file: Option<&Compiled>, control: &Control) -> Result<Box<dyn Maker>, Stop> {
    Ok(match (sort, file) {
        (Sort::Grid(grid), _) => {
            let wishes = Wishes {
                kinds: grid.clues.clone(),
                difficulty: grid.difficulty,
            };
            Box::new(match file {
                Some(file) => GridMaker::from_file(file, wishes, control)?,
                None => GridMaker::themed(grid.theme, grid.size.0, grid.size.1, wishes),
            })
        }
        (Sort::Story(story), Some(file)) => {
            Box::new(StoryMaker::from_file(file, story.rows, control)?)
        }
        (Sort::Story(story), None) => Box::new(StoryMaker::cheryl(story.rows, control)?),
    })
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let numbers = text
        .split_once(['x', 'X', '×'])
        .and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()));
    match numbers {
        Some(size @ (2..=LARGEST, 1..=LARGEST)) => Ok(size),
        Some(_) => Err(format!(
            "the themes have 2 to {LARGEST} places and 1 to {LARGEST} domains; for more, use --from"
        )),
        None => Err("write the places, `x` and the domains, as in 5x4".to_owned()),
    }
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard", "expert"]).map(|name| {
        match name.as_str() {
            "easy" => Difficulty::Easy,
            "medium" => Difficulty::Medium,
            "hard" => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    })
}
