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
    let mut files = Vec::new();
    for entry in fs::read_dir(root().join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    assert!(!files.is_empty(), "no .{extension} files in {folder}");
    files
}

/// The text of a bundled puzzle, such as `einstein`.
pub fn bundled(name: &str) -> String {
    fs::read_to_string(root().join(format!("puzzles/{name}.puzzle"))).unwrap()
}

/// A program, set to start at the top of the repository with nothing in its environment that
/// changes our output.
pub fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS"] {
        command.env_remove(variable);
    }
    command
}

/// The binary with its arguments, for a test that sets more before it is [`finish`]ed or spawned.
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

/// `puzzlec explain -` on the text of a puzzle.
pub fn explain(puzzle: &str, flags: &[&str]) -> Ran {
    piped(&[&["explain", "-"], flags].concat(), puzzle)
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

    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = thread::scope(|scope| {
        // The command is free to end without reading it all.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });

    let stdout = String::from_utf8(output.stdout).unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    let Some(status) = output.status.code() else {
        panic!("{command:?} was killed: {stderr}");
    };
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
        assert!(self.has(text), "no {text:?} in\n{}", self.transcript());
        self
    }

    /// Asserts that some text is on neither.
    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.has(text), "{text:?} in\n{}", self.transcript());
        self
    }

    /// Asserts that nothing was printed that could command a terminal.
    #[track_caller]
    pub fn prints_safely(self) -> Self {
        const RIGHT_TO_LEFT_OVERRIDE: char = '\u{202E}';
        let is_unsafe = |c: char| (c.is_control() && c != '\n') || c == RIGHT_TO_LEFT_OVERRIDE;
        let transcript = self.transcript();
        assert!(!transcript.contains(is_unsafe), "{transcript:?}");
        self
    }

    fn has(&self, text: &str) -> bool {
        self.stdout.contains(text) || self.stderr.contains(text)
    }

    /// Standard output, which must be one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}\n{}", self.transcript()))
    }

    /// Standard output, which must have a JSON value on each line, as one array.
    #[track_caller]
    pub fn json_lines(&self) -> Value {
        let parse = |line| serde_json::from_str::<Value>(line).expect(line);
        self.stdout.lines().map(parse).collect()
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

/// The items of a JSON array.
#[track_caller]
pub fn items(array: &Value) -> &[Value] {
    match array {
        Value::Array(items) => items,
        other => panic!("{other} is not an array"),
    }
}

/// One field of each object in a JSON array.
#[track_caller]
pub fn each<'a>(array: &'a Value, field: &str) -> Vec<&'a Value> {
    items(array).iter().map(|item| &item[field]).collect()
}

/// A text as UTF-16, in one byte order or the other.
pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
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

    pub fn count_files(&self, folder: &str) -> usize {
        fs::read_dir(self.path().join(folder)).unwrap().count()
    }

    /// Runs the binary in this folder.
    pub fn puzzlec(&self, args: &[&str]) -> Ran {
        finish(command(args).current_dir(self.path()), "")
    }

    /// All that a shell command prints in this folder, with the binary on its path.
    #[cfg(unix)]
    pub fn shell(&self, command: &str) -> String {
        let binary_folder = Path::new(BINARY).parent().unwrap().display();
        let path = format!("{binary_folder}:{}", std::env::var("PATH").unwrap());
        let script = format!("exec 2>&1; {command}");

        let mut shell = isolated("sh");
        shell.args(["-c", &script]).env("PATH", path);
        finish(shell.current_dir(self.path()), "").stdout
    }
}
