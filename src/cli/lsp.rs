//! `puzzlec lsp`.

use super::console::Console;
use super::exit::{Failure, Finished};
use crate::diagnostic::{Code, Problem};
use crate::lsp::{self, Disconnection};

/// Serve an editor, over the Language Server Protocol
///
/// An editor starts this command, and talks to it on standard input and output.
#[derive(clap::Args)]
pub struct Args {
    /// Some editors pass this, and it is the only way of talking that there is
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(_args: &Args, console: &Console) -> Finished {
    match lsp::serve() {
        Ok(Disconnection::AfterShutdown) => Ok(()),
        Ok(Disconnection::Abrupt) => Err(Failure::Negative),
        Err(error) => {
            let error = Problem::new(
                Code::BadOption,
                format!("this is not the Language Server Protocol: {error}"),
            );
            Err(console.fail(error.help(
                "`puzzlec lsp` is for an editor to start; to solve a puzzle, use `puzzlec run`",
            )))
        }
    }
}
