//! The line of standard error that a spinner or a progress bar is drawn on. Ctrl-C erases it.

use std::io;
use std::sync::Once;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle, TermLike};
use terminal::Term;

use crate::interrupt;

/// Columns that are left free. On a full line, the terminal's echo of `^C` would move the cursor
/// down, and the wrong line would be erased.
const MARGIN: u16 = "^C^C ".len() as u16;
const DRAWS_PER_SECOND: u8 = 20;

static FIRST_USE: Once = Once::new();

/// Whether standard error is a screen that can be drawn on.
pub fn is_available() -> bool {
    Term::stderr().is_term() && !terminal::is_dumb()
}

/// A bar with so many steps, or a spinner. Its template must have a `wide_` part, to fit the line.
pub fn show(steps: Option<u64>, template: &str) -> ProgressBar {
    FIRST_USE.call_once(interrupt::defer);
    let line = Box::new(StatusLine(Term::buffered_stderr()));
    let target = ProgressDrawTarget::term_like_with_hz(line, DRAWS_PER_SECOND);
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::with_draw_target(steps, target).with_style(style)
}

/// Erases the line, and keeps other threads from drawing it again while the result is held.
pub fn erase() -> io::StderrLock<'static> {
    let lock = io::stderr().lock();
    if FIRST_USE.is_completed() {
        let _ = Term::stderr().clear_line();
    }
    lock
}

/// The terminal, less the margin.
#[derive(Debug)]
struct StatusLine(Term);

impl TermLike for StatusLine {
    fn width(&self) -> u16 {
        self.0.width().saturating_sub(MARGIN).max(1)
    }

    fn move_cursor_up(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_up(lines)
    }

    fn move_cursor_down(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_down(lines)
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_right(columns)
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_left(columns)
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.0.write_line(text)
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.0.write_str(text)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.0.clear_line()
    }

    fn flush(&self) -> io::Result<()> {
        self.0.flush()
    }
}
