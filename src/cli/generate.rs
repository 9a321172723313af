//! `puzzlec generate`.

use super::console::Console;
use super::exit::Finished;
use crate::diagnostic::{Code, Diagnostic};

/// Make a new puzzle
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, console: &Console) -> Finished {
    Err(console.fail(Diagnostic::new(Code::BadOption, "this command is not written yet")))
}
