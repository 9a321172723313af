//! `puzzlec test`.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::exit::{Failure, Finished};
use super::flags::{LimitFlags, WarningFlags};
use super::job::Job;
use super::{input, parallel};
use crate::compile::{Changes, Compiled};
use crate::report::style::{BAD, GOOD, STRONG, paint};
use crate::report::text;
use crate::solve::{self, Outcome};

const EXAMPLES: &str = "\
Examples:
  puzzlec test mine.puzzle
  puzzlec test puzzles                  Every .puzzle file in a folder, and in the folders inside it
  puzzlec test puzzles --timeout 5      Allow five seconds for each file

A file passes when `puzzlec run` would exit 0. The exit status is 0 only if every file passes.";

/// Solve many puzzles, and report each `expect` that fails
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Puzzles, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    warnings: WarningFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

/// A file that does not pass.
struct Failed {
    compiled: Compiled,
    outcome: Outcome,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let files = input::puzzles_under(&args.paths).map_err(|error| console.fail(error))?;
    let (mut passed, mut failed) = (0, 0);
    let spinner = Job::start(
        &LimitFlags {
            timeout: None,
            ..args.limits
        },
        console,
    );
    let tally = |failure: Option<Failed>| match failure {
        None => passed += 1,
        Some(failure) => {
            failed += 1;
            report(&failure, console);
        }
    };
    parallel::in_order(&files, |file| test(file, args), tally);
    drop(spinner);
    console.print(
        &(paint(
            if failed == 0 { GOOD } else { BAD },
            format!("{passed} passed, {failed} failed"),
        ) + "\n"),
    );
    if failed == 0 {
        Ok(())
    } else {
        Err(Failure::Negative)
    }
}

fn test(file: &Path, args: &Args) -> Option<Failed> {
    let job = Job::start_silently(&args.limits);
    let mut compiled = input::compile(file, &Changes::default(), &job.control);
    args.warnings.apply(&mut compiled.diagnostics);
    let mut outcome = if compiled.has_errors() {
        Outcome::default()
    } else {
        solve::solve(&compiled.model, &job.control)
    };
    args.warnings.apply(&mut outcome.diagnostics);
    (!outcome.passes(&compiled.model)).then_some(Failed { compiled, outcome })
}

fn report(Failed { compiled, outcome }: &Failed, console: &Console) {
    let Compiled {
        source,
        model,
        diagnostics,
        ..
    } = compiled;
    console.print(&format!(
        "{} {}\n",
        paint(BAD, "FAILED"),
        paint(STRONG, &source.file().name)
    ));
    console.show(source, diagnostics);
    console.show(source, &outcome.diagnostics);
    let verdict = if compiled.has_errors() {
        String::new()
    } else {
        text::verdict(model, outcome)
    };
    let findings = text::paragraphs([text::breaches(source, model, outcome, &[]), verdict]);
    if !findings.is_empty() {
        console.print(&(findings + "\n"));
    }
}
