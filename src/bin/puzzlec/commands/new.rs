//! `puzzlec new`.

use std::path::{self, Path, PathBuf};

use clap::ValueEnum;
use puzzlec::words::closest;
use puzzlec::{Diagnostic, Diagnostics, Inline, Markup, Tag};

use crate::bundled::{self, PUZZLES};
use crate::console::Console;
use crate::exit::Finished;
use crate::starters::Starter;
use crate::{input, output};

const EXAMPLES: &str = "\
Examples:
  puzzlec new einstein             Write Einstein's riddle to einstein.puzzle
  puzzlec new mine                 Write a small logic grid with comments to mine.puzzle
  puzzlec new mine --kind liars    Write a small puzzle about liars instead
  puzzlec new --list               Show the names of the examples";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct NewArgs {
    /// The name of an example, or any other name for a starter
    #[arg(required_unless_present = "list")]
    name: Option<PathBuf>,
    /// The kind of puzzle to start from
    #[arg(long, value_enum, ignore_case = true)]
    kind: Option<Starter>,
    /// List the examples
    #[arg(long, conflicts_with_all = ["name", "kind"])]
    list: bool,
}

pub fn run(args: &NewArgs, console: &Console) -> Finished {
    let Some(name) = &args.name else {
        console.print(list());
        return Ok(());
    };
    let path = file_for(name).map_err(|error| console.fail(error))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let example = bundled::find(&stem).filter(|_| args.kind.is_none());
    let kind = args.kind.or_else(|| Starter::from_str(&stem, true).ok());
    let text = example.unwrap_or(kind.unwrap_or_default().text());
    output::create(&path, text).map_err(|error| console.fail(error))?;

    let what = match example {
        Some(_) => "the example",
        None => "a puzzle to start from",
    };
    let wrote = format!("Wrote {what} to {}. Solve it with: ", path.display());
    let command = format!("puzzlec run {}", input::shell_word(&path));
    console.print(Inline::from(wrote).with(Tag::Heading, command));

    if example.is_none() && kind.is_none() {
        console.print(Inline::from(other_choices(&stem)));
    }
    Ok(())
}

/// What to offer one who has named no example and no kind.
fn other_choices(name: &str) -> String {
    if let Some(near) = closest(name, PUZZLES.iter().map(|&(name, _)| name)) {
        return format!("If you meant the example, use: puzzlec new {near}");
    }
    let kinds = Starter::value_variants().iter();
    let kinds = kinds.filter_map(|kind| Some(kind.to_possible_value()?.get_name().to_owned()));
    let kinds: Vec<String> = kinds.collect();
    format!(
        "It is a logic grid. --kind chooses among: {}",
        kinds.join(", ")
    )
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
