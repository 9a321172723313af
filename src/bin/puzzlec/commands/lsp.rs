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
    /// The editor's process. The server ends if that does
    #[arg(long = "clientProcessId", value_name = "ID", hide = true)]
    editor_process: Option<i32>,
}

pub fn run(args: &LspArgs, console: &Console) -> Finished {
    match lsp::serve(args.editor_process).map_err(|error| console.fail(error))? {
        Disconnection::AfterShutdown => Ok(()),
        Disconnection::Abrupt => Err(Failure::Negative),
        Disconnection::NotAnEditor => {
            let message = "this is not the Language Server Protocol";
            let help = "`puzzlec lsp` is for an editor to start; to solve a puzzle, use \
                        `puzzlec run`";
            Err(console.fail(Diagnostic::bad_option(message).with_help(help)))
        }
    }
}
