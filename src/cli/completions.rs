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
    clap_complete::generate(
        args.shell,
        &mut Cli::command(),
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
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
    console.write(roff(&cli) + &sections(&cli));
    Ok(())
}

/// A section for each command under this one.
fn sections(parent: &Command) -> String {
    let section = |command: &Command| {
        let page = roff(command).replace("\n.SH ", "\n.SS ");
        let body = &page[page.find(".SS SYNOPSIS").unwrap_or(0)..];
        let title = command
            .get_bin_name()
            .unwrap_or(command.get_name())
            .to_uppercase();
        format!(".SH \"{title}\"\n{body}{}", sections(command))
    };
    parent.get_subcommands().map(section).collect()
}

/// The page that clap makes for one command, with no references to other pages, and its examples kept in their lines.
fn roff(command: &Command) -> String {
    let mut page = Vec::new();
    Man::new(command.clone())
        .render(&mut page)
        .expect("writing to memory does not fail");
    let page =
        String::from_utf8_lossy(&page).replace(".SH EXTRA\nExamples:\n", ".SH EXAMPLES\n.nf\n");
    let unlinked = |line: &str| {
        line.strip_suffix("(1)")
            .map_or(line.to_owned(), |page| page.replace("\\-", " "))
            + "\n"
    };
    page.lines().map(unlinked).collect()
}
