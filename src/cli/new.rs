//! `puzzlec new`.

use std::path::{self, PathBuf};

use super::bundled::{self, PUZZLES};
use super::console::Console;
use super::exit::Finished;
use super::{input, output};
use crate::diagnostic::{Code, Problem, closest};
use crate::report::style::{STRONG, paint, printable};

const STARTER: &str = include_str!("starter.puzzle");

const EXAMPLES: &str = "\
Examples:
  puzzlec new einstein    Write Einstein's riddle to einstein.puzzle
  puzzlec new mine        Write a small puzzle with comments to mine.puzzle
  puzzlec new --list      Show the names of the examples";

/// Write an example, or a puzzle to start from, to NAME.puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The name of an example, or any other name for a starter
    #[arg(required_unless_present = "list")]
    name: Option<PathBuf>,
    /// List the examples
    #[arg(long, conflicts_with = "name")]
    list: bool,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let Some(name) = &args.name else {
        console.print(&list());
        return Ok(());
    };
    if input::is_stdin(name)
        || name.file_name().is_none()
        || name.to_string_lossy().ends_with(path::is_separator)
    {
        let error = Problem::new(
            Code::BadOption,
            format!("`{}` is not a name for a file", name.display()),
        );
        return Err(console.fail(error.help("give a name, as in `puzzlec new mine`")));
    }
    let path = if input::is_puzzle(name) {
        name.clone()
    } else {
        name.with_added_extension(input::EXTENSION)
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let example = bundled::find(&stem);
    output::create(&path, example.unwrap_or(STARTER)).map_err(|error| console.fail(error))?;
    let (file, word) = (
        printable(path.display()),
        printable(input::shell_word(&path)),
    );
    let what = if example.is_some() {
        "the example"
    } else {
        "a puzzle to start from"
    };
    console.print(&format!(
        "Wrote {what} to {file}. Solve it with: {}\n",
        paint(STRONG, format!("puzzlec run {word}"))
    ));
    if let Some(near) =
        closest(&stem, PUZZLES.iter().map(|&(name, _)| name)).filter(|_| example.is_none())
    {
        console.print(&format!(
            "If you meant the example, use: puzzlec new {near}\n"
        ));
    }
    Ok(())
}

fn list() -> String {
    let width = PUZZLES
        .iter()
        .map(|(name, _)| name.len())
        .max()
        .unwrap_or(0);
    let line = |&(name, text): &(&str, &str)| {
        let title = text.split('"').nth(1).unwrap_or_default();
        format!("{}  {title}\n", paint(STRONG, format!("{name:width$}")))
    };
    PUZZLES.iter().map(line).collect()
}
