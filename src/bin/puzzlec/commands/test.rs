//! `puzzlec test`.

use std::path::{Path, PathBuf};

use puzzlec::{Inline, Tag, TestReport};

use crate::console::Console;
use crate::exit::{self, Finished};
use crate::flags::{LimitFlags, WarningFlags};
use crate::job::Job;
use crate::{input, parallel};

const EXAMPLES: &str = "\
Examples:
  puzzlec test mine.puzzle
  puzzlec test puzzles                  Every .puzzle file in a folder, and in the folders inside it
  puzzlec test puzzles --timeout 5      Allow five seconds for each file

A file passes when `puzzlec run` would exit 0. The exit status is 0 only if every file passes.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct TestArgs {
    /// Puzzles, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    warnings: WarningFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &TestArgs, console: &Console) -> Finished {
    let files = input::puzzles_under(&args.paths).map_err(|error| console.fail(error))?;
    let untimed = LimitFlags {
        timeout: None,
        ..args.limits
    };
    let spinner = Job::start(&untimed, console);
    let mut failed = 0;
    let judge = |(name, report): (String, TestReport)| {
        if !report.passes {
            failed += 1;
            show_failure(&name, &report, console);
        }
    };
    parallel::in_order(&files, |file| (input::name(file), test(file, args)), judge);
    drop(spinner);

    let passed = files.len() - failed;
    let tag = if failed == 0 { Tag::Good } else { Tag::Bad };
    console.print(Inline::new(
        tag,
        format!("{passed} passed, {failed} failed"),
    ));
    exit::yes_if(failed == 0)
}

fn test(file: &Path, args: &TestArgs) -> TestReport {
    let job = Job::start_silently(&args.limits);
    input::open(file, &job, |puzzle| args.warnings.apply(puzzle)).test()
}

fn show_failure(name: &str, report: &TestReport, console: &Console) {
    let failed = Inline::new(Tag::Bad, "FAILED");
    console.print(failed.text(" ").with(Tag::Heading, name));
    console.show(&report.diagnostics);
    let findings = report.markup();
    if !findings.is_empty() {
        console.print(findings);
        console.write("\n");
    }
}
