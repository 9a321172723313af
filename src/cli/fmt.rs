//! `puzzlec fmt`.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::console::Console;
use super::exit::{Failure, Finished};
use super::input;
use crate::diagnostic::{Code, Problem, printable};
use crate::source::{self, Source, Undecodable};

const EXAMPLES: &str = "\
Examples:
  puzzlec fmt einstein.puzzle    Tidy one file in place
  puzzlec fmt --check puzzles    Name the untidy files in a folder, and change none
  puzzlec fmt -                  Tidy standard input to standard output";

/// Tidy the layout of puzzle files
///
/// Only white space changes, and no line is joined or split. A file with syntax errors is left as it is.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Puzzle files, folders of them, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing: name each file that is not tidy, and exit with status 1 if there is one
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let files = input::puzzles_under(&args.paths).map_err(|error| console.fail(error))?;
    let failures = files
        .iter()
        .filter_map(|path| format_file(path, args.check, console).err());
    failures.max().map_or(Ok(()), Err)
}

fn format_file(path: &Path, check: bool, console: &Console) -> Finished {
    let name = input::name(path);
    let original = input::read(path).map_err(|error| console.fail(error))?;
    let tidy = tidy_bytes(&name, &original, console)?;
    if input::is_stdin(path) && !check {
        console.write(tidy);
    } else if tidy != original && check {
        console.print(&format!("{} is not tidy\n", printable(&name)));
        return Err(Failure::Negative);
    } else if tidy != original {
        replace(path, &original, &tidy).map_err(|error| {
            console.fail(Problem::new(
                Code::UnwritableFile,
                format!("`{name}` cannot be written: {}", error.kind()),
            ))
        })?;
        console.print(&format!("Tidied {}\n", printable(&name)));
    }
    Ok(())
}

/// The tidy form of a file, in the file's own encoding.
fn tidy_bytes(name: &str, bytes: &[u8], console: &Console) -> Result<Vec<u8>, Failure> {
    let decoded = match source::decode(bytes) {
        Ok(decoded) => decoded,
        Err(Undecodable::Empty) => return Ok(bytes.to_vec()),
        Err(fault) => return Err(console.fail(fault.diagnostic(name))),
    };
    let tidy = crate::fmt::format(&decoded.text).map_err(|errors| {
        console
            .diagnose(&Source::new(name, &decoded.text), &errors)
            .err()
            .unwrap_or(Failure::Mistake)
    })?;
    Ok(decoded
        .encoding
        .encode(&tidy)
        .expect("tidying adds only spaces and line ends"))
}

/// Gives a file new contents in one step, keeping its permissions, its owner and the links to it.
fn replace(path: &Path, original: &[u8], contents: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let metadata = fs::metadata(&path)?;
    if !metadata.is_file() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    // Renaming would get round the file's own permissions.
    if metadata.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    File::options().write(true).open(&path)?;

    let mut staged = NamedTempFile::new_in(path.with_file_name("."))?;
    staged.write_all(contents)?;
    staged.as_file().sync_all()?;
    if can_stand_in(staged.as_file(), &metadata) {
        staged.as_file().set_permissions(metadata.permissions())?;
        staged.persist(&path)?;
        return Ok(());
    }
    // Only the file itself will do. The staged copy outlasts a crash in the middle of this.
    fs::write(&path, contents).or_else(|error| fs::write(&path, original).and(Err(error)))
}

/// Gives a new file the owner of an old one, and says whether nothing is lost if it then takes the old one's name.
#[cfg(unix)]
fn can_stand_in(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_stand_in(_new: &File, _old: &Metadata) -> bool {
    true
}
