//! Text from a puzzle or a report, made fit for an editor to show.

use crate::diagnostic::printable;

/// The characters in a line of a pop-up.
pub const LONG: usize = 400;

/// One line without styles, cut short if it has more than `width` characters.
pub fn line(styled: &str, width: usize) -> String {
    let text = anstream::adapter::strip_str(styled).to_string();
    let text = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    match text.char_indices().nth(width) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(&text).to_string(),
    }
}
