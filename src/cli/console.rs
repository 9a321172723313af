//! Standard output and standard error, which every command writes through.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use indicatif::ProgressBar;
use serde::Serialize;

use super::exit::{self, Failure, Finished};
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};
use crate::source::Source;

/// How long the console stays silent before it shows that work is going on.
const PATIENCE: Duration = Duration::from_secs(1);

/// Writing never fails: once standard output is gone, the rest is dropped. No write is buffered, so make them large.
#[derive(Clone)]
pub struct Console {
    colored_stdout: bool,
    colored_stderr: bool,
    state: Arc<Mutex<State>>,
}

struct State {
    /// Why standard output takes no more.
    failure: Option<io::Error>,
    is_muted: bool,
    last_write: Instant,
    spinner: Option<ProgressBar>,
}

impl Console {
    pub fn new(color: ColorChoice) -> Self {
        let state = State {
            failure: None,
            is_muted: false,
            last_write: Instant::now(),
            spinner: None,
        };
        Self {
            colored_stdout: is_colored(&io::stdout(), color),
            colored_stderr: is_colored(&io::stderr(), color),
            state: Arc::new(Mutex::new(state)),
        }
    }

    /// Writes styled text to standard output, without its styles unless colour is wanted there.
    pub fn print(&self, styled: &str) {
        self.output(|| write_styled(io::stdout(), self.colored_stdout, styled));
    }

    /// Writes to standard output byte for byte.
    pub fn write(&self, bytes: impl AsRef<[u8]>) {
        self.output(|| io::stdout().write_all(bytes.as_ref()));
    }

    /// Writes one JSON value, and a line end, to standard output.
    pub fn json(&self, value: &impl Serialize) {
        self.output(|| {
            io::stdout().write_all((serde_json::to_string_pretty(value)? + "\n").as_bytes())
        });
    }

    /// Writes styled text to standard error.
    pub fn note(&self, styled: &str) {
        let state = self.take_turn();
        if !state.is_muted {
            // There is nowhere left to report that standard error has failed.
            let _ = write_styled(io::stderr(), self.colored_stderr, styled);
        }
    }

    /// Shows diagnostics on standard error, and fails if any is an error.
    pub fn diagnose(&self, source: &Source, diagnostics: &[Problem]) -> Finished {
        self.show(source, diagnostics);
        exit::unless_errors(diagnostics)
    }

    /// Shows diagnostics on standard error.
    pub fn show(&self, source: &Source, diagnostics: &[Problem]) {
        for diagnostic in diagnostics {
            self.note(&(diagnostic.render(source) + "\n"));
        }
    }

    /// Shows why work on a puzzle ended early.
    pub fn stopped(&self, source: &Source, stop: Stop) -> Failure {
        self.diagnose(source, &[stop.into()])
            .err()
            .unwrap_or(Failure::Mistake)
    }

    /// Shows an error that is about no place in a puzzle.
    pub fn fail(&self, error: Problem) -> Failure {
        self.stopped(&Source::new("", ""), error.into())
    }

    /// Drops all output, or stops doing so.
    pub fn set_muted(&self, is_muted: bool) {
        self.state().is_muted = is_muted;
    }

    /// Whether the reader has gone, so that there is no point in making more output.
    pub fn is_closed(&self) -> bool {
        self.state().failure.is_some()
    }

    /// Whether standard error is a screen that progress can be drawn on.
    pub fn shows_progress(&self) -> bool {
        io::stderr().is_terminal()
    }

    /// Shows that work is going on, if the console has been silent for a while. The next write removes the sign.
    pub fn spin(&self, message: String) {
        let mut state = self.state();
        if state.last_write.elapsed() >= PATIENCE {
            state
                .spinner
                .get_or_insert_with(ProgressBar::new_spinner)
                .set_message(message);
            state.spinner.iter().for_each(ProgressBar::tick);
        }
    }

    /// Fails if output was lost. A reader that has stopped reading, as `head` does, has lost nothing.
    pub fn finish(&self) -> Finished {
        self.output(|| Ok(()));
        let failure = self
            .state()
            .failure
            .take()
            .filter(|failure| failure.kind() != ErrorKind::BrokenPipe);
        failure.map_or(Ok(()), |failure| {
            Err(self.fail(Problem::new(
                Code::UnwritableFile,
                format!("the output could not be written: {failure}"),
            )))
        })
    }

    fn output(&self, write: impl FnOnce() -> io::Result<()>) {
        let mut state = self.take_turn();
        if state.failure.is_none() && !state.is_muted {
            state.failure = write().and_then(|()| io::stdout().flush()).err();
        }
    }

    /// Clears the spinner, and keeps it and other threads away while the result is held.
    fn take_turn(&self) -> MutexGuard<'_, State> {
        let mut state = self.state();
        state.last_write = Instant::now();
        state
            .spinner
            .take()
            .iter()
            .for_each(ProgressBar::finish_and_clear);
        state
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_colored(stream: &impl RawStream, choice: ColorChoice) -> bool {
    match choice {
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
        _ => choice == ColorChoice::Always,
    }
}

fn write_styled(
    mut stream: impl RawStream + AsLockedWrite,
    colored: bool,
    styled: &str,
) -> io::Result<()> {
    if colored {
        AutoStream::always(stream).write_all(styled.as_bytes())
    } else {
        // Stripped first, since a stripping stream writes each stretch between two styles by itself.
        stream.write_all(anstream::adapter::strip_str(styled).to_string().as_bytes())
    }
}
