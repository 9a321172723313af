//! Breaking prose and lists into lines.

use unicode_width::UnicodeWidthStr;

use super::{spaces, width};
use crate::diagnostic::printable;
use crate::markup::Inline;

/// The columns that prose is kept within.
const PROSE_WIDTH: usize = 100;
/// The same for a list, leaving room for its commas.
const LIST_WIDTH: usize = 96;
/// The most bytes between brackets that are kept on one line, as those of `cell[1, 2]` are.
const LONGEST_UNBROKEN: usize = 40;

/// Fills lines that will be printed at `margin`, indenting all but the first by `hang`.
pub fn prose(lead: &Inline, text: &str, margin: usize, hang: usize) -> Vec<Inline> {
    let mut lines = Vec::new();
    let mut line = lead.clone();
    let mut column = margin + width(lead);
    for (index, word) in words(&printable(text)).enumerate() {
        if index > 0 && column + 1 + word.width() > PROSE_WIDTH {
            lines.push(line);
            line = spaces(hang).into();
            column = margin + hang;
        } else if index > 0 {
            line = line.text(" ");
            column += 1;
        }
        line = line.text(word);
        column += word.width();
    }
    lines.push(line);
    lines
}

/// Fills lines that will be printed at `margin`, with the items of each under those of the first.
pub fn list(lead: &str, items: &[String], margin: usize) -> Vec<Inline> {
    let mut lines = Vec::new();
    let mut line = Inline::from(lead);
    for (index, item) in items.iter().enumerate() {
        if index > 0 && margin + width(&line) + item.width() > LIST_WIDTH {
            lines.push(line.text(","));
            line = spaces(lead.width()).into();
        } else if index > 0 {
            line = line.text(", ");
        }
        line = line.text(item);
    }
    lines.push(line);
    lines
}

/// The pieces that a line may break between.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut next = 0;
    let mut unbroken_to = 0;
    text.split(move |character: char| {
        next += character.len_utf8();
        if let Some(closing) = closing_bracket(character) {
            let mut ahead = text.bytes().skip(next).take(LONGEST_UNBROKEN);
            let length = ahead.position(|byte| byte == closing);
            unbroken_to = unbroken_to.max(next + length.unwrap_or(0));
        }
        character == ' ' && next > unbroken_to
    })
}

fn closing_bracket(opening: char) -> Option<u8> {
    match opening {
        '(' => Some(b')'),
        '[' => Some(b']'),
        '{' => Some(b'}'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str) -> Vec<String> {
        let lines = prose(&Inline::default(), text, 88, 1);
        lines.iter().map(Inline::plain).collect()
    }

    #[test]
    fn a_line_does_not_break_within_short_brackets() {
        assert_eq!(wrapped("so cell[1, 2] is"), ["so", " cell[1, 2]", " is"]);
        assert_eq!(wrapped("so (cell 1, 2 is"), ["so (cell 1,", " 2 is"]);
    }
}
