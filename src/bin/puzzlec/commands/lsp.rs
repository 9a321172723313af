//! `puzzlec lsp`.

use puzzlec::Diagnostic;

use crate::console::Console;
use crate::exit::{Failure, Finished};
use crate::lsp::{self, Disconnection};

#[derive(clap::Args)]
pub struct LspArgs {
    /// Some editors pass this, and it is the only way of talking that there is
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(console: &Console) -> Finished {
    match lsp::serve() {
        Ok(Disconnection::AfterShutdown) => Ok(()),
        Ok(Disconnection::Abrupt) => Err(Failure::Negative),
        Err(error) => {
            let message = format!("this is not the Language Server Protocol: {error}");
            let help = "`puzzlec lsp` is for an editor to start; to solve a puzzle, use \
                        `puzzlec run`";
            Err(console.fail(Diagnostic::bad_option(message).with_help(help)))
        }
    }
}
