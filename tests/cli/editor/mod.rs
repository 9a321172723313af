//! `fmt`, `lsp`, `run --watch`, `completions` and `man`.

mod client;
mod fmt;
mod lsp;
mod shell;
mod watch;

use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// How long to wait for a process before calling it hung.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that is talked to while it runs, and killed when the test ends.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// A puzzle that no back end finishes within a test, since it must count the solutions one by one.
const ENDLESS: &str = "unknown x[1..40] in 1..40
distinct(x), distinct(x[i] + i for i in 1..40), distinct(x[i] - i for i in 1..40)
expect 1000000000000000000 solutions\n";
