//! Between byte offsets and the protocol's positions, which count lines from 0 and columns in UTF-16 units.

use gen_lsp_types::{Position, Range};

use crate::source::{Source, Span};

/// The length of a text as the protocol counts it.
pub fn length(text: &str) -> u32 {
    (if text.is_ascii() {
        text.len()
    } else {
        text.encode_utf16().count()
    }) as u32
}

pub fn range(source: &Source, span: Span) -> Range {
    let position = |offset| {
        let before = Span::new(source.line_span(offset).start(), offset);
        Position::new(source.line(before) as u32 - 1, length(&source[before]))
    };
    Range::new(position(span.start()), position(span.end()))
}

pub fn span(source: &Source, range: Range) -> Span {
    Span::at(offset(source, range.start)).to(Span::at(offset(source, range.end)))
}

/// A position past the end of its line, or of the text, is at that end. One inside a character is before it.
pub fn offset(source: &Source, position: Position) -> usize {
    let text = &source[source.file().span];
    let next = |line: &Span| {
        let rest = &text[line.end()..];
        (!rest.is_empty())
            .then(|| source.line_span(line.end() + if rest.starts_with("\r\n") { 2 } else { 1 }))
    };
    let Some(line) =
        std::iter::successors(Some(source.line_span(0)), next).nth(position.line as usize)
    else {
        return text.len();
    };
    let mut units = 0;
    let reached = source[line].char_indices().find(|(_, character)| {
        units += character.len_utf16();
        units > position.character as usize
    });
    reached.map_or(line.end(), |(at, _)| line.start() + at)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "é🦓x\r\n\rb\n";

    #[test]
    fn positions_count_utf16_units_and_every_kind_of_line_end() {
        let source = Source::new("", TEXT);
        for (at, line, character) in [
            (0, 0, 0),
            (2, 0, 1),
            (6, 0, 3),
            (7, 0, 4),
            (9, 1, 0),
            (11, 2, 1),
            (12, 3, 0),
        ] {
            assert_eq!(
                range(&source, Span::at(at)).start,
                Position::new(line, character)
            );
            assert_eq!(offset(&source, Position::new(line, character)), at);
        }
    }

    #[test]
    fn a_position_that_does_not_exist_is_moved_to_one_that_does() {
        let source = Source::new("", TEXT);
        assert_eq!(offset(&source, Position::new(0, 2)), 2);
        assert_eq!(offset(&source, Position::new(0, u32::MAX)), 7);
        assert_eq!(offset(&source, Position::new(9, 0)), TEXT.len());
        assert_eq!(
            span(
                &source,
                Range::new(Position::new(1, 0), Position::new(0, 1))
            ),
            Span::new(2, 9)
        );
    }
}
