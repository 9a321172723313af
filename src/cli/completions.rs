//! `puzzlec completions`.

use super::console::Console;
use super::exit::Finished;
use crate::diagnostic::{Code, Diagnostic};

/// Print a completion script for a shell
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, console: &Console) -> Finished {
    Err(console.fail(Diagnostic::new(Code::BadOption, "this command is not written yet")))
}

/// Print the manual page
#[derive(clap::Args)]
pub struct ManArgs {}

pub fn man(_args: &ManArgs, console: &Console) -> Finished {
    Err(console.fail(Diagnostic::new(Code::BadOption, "this command is not written yet")))
}
