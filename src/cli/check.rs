//! `puzzlec check`.

use std::path::PathBuf;

use serde_json::json;

use super::console::Console;
use super::exit::{self, Finished};
use super::flags::{ChangeFlags, Format, LimitFlags, WarningFlags};
use super::input;
use super::job::Job;
use crate::diagnostic::Problem;
use crate::prose::counted;
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  puzzlec check mine.puzzle
  puzzlec check puzzles --deny-warnings      Every puzzle in a folder, strictly
  puzzlec check - --format json              From standard input, for a program";

/// Look for errors and warnings, without solving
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
    warnings: WarningFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let (mut found, mut records) = (Vec::new(), Vec::new());
    let mut report = |source: &Source, diagnostics: Vec<Problem>| {
        match args.format {
            Format::Text => console.show(source, &diagnostics),
            Format::Json => records.extend(
                diagnostics
                    .iter()
                    .map(|diagnostic| diagnostic.record(source)),
            ),
        }
        found.extend(diagnostics);
    };
    let files = input::puzzles_under(&args.paths).unwrap_or_else(|error| {
        report(&Source::new("", ""), vec![error]);
        Vec::new()
    });
    for file in &files {
        let mut compiled = input::compile(
            file,
            &args.changes.changes(),
            &Job::start(&args.limits, console).control,
        );
        args.warnings.apply(&mut compiled.diagnostics);
        report(&compiled.source, compiled.diagnostics);
    }
    match args.format {
        Format::Text => console.print(&summary(files.len(), &found)),
        Format::Json => console.json(&json!({ "diagnostics": records })),
    }
    exit::unless_errors(&found)
}

fn summary(files: usize, diagnostics: &[Problem]) -> String {
    let errors = diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.is_error())
        .count();
    let (errors, warnings) = (
        counted(errors, "error"),
        counted(diagnostics.len() - errors, "warning"),
    );
    format!("{} checked: {errors}, {warnings}\n", counted(files, "file"))
}
