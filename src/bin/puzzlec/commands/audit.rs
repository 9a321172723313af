//! `puzzlec audit`.

use std::path::{Path, PathBuf};

use puzzlec::{Audit, Diagnostic, Inline, Tag};

use crate::console::Console;
use crate::exit::{self, Failure, Finished};
use crate::flags::{ChangeFlags, Format, LimitFlags};
use crate::job::Job;
use crate::{advice, input, parallel};

const EXAMPLES: &str = "\
Examples:
  puzzlec audit mine.puzzle
  puzzlec audit mine.puzzle --without 4    What would losing clue 4 do?
  puzzlec audit puzzles --format json      A line of JSON for each puzzle in a folder";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct AuditArgs {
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

/// An audit, and what was found in reading its file.
struct Audited {
    checked: Vec<Diagnostic>,
    audit: Audit,
}

pub fn run(args: &AuditArgs, console: &Console) -> Finished {
    let files = input::puzzles_under(&args.paths).map_err(|error| console.fail(error))?;
    let mut endings = Vec::new();
    let report = |mut audited: Audited| {
        match args.format {
            Format::Json => {
                advice::reword(&mut audited.audit.diagnostics);
                console.json_line(&audited.audit);
            }
            Format::Text => {
                if !endings.is_empty() {
                    console.write("\n");
                }
                if files.len() > 1 {
                    console.print(Inline::new(
                        Tag::Aside,
                        format!("== {}", audited.audit.file),
                    ));
                }
                show(&audited, console);
            }
        }
        endings.push(judge(&audited.audit));
    };
    parallel::in_order(&files, |file| examine(file, args, console), report);

    // A wrong file or a limit is never hidden behind a plain "no".
    let failures = endings.into_iter().filter_map(Result::err);
    let worst = failures.min_by_key(|&failure| (failure == Failure::Negative, failure));
    worst.map_or(Ok(()), Err)
}

fn examine(file: &Path, args: &AuditArgs, console: &Console) -> Audited {
    let job = Job::start(&args.limits, console);
    let puzzle = input::open(file, &job, |puzzle| args.changes.apply(puzzle));
    Audited {
        checked: puzzle.check(),
        audit: puzzle.audit(),
    }
}

fn show(Audited { checked, audit }: &Audited, console: &Console) {
    console.show(checked);
    console.print(audit.markup());
    let later = &audit.diagnostics[checked.len()..];
    console.show(later.iter().filter(|diagnostic| diagnostic.is_error()));
}

fn judge(audit: &Audit) -> Finished {
    exit::unless_errors(&audit.diagnostics)?;
    exit::yes_if(audit.determined)
}
