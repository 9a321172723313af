//! Finding and reading puzzle files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use puzzlec::words::closest;
use puzzlec::{Diagnostic, Diagnostics, Puzzle};
use walkdir::{DirEntry, WalkDir};

use crate::job::Job;
use crate::threads;

pub const EXTENSION: &str = "puzzle";

/// A file of fewer bytes than this is parsed in a moment.
const QUICK_SIZE: u64 = 128 << 10;

/// The puzzle in a file, or `-`, with the changes that `change` makes to it, as part of a job.
/// If the file cannot be read, the puzzle says so to every call.
pub fn open(path: &Path, job: &Job, change: impl Fn(Puzzle) -> Puzzle) -> Puzzle {
    let prepare = |bytes: Result<Vec<u8>, Diagnostics>| {
        let puzzle = bytes.map_or_else(Puzzle::unavailable, Puzzle::from_bytes);
        change(puzzle.name(name(path)).control(job.control.clone()))
    };
    let is_small = |file: fs::Metadata| file.is_file() && file.len() < QUICK_SIZE;
    if !is_stdin(path) && fs::metadata(path).is_ok_and(is_small) {
        return prepare(read(path));
    }

    // Neither waiting for input nor parsing one long statement can be interrupted.
    let stopped = || Err(Diagnostic::stopped().into());
    let owned = path.to_owned();
    let bytes = job.abandonable(threads::shallow(), move || read(&owned));
    let puzzle = prepare(bytes.unwrap_or_else(stopped));
    let checked = job.abandonable(threads::deep(), move || {
        puzzle.check();
        puzzle
    });
    checked.unwrap_or_else(|| prepare(stopped()))
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What reports call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "<stdin>".to_owned()
    } else {
        path.display().to_string()
    }
}

/// A path as it would be typed in a command.
pub fn shell_word(path: &Path) -> String {
    let name = path.display().to_string();
    let is_plain = name
        .chars()
        .all(|character| character.is_alphanumeric() || "/\\._-:".contains(character));
    if is_plain {
        name
    } else {
        format!("\"{name}\"")
    }
}

/// The bytes of a file, or `-`: at most one more than a puzzle may have, so that an endless input
/// ends.
pub fn read(path: &Path) -> Result<Vec<u8>, Diagnostics> {
    let bytes = if is_stdin(path) {
        read_limited(io::stdin())
    } else {
        read_file(path)
    };
    bytes.map_err(|error| unreadable(path, &error).into())
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    File::open(path).and_then(read_limited)
}

fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    let mut reader = reader.take(Puzzle::MAX_BYTES as u64 + 1);
    reader.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Each path that is not a folder, and the puzzles in each that is.
pub fn puzzles_under(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Diagnostics> {
    let mut files = Vec::new();
    for path in paths {
        if is_stdin(path) || !path.is_dir() {
            files.push(path.clone());
        } else {
            files.extend(puzzles_in(path)?);
        }
    }
    Ok(files)
}

/// The `.puzzle` files at any depth, in order of name. Hidden ones are passed over. Fails if there
/// is none.
fn puzzles_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostics> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(is_shown) {
        let entry = entry.map_err(|error| Diagnostic::unreadable(error.to_string()))?;
        if !entry.file_type().is_dir() && is_puzzle(entry.path()) {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        let message = format!("there is no puzzle in `{}`", name(folder));
        let help = "the name of a puzzle file ends in `.puzzle`";
        return Err(Diagnostic::unreadable(message).with_help(help).into());
    }
    Ok(files)
}

pub fn is_puzzle(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    let name = name(path);
    let word = shell_word(path);
    if path.is_dir() {
        let help = format!("name one file in it, or run them all with `puzzlec test {word}`");
        return Diagnostic::unreadable(format!("`{name}` is a folder, not a puzzle file"))
            .with_help(help);
    }
    if error.kind() != ErrorKind::NotFound {
        return Diagnostic::unreadable(format!("`{name}` cannot be read: {}", error.kind()));
    }
    let help = match near_file(path) {
        Some(near) => format!("did you mean `{}`?", near.display()),
        None if is_puzzle(path) => {
            let stem = shell_word(&path.with_extension(""));
            format!("to start it, use `puzzlec new {stem}`")
        }
        None => format!("to start a puzzle of that name, use `puzzlec new {word}`"),
    };
    Diagnostic::unreadable(format!("there is no file called `{name}`")).with_help(help)
}

/// The puzzle in the same folder whose name is most like this one, if any is close.
fn near_file(path: &Path) -> Option<PathBuf> {
    let wanted = path.file_name()?.to_str()?;
    let entries = fs::read_dir(path.with_file_name(".")).ok()?.flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let puzzles: BTreeSet<String> = names
        .filter(|name| name != wanted && name.to_lowercase().contains(".puzzle"))
        .collect();
    let near = closest(stem(wanted), puzzles.iter().map(|name| stem(name)))?;
    let name = puzzles.iter().find(|name| stem(name) == near)?;
    Some(path.with_file_name(name))
}

/// A name up to its first dot, since an editor may have saved `name.puzzle` as `name.puzzle.txt`.
fn stem(name: &str) -> &str {
    name.split('.').next().unwrap_or_default()
}
