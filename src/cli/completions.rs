//! `puzzlec completions` and `puzzlec man`, both made from the definition of the arguments.

use std::io;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use super::console::Console;
use super::exit::Finished;

const EXAMPLES: &str = "\
Examples:
  puzzlec completions bash > ~/.local/share/bash-completion/completions/puzzlec
  puzzlec completions fish > ~/.config/fish/completions/puzzlec.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  puzzlec man | man -l -
  puzzlec man > ~/.local/share/man/man1/puzzlec.1";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    console.write(script);
    Ok(())
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub struct ManArgs {}

pub fn man(_args: &ManArgs, console: &Console) -> Finished {
    let mut page = Vec::new();
    Man::new(Cli::command()).render(&mut page).expect("writing to memory does not fail");
    console.write(page);
    Ok(())
}
