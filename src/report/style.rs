//! The few styles that text reports use. Reports are always styled; the console strips the styles where they are unwanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::diagnostic;

/// Titles and headings.
pub const STRONG: Style = Style::new().bold();
/// Rules, line numbers and asides.
pub const FAINT: Style = Style::new().dimmed();
/// What the reader came for.
pub const ANSWER: Style = AnsiColor::Cyan.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// One line of text in a style. The text may come from a puzzle: it is made [`printable`].
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", printable(text))
}

/// One line of text that is safe to show on a terminal.
pub fn printable(text: impl Display) -> String {
    diagnostic::printable(&text.to_string()).into_owned()
}
