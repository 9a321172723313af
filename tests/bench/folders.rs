//! The folders of puzzles that the benchmark is given.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Outcome;
use crate::programs::file;

#[derive(Default)]
pub struct Folders {
    /// Each of their puzzles has a clingo program beside it.
    pub grids: Vec<PathBuf>,
    pub corpora: Vec<PathBuf>,
}

impl Folders {
    /// With no grids among the paths, the benchmark's own are used.
    pub fn classify(paths: Vec<PathBuf>) -> Outcome<Self> {
        let has_program = |puzzle: &PathBuf| puzzle.with_extension("lp").exists();
        let mut folders = Self::default();
        for path in paths {
            if puzzles_under(&path)?.iter().all(has_program) {
                folders.grids.push(path);
            } else {
                folders.corpora.push(path);
            }
        }

        if folders.grids.is_empty() {
            folders.grids.push(file("tests/bench/grids"));
        }
        Ok(folders)
    }
}

/// The puzzles at or under a path, of which there must be some.
pub fn puzzles_under(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut puzzles = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|end| end == "puzzle") {
            puzzles.push(path);
        }
    }

    if puzzles.is_empty() {
        return Err(format!("there is no puzzle under {}", folder.display()).into());
    }
    Ok(puzzles)
}

/// What a file or a folder is called in a table.
pub fn name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or(path.as_os_str());
    stem.display().to_string()
}
