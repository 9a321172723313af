//! `puzzlec audit`.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::exit::{self, Failure, Finished};
use super::flags::{ChangeFlags, Format, LimitFlags};
use super::job::Job;
use super::{input, parallel};
use crate::author::audit::{Findings, audit};
use crate::compile::Compiled;
use crate::report::author::{audit::text, audit_json::json};
use crate::report::style::{FAINT, paint};

const EXAMPLES: &str = "\
Examples:
  puzzlec audit mine.puzzle
  puzzlec audit mine.puzzle --without 4    What would losing clue 4 do?
  puzzlec audit puzzles --format json      A line of JSON for each puzzle in a folder";

/// Check a puzzle for one answer, spare clues and difficulty
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Puzzles, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print for a person or for a program
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let files = input::puzzles_under(&args.paths).map_err(|error| console.fail(error))?;
    let mut failures = Vec::new();
    let mut shown = 0;
    parallel::in_order(
        &files,
        |file| examine(file, args, console),
        |(puzzle, audit)| {
            if args.format == Format::Json {
                console.write(format!("{}\n", json(&puzzle, &audit)));
            } else {
                if files.len() > 1 {
                    let gap = if shown > 0 { "\n" } else { "" };
                    console.print(&format!(
                        "{gap}{}\n",
                        paint(FAINT, format!("== {}", puzzle.source.file().name))
                    ));
                }
                show(&puzzle, &audit, console);
            }
            shown += 1;
            failures.extend(judge(&puzzle, &audit).err());
        },
    );
    // A wrong file or a limit is never hidden behind a plain "no".
    failures
        .into_iter()
        .min_by_key(|&failure| (failure == Failure::Negative, failure))
        .map_or(Ok(()), Err)
}

fn examine(file: &Path, args: &Args, console: &Console) -> (Compiled, Findings) {
    let job = Job::start(&args.limits, console);
    let puzzle = input::compile(file, &args.changes.changes(), &job.control);
    let audit = if puzzle.has_errors() {
        Findings::default()
    } else {
        audit(&puzzle, &job.control)
    };
    (puzzle, audit)
}

fn show(puzzle: &Compiled, audit: &Findings, console: &Console) {
    console.show(&puzzle.source, &puzzle.diagnostics);
    if !puzzle.has_errors() {
        console.print(&text(puzzle, audit));
    }
    console.show(&puzzle.source, audit.stopped.as_slice());
}

fn judge(puzzle: &Compiled, audit: &Findings) -> Finished {
    exit::unless_errors(&puzzle.diagnostics)?;
    exit::unless_errors(audit.stopped.as_slice())?;
    if audit.is_determined() {
        Ok(())
    } else {
        Err(Failure::Negative)
    }
}
