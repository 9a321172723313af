//! `puzzlec check`.

use std::path::PathBuf;

use puzzlec::words::counted;
use puzzlec::{Diagnostic, Diagnostics, Inline};

use crate::console::Console;
use crate::exit::{self, Finished};
use crate::flags::{ChangeFlags, Format, LimitFlags, WarningFlags};
use crate::job::Job;
use crate::{advice, input};

const EXAMPLES: &str = "\
Examples:
  puzzlec check mine.puzzle
  puzzlec check puzzles --deny-warnings      Every puzzle in a folder, strictly
  puzzlec check - --format json              From standard input, for a program";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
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

pub fn run(args: &CheckArgs, console: &Console) -> Finished {
    let mut found = Vec::new();
    let mut report = |diagnostics: Vec<Diagnostic>| {
        if args.format == Format::Text {
            console.show(&diagnostics);
        }
        found.extend(diagnostics);
    };
    let files = input::puzzles_under(&args.paths).unwrap_or_else(|error| {
        report(error.diagnostics);
        Vec::new()
    });
    for file in &files {
        let job = Job::start(&args.limits, console);
        let change = |puzzle| args.warnings.apply(args.changes.apply(puzzle));
        report(input::open(file, &job, change).check());
    }

    let finished = exit::unless_errors(&found);
    match args.format {
        Format::Text => console.print(summary(files.len(), &found)),
        Format::Json => {
            advice::reword(&mut found);
            console.json(&Diagnostics::from(found));
        }
    }
    finished
}

fn summary(files: usize, diagnostics: &[Diagnostic]) -> Inline {
    let errors = diagnostics.iter().filter(|each| each.is_error()).count();
    let warnings = counted(diagnostics.len() - errors, "warning");
    let errors = counted(errors, "error");
    let files = counted(files, "file");
    format!("{files} checked: {errors}, {warnings}").into()
}
