//! Calls the binary in a folder of its own, which holds the sample puzzles.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use serde_json::Value;

use crate::samples;

const FILES: [(&str, &str); 13] = [
    ("grid.puzzle", samples::GRID),
    ("story.puzzle", samples::STORY),
    ("pairs.puzzle", samples::PAIRS),
    ("supposition.puzzle", samples::SUPPOSITION),
    ("clash.puzzle", samples::CLASH),
    ("failing.puzzle", samples::FAILING),
    ("misspelt.puzzle", samples::MISSPELT),
    ("warning.puzzle", samples::WARNING),
    ("endless.puzzle", samples::ENDLESS),
    ("intractable.puzzle", samples::INTRACTABLE),
    ("vast.puzzle", samples::VAST),
    ("domains.puzzle", samples::DOMAINS),
    ("dialogue.puzzle", samples::DIALOGUE),
];

pub struct Sandbox {
    folder: PathBuf,
}

/// What a call printed.
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let name = format!("released-{}-{number}", process::id());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let sandbox = Self { folder };
        for (name, text) in FILES {
            sandbox.write(name, text);
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Spaces part the arguments, except between single quotes.
    pub fn command(&self, arguments: &str) -> Command {
        let built = env!("CARGO_BIN_EXE_puzzlec");
        let mut command = Command::new(env::var_os("PUZZLEC_BINARY").unwrap_or(built.into()));
        for (index, part) in arguments.split('\'').enumerate() {
            let is_quoted = index % 2 == 1;
            if is_quoted {
                command.arg(part);
            } else {
                command.args(part.split_whitespace());
            }
        }
        command.current_dir(&self.folder);
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        command
    }

    /// Makes a call with `input` on standard input, and asserts its exit status.
    #[track_caller]
    pub fn pipe(&self, status: i32, arguments: &str, input: &str) -> Printed {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        drop(stdin);

        let output = child.wait_with_output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            output.status.code(),
            Some(status),
            "puzzlec {arguments}\n{stdout}{stderr}"
        );
        Printed { stdout, stderr }
    }

    /// Makes a call, and asserts its exit status.
    #[track_caller]
    pub fn call(&self, status: i32, arguments: &str) -> Printed {
        self.pipe(status, arguments, "")
    }

    /// Asserts that a call succeeds and prints something, and gives that.
    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let stdout = self.call(0, arguments).stdout;
        assert!(!stdout.is_empty(), "puzzlec {arguments} printed nothing");
        stdout
    }

    /// The one object that a call prints with `--format json`.
    #[track_caller]
    pub fn json(&self, status: i32, arguments: &str) -> Value {
        let printed = self.call(status, &format!("{arguments} --format json"));
        assert_eq!(printed.stderr, "", "puzzlec {arguments}");
        serde_json::from_str(&printed.stdout).unwrap()
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}
