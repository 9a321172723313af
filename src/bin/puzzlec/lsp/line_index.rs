//! Between byte offsets and the protocol's positions.

use std::ops::Range;

use super::protocol::{Position, PositionRange};

/// A text, and where its lines start. A line ends with `\n`, `\r\n` or `\r`.
pub struct LineIndex {
    text: String,
    starts: Vec<usize>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let mut starts = vec![0];
        for (at, _) in text.match_indices(['\n', '\r']) {
            if !text[at..].starts_with("\r\n") {
                starts.push(at + 1);
            }
        }
        let text = text.to_owned();
        Self { text, starts }
    }

    pub fn line(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    /// The length of some of the text, in UTF-16 units.
    pub fn length(&self, bytes: Range<usize>) -> usize {
        let text = &self.text[bytes];
        if text.is_ascii() {
            text.len()
        } else {
            text.encode_utf16().count()
        }
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line(offset);
        let character = self.length(self.starts[line]..offset);
        Position { line, character }
    }

    pub fn range(&self, bytes: &Range<usize>) -> PositionRange {
        PositionRange {
            start: self.position(bytes.start),
            end: self.position(bytes.end),
        }
    }

    /// A position past the end of its line, or of the text, is at that end. One inside a character
    /// is before it.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line) else {
            return self.text.len();
        };
        let mut units = 0;
        for (at, character) in self.text[start..].char_indices() {
            units += character.len_utf16();
            if units > position.character || matches!(character, '\n' | '\r') {
                return start + at;
            }
        }
        self.text.len()
    }

    /// The bytes between the ends of a range, whichever comes first.
    pub fn bytes(&self, range: PositionRange) -> Range<usize> {
        let start = self.offset(range.start);
        let end = self.offset(range.end);
        start.min(end)..start.max(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "é🦓x\r\n\rb\n";

    fn at(line: usize, character: usize) -> Position {
        Position { line, character }
    }

    #[test]
    fn positions_count_utf16_units_and_every_kind_of_line_end() {
        let lines = LineIndex::new(TEXT);
        for (offset, position) in [
            (0, at(0, 0)),
            (2, at(0, 1)),
            (6, at(0, 3)),
            (7, at(0, 4)),
            (9, at(1, 0)),
            (11, at(2, 1)),
            (12, at(3, 0)),
        ] {
            assert_eq!(lines.position(offset), position);
            assert_eq!(lines.offset(position), offset);
        }
    }

    #[test]
    fn a_position_that_does_not_exist_is_moved_to_one_that_does() {
        let lines = LineIndex::new(TEXT);
        assert_eq!(lines.offset(at(0, 2)), 2);
        assert_eq!(lines.offset(at(0, usize::MAX)), 7);
        assert_eq!(lines.offset(at(9, 0)), TEXT.len());

        let backwards = PositionRange {
            start: at(1, 0),
            end: at(0, 1),
        };
        assert_eq!(lines.bytes(backwards), 2..9);
    }
}
