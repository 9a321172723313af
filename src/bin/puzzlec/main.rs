//! The `puzzlec` command: arguments, files, clocks, threads and the exit status.
//!
//! It is a crate of its own, and so sees only what the library makes public.

mod advice;
mod bundled;
mod commands;
mod console;
mod exit;
mod flags;
mod input;
mod interrupt;
mod job;
mod lsp;
mod output;
mod parallel;
mod starters;
mod watch;

use std::process::ExitCode;

use clap::{ColorChoice, Parser};

use commands::Command;
use console::Console;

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
    let cli = Cli::parse();
    let console = Console::new(cli.color);
    let finished = stacker::grow(puzzlec::STACK_SIZE, || cli.command.run(&console));
    exit::code(console.finish().and(finished))
}
