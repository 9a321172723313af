//! `puzzlec new`.

use super::console::Console;
use super::exit::Finished;
use crate::diagnostic::{Code, Diagnostic};

/// New
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, console: &Console) -> Finished {
    Err(console.fail(Diagnostic::new(Code::BadOption, "this command is not written yet")))
}
