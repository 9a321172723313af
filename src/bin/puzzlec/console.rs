//! Standard output and standard error, which every command writes through.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use clap::builder::StyledStr;
use indicatif::ProgressBar;
use puzzlec::{Diagnostic, Diagnostics, Inline, Markup};
use serde::Serialize;

use crate::exit::{self, Failure, Finished};
use crate::flags::Format;
use crate::{advice, escape, status_line};

/// How long the console stays silent before it shows that work is going on.
const PATIENCE: Duration = Duration::from_secs(1);

const CLEAR_SCREEN: &str = "\x1B[2J\x1B[H";

const SERIALISES: &str = "every result of the library has a JSON form";

/// Writing never fails: once standard output is gone, the rest is dropped. No write is buffered, so
/// make them large.
#[derive(Clone)]
pub struct Console {
    colored_stdout: bool,
    colored_stderr: bool,
    is_on_screen: bool,
    state: Arc<Mutex<Terminal>>,
}

struct Terminal {
    /// Why standard output takes no more.
    failure: Option<io::Error>,
    is_muted: bool,
    last_write: Instant,
    spinner: Option<ProgressBar>,
}

impl Console {
    pub fn new(color: ColorChoice) -> Self {
        let state = Terminal {
            failure: None,
            is_muted: false,
            last_write: Instant::now(),
            spinner: None,
        };
        Self {
            colored_stdout: is_colored(&io::stdout(), color),
            colored_stderr: is_colored(&io::stderr(), color),
            is_on_screen: io::stdout().is_terminal(),
            state: Arc::new(Mutex::new(state)),
        }
    }

    /// Writes to standard output, in colour if that is wanted there.
    pub fn print(&self, markup: impl Into<Markup>) {
        let text = render(markup.into(), self.colored_stdout);
        self.output(|| write_rendered(io::stdout(), self.colored_stdout, &text));
    }

    /// The same, for what clap has to say.
    pub fn print_styled(&self, styled: &StyledStr) {
        let text = render_styled(styled, self.colored_stdout);
        self.output(|| write_rendered(io::stdout(), self.colored_stdout, &text));
    }

    /// Writes to standard output: byte for byte to a file or a pipe, and with stand-ins for control
    /// characters to a terminal.
    pub fn write(&self, bytes: impl AsRef<[u8]>) {
        if self.is_on_screen {
            let text = escape::lines(&String::from_utf8_lossy(bytes.as_ref()));
            self.output(|| io::stdout().write_all(text.as_bytes()));
        } else {
            self.output(|| io::stdout().write_all(bytes.as_ref()));
        }
    }

    /// Whether standard output is a terminal.
    pub fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    pub fn clear_screen(&self) {
        if self.is_on_screen {
            self.output(|| io::stdout().write_all(CLEAR_SCREEN.as_bytes()));
        }
    }

    /// Writes one JSON value, indented, to standard output.
    pub fn json(&self, value: &impl Serialize) {
        let text = serde_json::to_string_pretty(value).expect(SERIALISES);
        self.write(escape::json(text) + "\n");
    }

    /// Writes one JSON value, on one line, to standard output.
    pub fn json_line(&self, value: &impl Serialize) {
        self.write(compact_json(value) + "\n");
    }

    /// Writes to standard error.
    pub fn note(&self, markup: impl Into<Markup>) {
        self.note_rendered(&render(markup.into(), self.colored_stderr));
    }

    /// The same, for what clap has to say.
    pub fn note_styled(&self, styled: &StyledStr) {
        self.note_rendered(&render_styled(styled, self.colored_stderr));
    }

    fn note_rendered(&self, text: &str) {
        let state = self.take_turn();
        if !state.is_muted {
            // There is nowhere left to report that standard error has failed.
            let _ = write_rendered(io::stderr(), self.colored_stderr, text);
        }
    }

    /// Shows diagnostics on standard error, with a blank line after each.
    pub fn show<'a>(&self, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) {
        for diagnostic in diagnostics {
            let blank = Inline::default().into();
            self.note(Markup::from_iter([diagnostic.markup(), blank]));
        }
    }

    /// Shows the errors that end a command.
    pub fn fail(&self, errors: impl Into<Diagnostics>) -> Failure {
        self.fail_as(Format::Text, errors.into())
    }

    /// The same, for a command whose JSON is one object even when it fails.
    pub fn fail_as(&self, format: Format, mut errors: Diagnostics) -> Failure {
        advice::reword(&mut errors.diagnostics);
        match format {
            Format::Text => self.show(&errors.diagnostics),
            Format::Json => self.json(&errors),
        }
        let finished = exit::unless_errors(&errors.diagnostics);
        finished.err().unwrap_or(Failure::Mistake)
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
        status_line::is_available()
    }

    /// Shows that work is going on, if the console has been silent for a while. The next write
    /// removes the sign.
    pub fn spin(&self, message: String) {
        let mut state = self.state();
        if state.last_write.elapsed() >= PATIENCE {
            let start = || status_line::show(None, "{spinner} {wide_msg}");
            let spinner = state.spinner.get_or_insert_with(start);
            spinner.set_message(message);
            spinner.tick();
        }
    }

    pub fn stop_spinning(&self) {
        drop(self.take_turn());
    }

    /// Fails if output was lost. A reader that has stopped reading, as `head` does, has lost
    /// nothing.
    pub fn finish(&self) -> Finished {
        self.output(|| Ok(()));
        let failure = self.state().failure.take();
        match failure {
            Some(failure) if failure.kind() != ErrorKind::BrokenPipe => {
                let message = format!("the output could not be written: {failure}");
                Err(self.fail(Diagnostic::unwritable(message)))
            }
            _ => Ok(()),
        }
    }

    fn output(&self, write: impl FnOnce() -> io::Result<()>) {
        let mut state = self.take_turn();
        if state.failure.is_none() && !state.is_muted {
            state.failure = write().and_then(|()| io::stdout().flush()).err();
        }
    }

    /// Clears the spinner, and keeps it and other threads away while the result is held.
    fn take_turn(&self) -> MutexGuard<'_, Terminal> {
        let mut state = self.state();
        state.last_write = Instant::now();
        if let Some(spinner) = state.spinner.take() {
            spinner.finish_and_clear();
        }
        state
    }

    fn state(&self) -> MutexGuard<'_, Terminal> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_colored(stream: &impl RawStream, choice: ColorChoice) -> bool {
    match choice {
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
        _ => choice == ColorChoice::Always,
    }
}

pub fn compact_json(value: &impl Serialize) -> String {
    escape::json(serde_json::to_string(value).expect(SERIALISES))
}

fn render(mut markup: Markup, is_colored: bool) -> String {
    markup.reword(advice::words);
    if is_colored {
        markup.colored()
    } else {
        markup.plain()
    }
}

fn render_styled(styled: &StyledStr, is_colored: bool) -> String {
    if is_colored {
        styled.ansi().to_string()
    } else {
        styled.to_string()
    }
}

fn write_rendered(
    mut stream: impl RawStream + AsLockedWrite,
    is_colored: bool,
    text: &str,
) -> io::Result<()> {
    if is_colored {
        // It turns the colours into calls, on a Windows console that needs that.
        AutoStream::always(stream).write_all(text.as_bytes())
    } else {
        stream.write_all(text.as_bytes())
    }
}
