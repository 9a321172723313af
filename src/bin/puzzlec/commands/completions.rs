//! `puzzlec completions`, which are made from the definition of the arguments.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::console::Console;
use crate::exit::Finished;

const EXAMPLES: &str = "\
Examples:
  puzzlec completions bash > ~/.local/share/bash-completion/completions/puzzlec
  puzzlec completions fish > ~/.config/fish/completions/puzzlec.fish
  puzzlec completions powershell | Out-String | Invoke-Expression    A line for $PROFILE";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: &CompletionsArgs, console: &Console) -> Finished {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "puzzlec", &mut script);
    console.write(script);
    Ok(())
}
