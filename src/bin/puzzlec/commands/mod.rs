//! The commands. Each is a module with its arguments, whose doc comments are its help, and a `run`.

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
mod run;
mod test;

use clap::Subcommand;

use crate::console::Console;
use crate::exit::Finished;

#[derive(Subcommand)]
pub enum Command {
    Run(run::RunArgs),
    Check(check::CheckArgs),
    Test(test::TestArgs),
    New(new::NewArgs),
    Explain(explain::ExplainArgs),
    Hint(hint::HintArgs),
    Audit(audit::AuditArgs),
    Generate(generate::GenerateArgs),
    Fmt(fmt::FmtArgs),
    Lsp(lsp::LspArgs),
    Completions(completions::CompletionsArgs),
    Man(man::ManArgs),
}

impl Command {
    pub fn run(&self, console: &Console) -> Finished {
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
            Self::Lsp(_) => lsp::run(console),
            Self::Completions(args) => completions::run(args, console),
            Self::Man(_) => man::run(console),
        }
    }
}
