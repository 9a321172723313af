//! Writing new files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use crate::diagnostic::{Code, Problem};

/// Writes a new file whole, or leaves none. It never overwrites.
pub fn create(path: &Path, text: &str) -> Result<(), Problem> {
    let fill = |mut file: File| {
        file.write_all(text.as_bytes())
            .or_else(|error| fs::remove_file(path).and(Err(error)))
    };
    File::create_new(path)
        .and_then(fill)
        .map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    let (reason, help) = match error.kind() {
        ErrorKind::AlreadyExists => (
            "already exists".to_owned(),
            "it has been left as it is; choose another name",
        ),
        ErrorKind::NotFound => (
            "is in a folder that does not exist".to_owned(),
            "make the folder first",
        ),
        kind => (
            format!("cannot be written: {kind}"),
            "choose another name or another folder",
        ),
    };
    Problem::new(
        Code::UnwritableFile,
        format!("`{}` {reason}", path.display()),
    )
    .help(help)
}
