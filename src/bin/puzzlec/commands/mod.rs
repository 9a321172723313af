//! The commands. Each is a module with its arguments and a `run`. Their doc comments are the help.

mod audit;
mod check;
mod completions;
mod explain;
mod fmt;
mod generate;
mod hint;
mod lsp;
mod man;
mod new;
mod read;
mod run;
mod test;

use clap::Subcommand;

use crate::console::Console;
use crate::exit::Finished;

#[derive(Subcommand)]
pub enum Command {
    /// Solve a puzzle and answer its questions
    Run(run::RunArgs),
    /// Look for errors and warnings, without solving
    Check(check::CheckArgs),
    /// Say in English what each line was taken to mean, without solving
    Read(read::ReadArgs),
    /// Solve many puzzles, and report each `expect` that fails
    Test(test::TestArgs),
    /// Write an example, or a puzzle to start from, to NAME.puzzle
    New(new::NewArgs),
    /// Solve a puzzle step by step, in plain English
    Explain(explain::ExplainArgs),
    /// Give the next step, without giving the answer away
    Hint(hint::HintArgs),
    /// Check a puzzle for one answer, spare clues and difficulty
    Audit(audit::AuditArgs),
    /// Make new puzzles, each with one solution and no spare clue
    Generate(generate::GenerateArgs),
    /// Tidy the layout of puzzle files
    ///
    /// Only white space changes, and no line is joined or split. A file with syntax errors is left
    /// as it is.
    Fmt(fmt::FmtArgs),
    /// Serve an editor, over the Language Server Protocol
    ///
    /// An editor starts this command, and talks to it on standard input and output.
    Lsp(lsp::LspArgs),
    /// Print a completion script for a shell
    Completions(completions::CompletionsArgs),
    /// Print the manual page
    Man(man::ManArgs),
}

impl Command {
    pub fn run(&self, console: &Console) -> Finished {
        match self {
            Self::Run(args) => run::run(args, console),
            Self::Check(args) => check::run(args, console),
            Self::Read(args) => read::run(args, console),
            Self::Test(args) => test::run(args, console),
            Self::New(args) => new::run(args, console),
            Self::Explain(args) => explain::run(args, console),
            Self::Hint(args) => hint::run(args, console),
            Self::Audit(args) => audit::run(args, console),
            Self::Generate(args) => generate::run(args, console),
            Self::Fmt(args) => fmt::run(args, console),
            Self::Lsp(args) => lsp::run(args, console),
            Self::Completions(args) => completions::run(args, console),
            Self::Man(_) => man::run(console),
        }
    }
}
