//! `puzzlec completions` and `puzzlec man`, both made from the definition of the arguments.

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

/// Prints one page, with a section for each command, so that there is only one file to install.
pub fn man(_args: &ManArgs, console: &Console) -> Finished {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    // clap refers to a page of its own for each command.
    let mut page = roff(&cli).replace("puzzlec\\-", "").replace("(1)\n", "\n");
    for command in cli.get_subcommands() {
        let own_page = roff(command).replace("\n.SH ", "\n.SS ");
        let body = &own_page[own_page.find(".SS SYNOPSIS").unwrap_or(0)..];
        page += &format!(".SH \"PUZZLEC {}\"\n{body}", command.get_name().to_uppercase());
    }
    console.write(page);
    Ok(())
}

fn roff(command: &Command) -> String {
    let mut page = Vec::new();
    Man::new(command.clone()).render(&mut page).expect("writing to memory does not fail");
    // Examples keep their lines.
    String::from_utf8_lossy(&page).replace(".SH EXTRA\nExamples:\n", ".SH EXAMPLES\n.nf\n")
}
