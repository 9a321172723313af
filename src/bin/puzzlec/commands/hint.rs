//! `puzzlec hint`.

use std::path::PathBuf;

use puzzlec::{HintStage, HintStatus, Puzzle};

use crate::console::Console;
use crate::exit::{self, Failure, Finished};
use crate::flags::{ChangeFlags, Format, LimitFlags};
use crate::job::Job;
use crate::{advice, input};

const EXAMPLES: &str = "\
Examples:
  puzzlec hint einstein.puzzle
  puzzlec hint einstein.puzzle --stage where          Only where to look
  puzzlec hint einstein.puzzle --assume 'blue at 2'   Go on from what you have found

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
    /// Give away no more than this
    #[arg(long, value_enum, default_value_t = StageFlag::Step)]
    stage: StageFlag,
    /// Print for a person or for a program
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StageFlag {
    /// Where to look
    #[value(alias = "1")]
    Where,
    /// That, and which reasoning to use
    #[value(alias = "2")]
    How,
    /// Those, and the step itself
    #[value(alias = "3")]
    Step,
}

pub fn run(args: &HintArgs, console: &Console) -> Finished {
    let job = Job::start(&args.limits, console);
    let puzzle = input::open(&args.file, &job, |puzzle| {
        let puzzle = args.changes.apply(puzzle);
        args.assume.iter().fold(puzzle, Puzzle::assume)
    });
    let stage = match args.stage {
        StageFlag::Where => HintStage::Where,
        StageFlag::How => HintStage::How,
        StageFlag::Step => HintStage::Step,
    };
    let hinted = puzzle.hint().map(|hint| hint.up_to(stage));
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
