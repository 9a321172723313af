//! Where generated puzzles go: to standard output, or to files that did not exist.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Format, Order};
use crate::author::MadePuzzle;
use crate::cli::console::Console;
use crate::cli::output;
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};
use crate::prose::counted;
use crate::report::html;
use crate::report::style::printable;

const MOST_ON_A_PAGE: u64 = 500;

pub struct Outlet<'a> {
    /// What every file's name starts with.
    stem: &'a str,
    order: &'a Order,
    console: &'a Console,
    delivered: u64,
    /// The records of a data set, which go in one file.
    records: String,
    /// The puzzles of a handout, which go on one page.
    sheets: Vec<MadePuzzle>,
}

impl<'a> Outlet<'a> {
    /// Fails before any work is done if a file is in the way.
    pub fn open(stem: &'a str, order: &'a Order, console: &'a Console) -> Result<Self, Stop> {
        let outlet = Self {
            stem,
            order,
            console,
            delivered: 0,
            records: String::new(),
            sheets: Vec::new(),
        };
        match &order.out {
            Some(folder) => {
                let mut paths = (1..=order.count).map(|number| outlet.path(folder, number));
                if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
                    let error = Problem::new(
                        Code::UnwritableFile,
                        format!("`{}` already exists", taken.display()),
                    );
                    return Err(error
                        .help("nothing has been written; choose another folder or another seed")
                        .into());
                }
            }
            None if order.count > 1 && order.format == Format::Puzzle => {
                let error = Problem::new(Code::BadOption, "each `.puzzle` needs a file of its own");
                return Err(error
                    .help("name a folder with `--out`, or choose another `--format`")
                    .into());
            }
            None if order.count > MOST_ON_A_PAGE && order.format == Format::Html => {
                let error = Problem::new(
                    Code::BadOption,
                    format!("one page holds at most {MOST_ON_A_PAGE} puzzles"),
                );
                return Err(error
                    .help("name a folder with `--out`, to give each a page of its own")
                    .into());
            }
            None => {}
        }
        Ok(outlet)
    }

    pub fn put(&mut self, text: String, puzzle: MadePuzzle) -> Result<(), Stop> {
        match (&self.order.out, self.order.format) {
            (None, Format::Text) if self.delivered > 0 => self.console.write(format!("\n\n{text}")),
            (None, Format::Html) => self.sheets.push(puzzle),
            (None, _) => self.console.write(text),
            (Some(_), Format::Jsonl) => self.records += &text,
            (Some(folder), _) => self.create(folder, &text)?,
        }
        self.delivered += 1;
        Ok(())
    }

    pub fn close(self) -> Result<(), Stop> {
        if !self.sheets.is_empty() {
            self.console
                .write(html::handout(&self.sheets, !self.order.no_answer));
        }
        if let (Some(folder), 1..) = (&self.order.out, self.delivered) {
            let mut place = folder.clone();
            if self.order.format == Format::Jsonl {
                self.create(folder, &self.records)?;
                place = self.path(folder, 1);
            }
            self.console.note(&format!(
                "Wrote {} to {}\n",
                counted(self.delivered, "puzzle"),
                printable(place.display())
            ));
        }
        Ok(())
    }

    fn create(&self, folder: &Path, text: &str) -> Result<(), Problem> {
        if self.delivered == 0 || self.order.format == Format::Jsonl {
            fs::create_dir_all(folder).map_err(|error| {
                let message = format!(
                    "the folder `{}` cannot be made: {}",
                    folder.display(),
                    error.kind()
                );
                Problem::new(Code::UnwritableFile, message).help("choose another folder")
            })?;
        }
        output::create(&self.path(folder, self.delivered + 1), text)
    }

    fn path(&self, folder: &Path, number: u64) -> PathBuf {
        let (stem, width) = (self.stem, self.order.count.to_string().len());
        let numbered = |extension| format!("{stem}-{number:0width$}.{extension}");
        folder.join(match self.order.format {
            Format::Puzzle => numbered("puzzle"),
            Format::Text => numbered("txt"),
            Format::Html => numbered("html"),
            Format::Jsonl => format!("{stem}.jsonl"),
        })
    }
}
