//! Running the binary, and looking at what it did.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_puzzlec");

/// The top of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files directly in a folder of the repository that have an extension, in order.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    files.sort();
    assert!(!files.is_empty(), "no .{extension} files in {folder}");
    files
}

/// The text of a bundled puzzle, such as `einstein`.
pub fn bundled(name: &str) -> String {
    fs::read_to_string(root().join(format!("puzzles/{name}.puzzle"))).unwrap()
}

/// A program, set to start at the top of the repository with nothing in its environment that changes our output.
pub fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS"] {
        command.env_remove(variable);
    }
    command
}

/// The binary with its arguments, for a test that needs to set more before it is [`finish`]ed or spawned.
pub fn command(args: &[&str]) -> Command {
    let mut command = isolated(BINARY);
    command.args(args);
    command
}

/// Runs the binary at the top of the repository.
pub fn puzzlec(args: &[&str]) -> Ran {
    piped(args, "")
}

/// Runs the binary with something on its standard input.
pub fn piped(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(args), input)
}

/// `puzzlec run -` on the text of a puzzle.
pub fn run(puzzle: &str, flags: &[&str]) -> Ran {
    piped(&[&["run", "-"], flags].concat(), puzzle)
}

/// What `puzzlec run - --format json` prints for the text of a puzzle.
pub fn run_json(puzzle: &str, flags: &[&str]) -> Value {
    run(puzzle, &[&["--format", "json"], flags].concat()).json()
}

/// Runs a command to its end.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // The command is free to end without reading it all.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let (stdout, stderr) = (
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    );
    let status = output
        .status
        .code()
        .unwrap_or_else(|| panic!("{command:?} was killed: {stderr}"));
    Ran {
        status,
        stdout,
        stderr,
    }
}

/// What a command did.
#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n{}", self.transcript());
        self
    }

    /// Asserts that some text is on standard output or standard error.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in\n{}",
            self.transcript()
        );
        self
    }

    /// Standard output, which must be one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}\n{}", self.transcript()))
    }

    /// All of it, for a snapshot.
    pub fn transcript(&self) -> String {
        let stderr = if self.stderr.is_empty() {
            String::new()
        } else {
            format!("--- stderr\n{}", self.stderr)
        };
        format!("{}{stderr}--- exit {}\n", self.stdout, self.status)
    }
}

/// An empty folder to run in, which is removed when it is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file, and any folders that its name needs.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Runs the binary in this folder.
    pub fn puzzlec(&self, args: &[&str]) -> Ran {
        finish(command(args).current_dir(self.path()), "")
    }
}
