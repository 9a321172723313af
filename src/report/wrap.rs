//! Breaking a paragraph into lines.

use unicode_width::UnicodeWidthStr;

use super::style::printable;

/// The columns that a line is kept within.
const WIDTH: usize = 100;
/// The most bytes between brackets that are kept on one line, as those of `cell[1, 2]` are.
const LONGEST_UNBROKEN: usize = 40;

/// Text made [`printable`], to be written from `column` on, with each later line indented to `margin`.
pub fn wrap(text: &str, mut column: usize, margin: usize) -> String {
    let mut lines = String::new();
    for (index, word) in words(&printable(text)).enumerate() {
        if index > 0 && column + 1 + word.width() > WIDTH {
            lines += &format!("\n{:margin$}", "");
            column = margin;
        } else if index > 0 {
            lines.push(' ');
            column += 1;
        }
        lines += word;
        column += word.width();
    }
    lines
}

/// The pieces that a line may break between.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let (mut next, mut unbroken_to) = (0, 0);
    text.split(move |character: char| {
        next += character.len_utf8();
        if let Some(kind) = "([{".find(character) {
            let length = text
                .bytes()
                .skip(next)
                .take(LONGEST_UNBROKEN)
                .position(|byte| byte == b")]}"[kind]);
            unbroken_to = unbroken_to.max(next + length.unwrap_or(0));
        }
        character == ' ' && next > unbroken_to
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_does_not_break_within_short_brackets() {
        assert_eq!(wrap("so cell[1, 2] is 3", 88, 2), "so\n  cell[1, 2] is 3");
        assert_eq!(wrap("so (cell 1, 2 is 3", 88, 2), "so (cell 1,\n  2 is 3");
    }
}
