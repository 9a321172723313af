//! `puzzlec generate`.

mod batch;
mod destination;
mod genre;

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use puzzlec::{Difficulty, Generator, Puzzle};

use crate::console::Console;
use crate::exit::{self, Failure, Finished};
use crate::flags::{self, LimitFlags};
use crate::job::Job;
use crate::{input, interrupt};
use genre::Genre;

const EXAMPLES: &str = "\
Examples:
  puzzlec generate grid --size 5x4 --seed 7             Five places and four domains
  puzzlec generate grid --from mine.puzzle              Clues for your own domains
  puzzlec generate grid --difficulty easy --format html > handout.html
  puzzlec generate grid --count 100 --out set           A folder of different puzzles
  puzzlec generate grid --theme station                 Times and fares, as in a printed grid
  puzzlec generate liars --speakers 5 --format text     Knights and knaves, in English
  puzzlec generate letters                              A sum like SEND + MORE = MONEY
  puzzlec generate story --count 100 --format jsonl     Stories like Cheryl's, as a data set";

/// The most puzzles that one call makes.
const MOST_PUZZLES: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    #[command(subcommand)]
    genre: Genre,
}

// How hard the puzzles are to be, how many to make, and how to deliver them.
#[derive(clap::Args)]
struct BatchFlags {
    /// How hard to make it, as `audit` judges that [default: any]
    #[arg(long, value_name = "LEVEL")]
    #[arg(value_parser = flags::one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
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
    let (name, from, flags) = args.genre.common_parts();
    let job = if flags.count > 1 {
        Job::start_silently(&flags.limits)
    } else {
        Job::start(&flags.limits, console)
    };
    let from = from.map(|path| load(path, &job, console));
    let from = from.transpose()?;

    let generator = args.genre.generator(from, job.control.clone());
    let generator = flags.apply(generator.map_err(|errors| console.fail(errors))?);

    interrupt::catch(&job.control);
    let delivered = batch::deliver(&generator, name, flags, &job.control, console);
    // A batch that was stopped by hand has told what it wrote, and has no error to tell.
    interrupt::pass_on();
    delivered.map_err(|errors| console.fail(errors))
}

fn load(path: &Path, job: &Job, console: &Console) -> Result<Puzzle, Failure> {
    let puzzle = input::open(path, job, |puzzle| puzzle);
    let diagnostics = puzzle.check();
    console.show(&diagnostics);
    exit::unless_errors(&diagnostics)?;
    Ok(puzzle)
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
