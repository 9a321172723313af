//! Finding and reading puzzle files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::console::Console;
use super::exit::Failure;
use super::job;
use crate::compile::{self, Changes, Compiled};
use crate::control::Control;
use crate::diagnostic::{Code, Problem, closest};
use crate::{limits, source};

pub const EXTENSION: &str = "puzzle";

/// A file of fewer bytes than this is parsed in a moment.
const QUICK_SIZE: u64 = 128 << 10;

/// Compiles a file, or `-`, and shows its diagnostics. Fails if any is an error.
pub fn load(
    path: &Path,
    changes: &Changes,
    control: &Control,
    console: &Console,
) -> Result<Compiled, Failure> {
    let compiled = compile(path, changes, control);
    console.diagnose(&compiled.source, &compiled.diagnostics)?;
    Ok(compiled)
}

/// Compiles a file, or `-`, and shows nothing. A file that cannot be read is an empty one with an error.
pub fn compile(path: &Path, changes: &Changes, control: &Control) -> Compiled {
    if !is_stdin(path)
        && fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < QUICK_SIZE)
    {
        return read_and_compile(path, changes, control);
    }
    // Neither waiting for input nor parsing one long statement can be interrupted.
    let owned = (path.to_owned(), changes.clone(), control.clone());
    job::abandonable(control, move || {
        read_and_compile(&owned.0, &owned.1, &owned.2)
    })
    .unwrap_or_else(|stop| failed(path, stop.into()))
}

fn read_and_compile(path: &Path, changes: &Changes, control: &Control) -> Compiled {
    let name = name(path);
    match read(path)
        .and_then(|bytes| source::decode(&bytes).map_err(|fault| fault.diagnostic(&name)))
    {
        Ok(decoded) => {
            let mut compiled = compile::compile(&name, &decoded.text, changes, control);
            compiled.diagnostics.splice(..0, decoded.warning());
            compiled
        }
        Err(error) => failed(path, error),
    }
}

fn failed(path: &Path, error: Problem) -> Compiled {
    Compiled {
        diagnostics: vec![error],
        ..compile::compile(&name(path), "", &Changes::default(), &Control::default())
    }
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

/// The bytes of a file, or `-`: at most one more than a puzzle may have, so that an endless input ends.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let read_all = |reader: &mut dyn Read| {
        let mut bytes = Vec::with_capacity(8 << 10);
        reader
            .take(limits::FILE_SIZE as u64 + 1)
            .read_to_end(&mut bytes)
            .map(|_| bytes)
    };
    let bytes = if is_stdin(path) {
        read_all(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read_all(&mut file))
    };
    bytes.map_err(|error| unreadable(path, &error))
}

/// Each path that is not a folder, and the `.puzzle` files under each that is, in order of name. Hidden ones are
/// passed over. Fails if a folder cannot be read or holds no puzzle.
pub fn puzzles_under(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Problem> {
    let mut files = Vec::new();
    for path in paths {
        if is_stdin(path) || !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let before = files.len();
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_shown)
        {
            let entry =
                entry.map_err(|error| Problem::new(Code::UnreadableFile, error.to_string()))?;
            if !entry.file_type().is_dir() && is_puzzle(entry.path()) {
                files.push(entry.into_path());
            }
        }
        if files.len() == before {
            return Err(Problem::new(
                Code::UnreadableFile,
                format!("there is no puzzle in `{}`", name(path)),
            )
            .help("the name of a puzzle file ends in `.puzzle`"));
        }
    }
    Ok(files)
}

pub fn is_puzzle(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let name = name(path);
    let unreadable = |message| Problem::new(Code::UnreadableFile, message);
    if path.is_dir() {
        return unreadable(format!("`{name}` is a folder, not a puzzle file")).help(format!(
            "name one file in it, or run them all with `puzzlec test {}`",
            shell_word(path)
        ));
    }
    if error.kind() != ErrorKind::NotFound {
        return unreadable(format!("`{name}` cannot be read: {}", error.kind()));
    }
    unreadable(format!("there is no file called `{name}`")).help(match near_file(path) {
        Some(near) => format!("did you mean `{}`?", near.display()),
        None if is_puzzle(path) => format!(
            "to start it, use `puzzlec new {}`",
            shell_word(&path.with_extension(""))
        ),
        None => format!(
            "to start a puzzle of that name, use `puzzlec new {}`",
            shell_word(path)
        ),
    })
}

/// The puzzle in the same folder whose name is most like this one, if any is close.
fn near_file(path: &Path) -> Option<PathBuf> {
    // An editor may have saved `name.puzzle` as `name.puzzle.txt`, so names are compared up to their first dot.
    let stem = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
    let wanted = path.file_name()?.to_str()?;
    let entries = fs::read_dir(path.with_file_name(".")).ok()?.flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let puzzles = names.filter(|name| name != wanted && name.to_lowercase().contains(".puzzle"));
    let puzzles: BTreeSet<(String, String)> = puzzles.map(|name| (stem(&name), name)).collect();
    let near = closest(&stem(wanted), puzzles.iter().map(|(stem, _)| stem.as_str()))?;
    puzzles
        .iter()
        .find(|(stem, _)| stem == near)
        .map(|(_, name)| path.with_file_name(name))
}
