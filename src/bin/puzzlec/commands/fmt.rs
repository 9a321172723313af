//! `puzzlec fmt`.

use std::path::{Path, PathBuf};

use puzzlec::{Diagnostic, Inline, Puzzle};

use crate::console::Console;
use crate::exit::{Failure, Finished};
use crate::{input, output};

const EXAMPLES: &str = "\
Examples:
  puzzlec fmt einstein.puzzle    Tidy one file in place
  puzzlec fmt --check puzzles    Name the untidy files in a folder, and change none
  puzzlec fmt -                  Tidy standard input to standard output";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct FmtArgs {
    /// Puzzle files, folders of them, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing: name each file that is not tidy, and exit with status 1 if there is one
    #[arg(long)]
    check: bool,
}

pub fn run(args: &FmtArgs, console: &Console) -> Finished {
    let files = input::puzzles_under(&args.paths).map_err(|error| console.fail(error))?;
    let endings = files.iter().map(|path| format_file(path, args, console));
    endings.filter_map(Result::err).max().map_or(Ok(()), Err)
}

fn format_file(path: &Path, args: &FmtArgs, console: &Console) -> Finished {
    let name = input::name(path);
    let original = input::read(path).map_err(|error| console.fail(error))?;
    let puzzle = Puzzle::from_bytes(original.clone()).name(&name);
    let formatted = puzzle.format().map_err(|errors| console.fail(errors))?;

    if input::is_stdin(path) && !args.check {
        // A terminal would not understand the file's own encoding.
        if console.is_on_screen() {
            console.write(&formatted.text);
        } else {
            console.write(formatted.bytes());
        }
    } else if formatted.changed && args.check {
        console.print(Inline::from(format!("{name} is not tidy")));
        return Err(Failure::Negative);
    } else if formatted.changed {
        if let Err(error) = output::replace(path, &original, formatted.bytes()) {
            let message = format!("`{name}` cannot be written: {}", error.kind());
            return Err(console.fail(Diagnostic::unwritable(message)));
        }
        console.print(Inline::from(format!("Tidied {name}")));
    }
    Ok(())
}
