//! Where generated puzzles go: to standard output, or to files that did not exist.

use std::fs;
use std::path::{Path, PathBuf};

use puzzlec::words::counted;
use puzzlec::{Diagnostic, Diagnostics, Generated, Inline};

use super::{BatchFlags, GenerateFormat};
use crate::console::{Console, compact_json};
use crate::output;

const MOST_ON_A_PAGE: u64 = 500;

pub struct Destination<'a> {
    /// What every file's name starts with.
    stem: String,
    flags: &'a BatchFlags,
    console: &'a Console,
    delivered: u64,
    /// The records of a data set, which go in one file.
    records: String,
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
        let destination = Self {
            stem,
            flags,
            console,
            delivered: 0,
            records: String::new(),
            booklet: Vec::new(),
        };
        match destination.obstacle() {
            Some(error) => Err(error.into()),
            None => Ok(destination),
        }
    }

    fn obstacle(&self) -> Option<Diagnostic> {
        let count = self.flags.count;
        match (&self.flags.out, self.flags.format) {
            (Some(folder), _) => {
                let mut paths = (1..=count).map(|number| self.path(folder, number));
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
            (Some(_), GenerateFormat::Jsonl) => self.records += &written(puzzle, format),
            (Some(folder), _) => {
                if self.delivered == 0 {
                    make_folder(folder)?;
                }
                let path = self.path(folder, self.delivered + 1);
                output::create(&path, &written(puzzle, format))?;
            }
        }
        self.delivered += 1;
        Ok(())
    }

    pub fn close(self) -> Result<(), Diagnostics> {
        if !self.booklet.is_empty() {
            self.console.write(Generated::booklet(&self.booklet));
        }
        if let Some(folder) = &self.flags.out
            && self.delivered > 0
        {
            let mut place = folder.clone();
            if self.flags.format == GenerateFormat::Jsonl {
                place = self.path(folder, 1);
                make_folder(folder)?;
                output::create(&place, &self.records)?;
            }
            let puzzles = counted(self.delivered, "puzzle");
            let wrote = format!("Wrote {puzzles} to {}", place.display());
            self.console.note(Inline::from(wrote));
        }
        Ok(())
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

fn make_folder(folder: &Path) -> Result<(), Diagnostics> {
    fs::create_dir_all(folder).map_err(|error| {
        let name = folder.display();
        let message = format!("the folder `{name}` cannot be made: {}", error.kind());
        let error = Diagnostic::unwritable(message);
        error.with_help("choose another folder").into()
    })
}
