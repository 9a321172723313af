//! The few styles that text reports use. Reports are always styled; the console strips the styles where they are unwanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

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

/// One line of text, with a stand-in for each character that could command a terminal or reorder the line.
pub fn printable(text: impl Display) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.to_string();
    if text.contains(is_unsafe) { text.replace('\t', " ").replace(is_unsafe, "\u{fffd}") } else { text }
}
