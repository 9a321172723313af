//! `puzzlec read`.

use std::path::PathBuf;

use crate::console::Console;
use crate::exit::Finished;
use crate::flags::{Format, LimitFlags};
use crate::job::Job;
use crate::{advice, input};

const EXAMPLES: &str = "\
Examples:
  puzzlec read mine.puzzle                  Compare each clue with the printed puzzle
  puzzlec read mine.puzzle --format json    The line and the English of each statement";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReadArgs {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Print for a person or for a program
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &ReadArgs, console: &Console) -> Finished {
    let job = Job::start(&args.limits, console);
    let read = input::open(&args.file, &job, |puzzle| puzzle).read();
    let mut reading = read.map_err(|errors| console.fail_as(args.format, errors))?;
    advice::reword(&mut reading.diagnostics);
    match args.format {
        Format::Json => console.json(&reading),
        Format::Text => {
            console.show(&reading.diagnostics);
            console.print(reading.markup());
        }
    }
    Ok(())
}
