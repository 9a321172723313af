//! `puzzlec run`.

mod json;
mod text;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use puzzlec::{Activity, Backend, Event, Puzzle, Report};

use crate::console::Console;
use crate::exit::{self, Finished};
use crate::flags::{self, ChangeFlags, Format, LimitFlags, WarningFlags};
use crate::job::Job;
use crate::{input, interrupt, watch};
use json::JsonOutput;
use text::TextOutput;

const EXAMPLES: &str = "\
Examples:
  puzzlec run einstein.puzzle
  puzzlec run einstein.puzzle --without 15 --count     How many solutions are there without clue 15?
  puzzlec run einstein.puzzle --ask 'drink of Dane'    Ask one more question
  puzzlec run cheryl.puzzle --trace                    Follow the story line by line
  puzzlec run sum-and-product.puzzle --set n=1000      Try a larger version

Exit status: 0 solved, 1 no solution or an `expect` fails, 2 a mistake, 3 a limit was reached.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct RunArgs {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Print for a person or for a program
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Count all the solutions
    #[arg(long)]
    count: bool,
    /// List all the solutions, as they are found, and every value of each answer
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    changes: ChangeFlags,
    /// Keep only the solutions in which this is true
    #[arg(long, value_name = "FACT", allow_hyphen_values = true)]
    assume: Vec<String>,
    /// Ask one more question
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    ask: Vec<String>,
    /// Ignore the `expect` lines, as --assume and --without do
    #[arg(long)]
    no_expect: bool,
    /// Show the worlds left after each line of the story
    #[arg(long)]
    trace: bool,
    /// Show the back end, the size of the puzzle, the work done and the time taken
    #[arg(long)]
    stats: bool,
    /// Use this back end, instead of the one that suits the puzzle
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = flags::one_of(Backend::ALL, Backend::name))]
    backend: Option<Backend>,
    /// Run again each time that the file is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    warnings: WarningFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

/// A form in which a report is printed, part by part.
trait RunOutput {
    fn event(&mut self, event: Event);

    fn finish(&mut self, report: Report);
}

pub fn run(args: &RunArgs, console: &Console) -> Finished {
    let once = |job: &Job| match args.format {
        Format::Text => solve(args, job, console, &mut TextOutput::new(console)),
        Format::Json => solve(args, job, console, &mut JsonOutput::new(console)),
    };
    if args.watch {
        watch::watch(&args.file, &args.limits, console, once)
    } else {
        once(&Job::start(&args.limits, console))
    }
}

fn solve(args: &RunArgs, job: &Job, console: &Console, output: &mut dyn RunOutput) -> Finished {
    let puzzle = input::open(&args.file, job, |puzzle| args.apply(puzzle));
    if !args.watch {
        interrupt::catch(&job.control);
    }
    // A list of all the solutions may have no end, so it stops when its reader does.
    let is_abandoned = || args.all && console.is_closed();
    let report = puzzle.solve_with(|event| {
        // Nothing is known yet of a puzzle that was interrupted as it was read.
        if job.control.progress().activity == Activity::Working {
            interrupt::pass_on();
        }
        if is_abandoned() {
            job.control.cancel();
        } else {
            output.event(event);
        }
    });
    if is_abandoned() {
        return Ok(());
    }
    let finished = exit::unless_errors(&report.diagnostics).and(exit::yes_if(report.passes()));
    output.finish(report);
    finished
}

impl RunArgs {
    fn apply(&self, puzzle: Puzzle) -> Puzzle {
        let mut puzzle = self.warnings.apply(self.changes.apply(puzzle));
        puzzle = self.assume.iter().fold(puzzle, Puzzle::assume);
        puzzle = self.ask.iter().fold(puzzle, Puzzle::ask);
        if self.no_expect {
            puzzle = puzzle.no_expect();
        }
        if self.all {
            puzzle = puzzle.all();
        } else if self.count {
            puzzle = puzzle.count();
        }
        if let Some(backend) = self.backend {
            puzzle = puzzle.backend(backend);
        }
        if self.stats {
            puzzle = puzzle.stats(clock);
        }
        // JSON has no place for these, and so is spared their work.
        if self.format == Format::Text {
            puzzle = puzzle.compare();
            if self.trace {
                puzzle = puzzle.trace();
            }
        }
        puzzle
    }
}

fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
