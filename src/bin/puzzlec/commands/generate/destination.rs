//! Where generated puzzles go: to standard output, or to files that did not exist.

use std::path::{Path, PathBuf};
use std::{fs, io};

use puzzlec::words::counted;
use puzzlec::{Diagnostic, Diagnostics, Generated, Inline};

use super::{BatchFlags, GenerateFormat};
use crate::console::{Console, compact_json};
use crate::output::{self, RecordFile};

const MOST_ON_A_PAGE: u64 = 500;

pub struct Destination<'a> {
    /// What every file's name starts with.
    stem: String,
    flags: &'a BatchFlags,
    console: &'a Console,
    delivered: u64,
    /// The one file of a data set, once it has a record.
    records: Option<RecordFile>,
    /// The folder was made for these puzzles, and is not left behind if none comes.
    has_made_folder: bool,
    /// The puzzles of a handout, which go on one page.
    booklet: Vec<Generated>,
}

impl<'a> Destination<'a> {
    /// Fails before any work is done if the puzzles would have nowhere to go.
    pub fn open(
        stem: String,
        flags: &'a BatchFlags,
        console: &'a Console,
    ) -> Result<Self, Diagnostics> {
        let mut destination = Self {
            stem,
            flags,
            console,
            delivered: 0,
            records: None,
            has_made_folder: false,
            booklet: Vec::new(),
        };
        if let Some(error) = destination.obstacle() {
            return Err(error.into());
        }
        if let Some(folder) = &flags.out {
            destination.has_made_folder = !folder.exists();
            prepare_folder(folder)?;
        }
        Ok(destination)
    }

    fn obstacle(&self) -> Option<Diagnostic> {
        let count = self.flags.count;
        match (&self.flags.out, self.flags.format) {
            (Some(folder), format) => {
                let files = if format == GenerateFormat::Jsonl {
                    1
                } else {
                    count
                };
                let mut paths = (1..=files).map(|number| self.path(folder, number));
                let taken = paths.find(|path| path.symlink_metadata().is_ok())?;
                let message = format!("`{}` already exists", taken.display());
                let help = "nothing has been written; choose another folder or another seed";
                Some(Diagnostic::unwritable(message).with_help(help))
            }
            (None, GenerateFormat::Puzzle) if count > 1 => {
                let message = "each `.puzzle` needs a file of its own";
                let help = "name a folder with `--out`, or choose another `--format`";
                Some(Diagnostic::bad_option(message).with_help(help))
            }
            (None, GenerateFormat::Html) if count > MOST_ON_A_PAGE => {
                let message = format!("one page holds at most {MOST_ON_A_PAGE} puzzles");
                let help = "name a folder with `--out`, to give each a page of its own";
                Some(Diagnostic::bad_option(message).with_help(help))
            }
            (None, _) => None,
        }
    }

    pub fn put(&mut self, puzzle: Generated) -> Result<(), Diagnostics> {
        let format = self.flags.format;
        match (&self.flags.out, format) {
            (None, GenerateFormat::Html) => self.booklet.push(puzzle),
            (None, _) => {
                if format == GenerateFormat::Text && self.delivered > 0 {
                    self.console.write("\n\n");
                }
                self.console.write(written(puzzle, format));
            }
            (Some(folder), GenerateFormat::Jsonl) => {
                let record = written(puzzle, format);
                match &mut self.records {
                    Some(file) => file.append(&record)?,
                    None => {
                        self.records = Some(RecordFile::create(&self.path(folder, 1), &record)?)
                    }
                }
            }
            (Some(folder), _) => {
                let path = self.path(folder, self.delivered + 1);
                output::create(&path, &written(puzzle, format))?;
            }
        }
        self.delivered += 1;
        Ok(())
    }

    pub fn close(self) {
        if !self.booklet.is_empty() {
            self.console.write(Generated::booklet(&self.booklet));
        }
        let Some(folder) = &self.flags.out else {
            return;
        };
        if self.delivered > 0 {
            let place = match self.records {
                Some(_) => self.path(folder, 1),
                None => folder.clone(),
            };
            let puzzles = counted(self.delivered, "puzzle");
            let wrote = format!("Wrote {puzzles} to {}", place.display());
            self.console.note(Inline::from(wrote));
        } else if self.has_made_folder {
            // This fails, as it should, if anything else has been put there.
            let _ = fs::remove_dir(folder);
        }
    }

    fn path(&self, folder: &Path, number: u64) -> PathBuf {
        let stem = &self.stem;
        let width = self.flags.count.to_string().len();
        let numbered = |extension| format!("{stem}-{number:0width$}.{extension}");
        folder.join(match self.flags.format {
            GenerateFormat::Puzzle => numbered("puzzle"),
            GenerateFormat::Text => numbered("txt"),
            GenerateFormat::Html => numbered("html"),
            GenerateFormat::Jsonl => format!("{stem}.jsonl"),
        })
    }
}

fn written(puzzle: Generated, format: GenerateFormat) -> String {
    match format {
        GenerateFormat::Puzzle => puzzle.source,
        GenerateFormat::Text => puzzle.markup().plain(),
        GenerateFormat::Html => puzzle.page(),
        GenerateFormat::Jsonl => compact_json(&puzzle) + "\n",
    }
}

/// Makes a folder if need be, and sees that a file can be made in it.
fn prepare_folder(folder: &Path) -> Result<(), Diagnostics> {
    let refusal = |fault: &str, error: io::Error| {
        let message = format!(
            "the folder `{}` {fault}: {}",
            folder.display(),
            error.kind()
        );
        Diagnostic::unwritable(message).with_help("choose another folder")
    };
    fs::create_dir_all(folder).map_err(|error| refusal("cannot be made", error))?;
    tempfile::tempfile_in(folder).map_err(|error| refusal("cannot be written in", error))?;
    Ok(())
}
