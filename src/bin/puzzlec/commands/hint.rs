//! `puzzlec hint`.

use std::path::PathBuf;

use puzzlec::{HintStatus, Puzzle};

use crate::console::Console;
use crate::exit::{self, Failure, Finished};
use crate::flags::{ChangeFlags, Format, LimitFlags};
use crate::job::Job;
use crate::{advice, input};

const EXAMPLES: &str = "\
Examples:
  puzzlec hint einstein.puzzle
  puzzlec hint einstein.puzzle --assume 'milk at 3' --assume 'Norwegian at 1'

Exit status: 0 a hint was given or none is needed, 1 an assumption is wrong or there is no \
solution, 2 a mistake, 3 a limit was reached.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintArgs {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Something that you have found so far
    #[arg(long, value_name = "FACT", allow_hyphen_values = true)]
    assume: Vec<String>,
    /// Print for a person or for a program
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &HintArgs, console: &Console) -> Finished {
    let job = Job::start(&args.limits, console);
    let puzzle = input::open(&args.file, &job, |puzzle| {
        let puzzle = args.changes.apply(puzzle);
        args.assume.iter().fold(puzzle, Puzzle::assume)
    });
    let hinted = puzzle.hint();
    let mut hint = hinted.map_err(|errors| console.fail_as(args.format, errors))?;
    advice::reword(&mut hint.diagnostics);
    match args.format {
        Format::Json => console.json(&hint),
        Format::Text => {
            console.show(&hint.diagnostics);
            console.print(hint.markup());
        }
    }
    match hint.status {
        HintStatus::Step => Ok(()),
        HintStatus::Ended(ending) => exit::after(ending),
        _ => Err(Failure::Negative),
    }
}
