//! The programs that are measured, and the files that they are given.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::Outcome;
use crate::process::Program;

/// clingo's exit statuses when it has searched to the end: with no model, and with some.
const CLINGO_FINISHED: &[i32] = &[20, 30];

/// A path in the repository.
pub fn file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn peer_file(name: &str) -> PathBuf {
    file("tests/bench/peers").join(name)
}

/// The binary to measure, and a folder for what is built and generated on the way.
pub struct Programs {
    binary: PathBuf,
    pub scratch: TempDir,
}

impl Programs {
    pub fn new(binary: PathBuf) -> Outcome<Self> {
        Ok(Self {
            binary,
            scratch: TempDir::new()?,
        })
    }

    pub fn puzzlec(&self, words: &str) -> Program {
        Program::new(&self.binary).words(words)
    }

    /// `run` on a bundled puzzle, for its JSON.
    pub fn run(&self, puzzle: &str, flags: &str) -> Program {
        self.puzzlec("run --format json")
            .words(flags)
            .arg(file(&format!("puzzles/{puzzle}.puzzle")))
    }

    /// Compiles one of the peers that are written in Rust, unless that has been done.
    pub fn rust(&self, name: &str) -> Outcome<Program> {
        let file_name = Path::new(name).with_extension(std::env::consts::EXE_EXTENSION);
        let built = self.scratch.path().join(file_name);
        if !built.exists() {
            Program::new("rustc")
                .words("--edition 2024 -C opt-level=3 -C panic=abort -C strip=symbols -o")
                .arg(&built)
                .arg(peer_file(&format!("{name}.rs")))
                .run()?;
        }
        Ok(Program::new(built))
    }
}

pub fn installed(name: &str) -> Option<Program> {
    Program::new(name).arg("--version").run().ok()?;
    Some(Program::new(name))
}

/// clingo, asked for up to so many models, or with 0 for all of them or the best. It must search
/// to the end.
pub fn clingo(program: &Path, models: u32) -> Option<Program> {
    let clingo = installed("clingo")?.succeeding_with(CLINGO_FINISHED);
    Some(clingo.words(&format!("-n {models}")).arg(program))
}

/// Python, if it has a module. It is run by the interpreter's own path, since a version manager's
/// wrapper would add to its time.
pub fn python(module: &str) -> Option<Program> {
    let mut asking = Program::new("python3")
        .arg("-c")
        .arg(format!("import sys, {module}; print(sys.executable)"))
        .read_by(|path| Some(path.trim().to_owned()));
    let (_, path) = asking.run().ok()?;
    Some(Program::new(path))
}
