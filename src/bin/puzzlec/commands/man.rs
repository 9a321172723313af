//! `puzzlec man`, which is made from the definition of the arguments.

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::Cli;
use crate::console::Console;
use crate::exit::Finished;

const EXAMPLES: &str = "\
Examples:
  puzzlec man | man -l -
  puzzlec man > ~/.local/share/man/man1/puzzlec.1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ManArgs {}

/// Prints one page, with a section for each command, so that there is only one file to install.
pub fn run(console: &Console) -> Finished {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    console.write(roff(&cli) + &sections(&cli));
    Ok(())
}

/// A section for each command under this one.
fn sections(parent: &Command) -> String {
    let mut text = String::new();
    for command in parent.get_subcommands() {
        let name = command.get_bin_name().unwrap_or(command.get_name());
        let page = roff(command).replace("\n.SH ", "\n.SS ");
        let body = &page[page.find(".SS SYNOPSIS").unwrap_or(0)..];
        text += &format!(".SH \"{}\"\n{body}", name.to_uppercase());
        text += &sections(command);
    }
    text
}

/// The page that clap makes for one command, with no references to other pages, and its examples
/// kept in their lines. clap has no setting for either.
fn roff(command: &Command) -> String {
    let mut page = Vec::new();
    let rendered = Man::new(command.clone()).render(&mut page);
    rendered.expect("writing to memory does not fail");
    let page = String::from_utf8_lossy(&page);
    let page = page.replace(".SH EXTRA\nExamples:\n", ".SH EXAMPLES\n.nf\n");

    let unlinked = |line: &str| match line.strip_suffix("(1)") {
        Some(page) => page.replace("\\-", " ") + "\n",
        None => format!("{line}\n"),
    };
    page.lines().map(unlinked).collect()
}
