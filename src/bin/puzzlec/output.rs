//! Writing files, so that none is ever left half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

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

/// A new file that grows by whole records, so that it can be read whenever the work stops.
pub struct RecordFile {
    path: PathBuf,
    file: File,
    length: u64,
}

impl RecordFile {
    pub fn create(path: &Path, first_record: &str) -> Result<Self, Diagnostics> {
        create(path, first_record)?;
        let opened = File::options().append(true).open(path);
        Ok(Self {
            path: path.to_owned(),
            file: opened.map_err(|error| uncreated(path, &error))?,
            length: first_record.len() as u64,
        })
    }

    /// Adds all of a record, or none of it.
    pub fn append(&mut self, record: &str) -> Result<(), Diagnostics> {
        let written = self.file.write_all(record.as_bytes());
        let written = written.or_else(|error| self.file.set_len(self.length).and(Err(error)));
        written.map_err(|error| uncreated(&self.path, &error))?;
        self.length += record.len() as u64;
        Ok(())
    }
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

/// Gives a file new contents, in one step if it can. It keeps its permissions, its owner, its
/// extended attributes and the links to it.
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
    let file = File::options().write(true).open(&path)?;

    let mut staged = NamedTempFile::new_in(path.with_file_name("."))?;
    staged.write_all(contents)?;
    staged.as_file().sync_all()?;
    if can_stand_in(staged.as_file(), &file).unwrap_or(false) {
        staged.persist(&path)?;
        return Ok(());
    }
    // Only the file itself will do. The staged copy outlasts a crash in the middle of this.
    fs::write(&path, contents).or_else(|error| fs::write(&path, original).and(Err(error)))
}

/// Makes a new file like an old one, and says whether nothing is lost if it then takes the old
/// one's name.
#[cfg(target_os = "linux")]
fn can_stand_in(new: &File, old: &File) -> io::Result<bool> {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    let metadata = old.metadata()?;
    fchown(new, Some(metadata.uid()), Some(metadata.gid()))?;
    let attributes = extended_attributes(old)?;
    for (name, value) in &attributes {
        new.set_xattr(name, value)?;
    }
    new.set_permissions(metadata.permissions())?;
    // The new file may have been given an ACL by its folder.
    Ok(metadata.nlink() == 1 && extended_attributes(new)? == attributes)
}

/// Other systems keep a file's ACL where it cannot be read as an attribute.
#[cfg(not(target_os = "linux"))]
fn can_stand_in(_new: &File, _old: &File) -> io::Result<bool> {
    Ok(false)
}

/// They include the file's ACL.
#[cfg(target_os = "linux")]
fn extended_attributes(file: &File) -> io::Result<Vec<(std::ffi::OsString, Vec<u8>)>> {
    use xattr::FileExt;

    let names = match file.list_xattr() {
        Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(Vec::new()),
        names => names?,
    };
    let mut attributes = Vec::new();
    for name in names {
        let value = file.get_xattr(&name)?.unwrap_or_default();
        attributes.push((name, value));
    }
    attributes.sort();
    Ok(attributes)
}
