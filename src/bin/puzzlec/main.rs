//! The `puzzlec` command: arguments, files, clocks, threads and the exit status.
//!
//! It is a crate of its own, and so sees only what the library makes public.

mod advice;
mod bundled;
mod commands;
mod console;
mod escape;
mod exit;
mod flags;
mod input;
mod interrupt;
mod job;
mod lsp;
mod output;
mod parallel;
mod starters;
mod status_line;
mod threads;
mod usage;
mod watch;

use std::process::ExitCode;

use clap::{ColorChoice, Parser};

use commands::Command;
use console::Console;
use exit::Finished;
use usage::Usage;

const EXAMPLES: &str = "\
Examples:
  puzzlec new einstein           Write Einstein's riddle to einstein.puzzle
  puzzlec run einstein.puzzle    Find out who owns the fish
  puzzlec help run               See all that `run` can do";

/// Solve, explain and set logic puzzles
#[derive(Parser)]
#[command(name = "puzzlec", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN")]
    #[arg(default_value = "auto", display_order = 900)]
    color: ColorChoice,
}

fn main() -> ExitCode {
    let finished = match Cli::try_parse().map_err(Usage::new) {
        Ok(cli) => with_console(cli.color, |console| {
            let ran = threads::with_deep_stack(|| cli.command.run(console));
            ran.map_err(|error| console.fail(error))?
        }),
        Err(usage) => with_console(usage.color, |console| usage.show(console)),
    };
    interrupt::pass_on();
    exit::code(finished)
}

fn with_console(color: ColorChoice, work: impl FnOnce(&Console) -> Finished) -> Finished {
    let console = Console::new(color);
    let finished = work(&console);
    console.finish().and(finished)
}
