//! Writing files, so that none is ever left half written.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use puzzlec::{Diagnostic, Diagnostics};
use tempfile::NamedTempFile;

/// Writes a new file whole, or leaves none. It never overwrites.
pub fn create(path: &Path, text: &str) -> Result<(), Diagnostics> {
    let fill = |mut file: File| {
        let written = file.write_all(text.as_bytes());
        written.or_else(|error| fs::remove_file(path).and(Err(error)))
    };
    let created = File::create_new(path).and_then(fill);
    created.map_err(|error| uncreated(path, &error).into())
}

fn uncreated(path: &Path, error: &io::Error) -> Diagnostic {
    let because = |reason: &str| Diagnostic::unwritable(format!("`{}` {reason}", path.display()));
    match error.kind() {
        ErrorKind::AlreadyExists => {
            because("already exists").with_help("it has been left as it is; choose another name")
        }
        ErrorKind::NotFound => {
            because("is in a folder that does not exist").with_help("make the folder first")
        }
        kind => because(&format!("cannot be written: {kind}"))
            .with_help("choose another name or another folder"),
    }
}

/// Gives a file new contents in one step, keeping its permissions, its owner and the links to it.
pub fn replace(path: &Path, original: &[u8], contents: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let metadata = fs::metadata(&path)?;
    if !metadata.is_file() {
        return Err(ErrorKind::Unsupported.into());
    }
    // Renaming would get round the file's own permissions.
    if metadata.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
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

/// Gives a new file the owner of an old one, and says whether nothing is lost if it then takes the
/// old one's name.
#[cfg(unix)]
fn can_stand_in(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_stand_in(_new: &File, _old: &Metadata) -> bool {
    true
}
