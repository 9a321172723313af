//! `puzzlec run`.

mod json;
mod stopwatch;
mod text;

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::exit::{self, Failure, Finished};
use super::flags::{ChangeFlags, Format, LimitFlags, WarningFlags};
use super::job::Job;
use super::{input, watch};
use crate::compile::{Changes, Compiled};
use crate::control::Control;
use crate::explain::verdict::Review;
use crate::filter::Observer;
use crate::model::World;
use crate::report::review::{self, Reviewed};
use crate::report::stats::Stats;
use crate::solve::{Backend, Extent, Outcome, Solving};
use stopwatch::Stopwatch;

const EXAMPLES: &str = "\
Examples:
  puzzlec run einstein.puzzle
  puzzlec run einstein.puzzle --without 15 --count     How many solutions are there without clue 15?
  puzzlec run einstein.puzzle --ask 'drink of Dane'    Ask one more question
  puzzlec run cheryl.puzzle --trace                    Follow the story line by line
  puzzlec run sum-and-product.puzzle --set n=1000      Try a larger version

Exit status: 0 solved, 1 no solution or an `expect` fails, 2 a mistake, 3 a limit was reached.";

/// Solve a puzzle and answer its questions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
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
    #[arg(long, value_name = "NAME", value_parser = backends())]
    backend: Option<Backend>,
    /// Run again each time that the file is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    warnings: WarningFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

fn backends() -> impl TypedValueParser<Value = Backend> {
    PossibleValuesParser::new(["search", "filter", "symbolic"]).map(|name| match name.as_str() {
        "search" => Backend::Search,
        "filter" => Backend::Filter,
        _ => Backend::Symbolic,
    })
}

pub fn run(args: &Args, console: &Console) -> Finished {
    if args.watch {
        watch::watch(&args.file, &args.limits, console, |job| {
            run_once(args, job, console)
        })
    } else {
        run_once(args, &Job::start(&args.limits, console), console)
    }
}

fn run_once(args: &Args, job: &Job, console: &Console) -> Finished {
    let stopwatch = Stopwatch::start();
    let changes = Changes {
        assume: args.assume.clone(),
        ask: args.ask.clone(),
        ..args.changes.changes()
    };
    let mut compiled = input::compile(&args.file, &changes, &job.control);
    if args.no_expect {
        compiled.model.expects.clear();
    }
    args.warnings.apply(&mut compiled.diagnostics);
    stopwatch.lap("compile");
    let run = Run {
        args,
        compiled: &compiled,
        control: &job.control,
        console,
        stopwatch,
    };
    match args.format {
        Format::Text => text::report(&run),
        Format::Json => json::report(&run),
    }
}

/// What both forms of output need.
struct Run<'a> {
    args: &'a Args,
    compiled: &'a Compiled,
    control: &'a Control,
    console: &'a Console,
    stopwatch: Stopwatch,
}

impl<'a> Run<'a> {
    fn open(&self, observer: &mut dyn Observer) -> Solving<'a> {
        let extent = match (self.args.all, self.args.count) {
            (true, _) => Extent::All,
            (false, true) => Extent::Count,
            (false, false) => Extent::Sample,
        };
        Solving::open(
            &self.compiled.model,
            self.args.backend,
            extent,
            self.control,
            observer,
        )
    }

    /// With `--all`, each solution is shown as it is found, with its number. None if the reader left during that.
    fn solve(
        &self,
        mut solving: Solving,
        mut show: impl FnMut(u64, &World),
    ) -> Option<(Outcome, Option<Review>)> {
        let mut number = 0;
        solving.survey_with(&mut |world| {
            if !self.args.all {
                return ControlFlow::Continue(());
            }
            number += 1;
            show(number, world);
            if self.console.is_closed() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if self.args.all && self.console.is_closed() {
            return None;
        }
        self.stopwatch.lap("solve");
        solving.answer();
        self.stopwatch.lap("answer");
        let reviewed = if self.args.format == Format::Text {
            Reviewed::Everything
        } else {
            Reviewed::Conflicts
        };
        let review = review::of(self.compiled, &mut solving, reviewed, self.control);
        if review.is_some() {
            self.stopwatch.lap("review");
        }
        let mut outcome = solving.finish();
        self.args.warnings.apply(&mut outcome.diagnostics);
        Some((outcome, review))
    }

    fn stats(&self, outcome: &Outcome) -> Option<Stats> {
        self.args
            .stats
            .then(|| Stats::new(&self.compiled.model, outcome, self.stopwatch.laps()))
    }

    fn finish(&self, outcome: &Outcome) -> Finished {
        exit::unless_errors(&self.compiled.diagnostics)?;
        exit::unless_errors(&outcome.diagnostics)?;
        if outcome.passes(&self.compiled.model) {
            Ok(())
        } else {
            Err(Failure::Negative)
        }
    }
}
