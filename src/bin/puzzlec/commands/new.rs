//! `puzzlec new`.

use std::path::{self, Path, PathBuf};

use puzzlec::words::closest;
use puzzlec::{Diagnostic, Diagnostics, Inline, Markup, Tag};

use crate::bundled::{self, PUZZLES};
use crate::console::Console;
use crate::exit::Finished;
use crate::{input, output};

const STARTER: &str = include_str!("starter.puzzle");

const EXAMPLES: &str = "\
Examples:
  puzzlec new einstein    Write Einstein's riddle to einstein.puzzle
  puzzlec new mine        Write a small puzzle with comments to mine.puzzle
  puzzlec new --list      Show the names of the examples";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct NewArgs {
    /// The name of an example, or any other name for a starter
    #[arg(required_unless_present = "list")]
    name: Option<PathBuf>,
    /// List the examples
    #[arg(long, conflicts_with = "name")]
    list: bool,
}

pub fn run(args: &NewArgs, console: &Console) -> Finished {
    let Some(name) = &args.name else {
        console.print(list());
        return Ok(());
    };
    let path = file_for(name).map_err(|error| console.fail(error))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let example = bundled::find(&stem);
    output::create(&path, example.unwrap_or(STARTER)).map_err(|error| console.fail(error))?;

    let what = match example {
        Some(_) => "the example",
        None => "a puzzle to start from",
    };
    let wrote = format!("Wrote {what} to {}. Solve it with: ", path.display());
    let command = format!("puzzlec run {}", input::shell_word(&path));
    console.print(Inline::from(wrote).with(Tag::Heading, command));

    if example.is_none()
        && let Some(near) = closest(&stem, PUZZLES.iter().map(|&(name, _)| name))
    {
        let offer = format!("If you meant the example, use: puzzlec new {near}");
        console.print(Inline::from(offer));
    }
    Ok(())
}

fn file_for(name: &Path) -> Result<PathBuf, Diagnostics> {
    let is_folder =
        name.file_name().is_none() || name.to_string_lossy().ends_with(path::is_separator);
    if is_folder || input::is_stdin(name) {
        let message = format!("`{}` is not a name for a file", name.display());
        let help = "give a name, as in `puzzlec new mine`";
        return Err(Diagnostic::bad_option(message).with_help(help).into());
    }
    Ok(if input::is_puzzle(name) {
        name.to_owned()
    } else {
        name.with_added_extension(input::EXTENSION)
    })
}

fn list() -> Markup {
    let widths = PUZZLES.iter().map(|(name, _)| name.len());
    let width = widths.max().unwrap_or(0);
    let line = |&(name, text): &(&str, &str)| {
        let name = Inline::new(Tag::Heading, format!("{name:width$}"));
        name.text("  ").text(bundled::title(text))
    };
    PUZZLES.iter().map(line).collect()
}
