//! The command line: arguments, files, clocks, threads and the exit status.
//!
//! Each command is a module with a clap `Args`, whose doc comment is its help, and a `run` function.

pub mod advice;
mod audit;
mod bundled;
mod check;
mod completions;
mod console;
mod exit;
mod explain;
mod flags;
mod fmt;
mod generate;
mod hint;
mod input;
mod job;
mod lsp;
mod new;
mod output;
mod parallel;
mod run;
mod test;
mod watch;

use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};

use crate::limits;
use console::Console;
use exit::Finished;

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
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 900
    )]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Check(check::Args),
    Test(test::Args),
    New(new::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Audit(audit::Args),
    Generate(generate::Args),
    Fmt(fmt::Args),
    Lsp(lsp::Args),
    Completions(completions::Args),
    Man(completions::ManArgs),
}

impl Command {
    fn run(&self, console: &Console) -> Finished {
        match self {
            Self::Run(args) => run::run(args, console),
            Self::Check(args) => check::run(args, console),
            Self::Test(args) => test::run(args, console),
            Self::New(args) => new::run(args, console),
            Self::Explain(args) => explain::run(args, console),
            Self::Hint(args) => hint::run(args, console),
            Self::Audit(args) => audit::run(args, console),
            Self::Generate(args) => generate::run(args, console),
            Self::Fmt(args) => fmt::run(args, console),
            Self::Lsp(args) => lsp::run(args, console),
            Self::Completions(args) => completions::run(args, console),
            Self::Man(args) => completions::man(args, console),
        }
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let console = Console::new(cli.color);
    let finished = limits::with_deep_stack(|| cli.command.run(&console));
    exit::code(console.finish().and(finished))
}
