//! The text of a puzzle, and places in it.

mod decode;
mod span;

use std::ops::Index;

pub use decode::{Decoded, Undecodable, decode};
pub use span::Span;

/// The characters that may stand at either end of a name.
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The text of a file, followed by any pieces that were given apart from it, so that one kind of
/// span serves for all.
#[derive(Clone, Debug, Default)]
pub struct Source {
    text: String,
    parts: Vec<SourcePart>,
    line_starts: Vec<usize>,
}

/// A file, or a piece such as an extra fact or question.
#[derive(Clone, Debug)]
pub struct SourcePart {
    pub name: String,
    pub span: Span,
    /// The index of its first line among the lines of all parts.
    first_line: usize,
}

/// A place as people count it: from 1, with columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let mut source = Self::default();
        source.append(name, text);
        source
    }

    /// Adds a part, on a line of its own.
    pub fn append(&mut self, name: &str, text: &str) -> Span {
        if !self.parts.is_empty() {
            self.text.push('\n');
        }
        let start = self.text.len();
        let span = Span::new(start, start + text.len());
        self.text.push_str(text);

        self.parts.push(SourcePart {
            name: name.to_owned(),
            span,
            first_line: self.line_starts.len(),
        });
        self.line_starts
            .extend(line_starts(text).map(|offset| start + offset));
        span
    }

    /// The file itself.
    pub fn file(&self) -> &SourcePart {
        &self.parts[0]
    }

    /// The part that holds an offset.
    pub fn part(&self, offset: usize) -> &SourcePart {
        let has_begun = |part: &SourcePart| part.span.start() <= offset;
        &self.parts[self.parts.partition_point(has_begun) - 1]
    }

    /// The line on which a span starts, counted from 1 within its part.
    pub fn line(&self, span: Span) -> usize {
        self.line_index(span.start()) - self.part(span.start()).first_line + 1
    }

    pub fn location(&self, offset: usize) -> Location {
        let line_start = self.line_starts[self.line_index(offset)];
        Location {
            line: self.line(Span::at(offset)),
            column: self.text[line_start..offset].chars().count() + 1,
        }
    }

    /// The whole line that holds an offset, without its line end.
    pub fn line_span(&self, offset: usize) -> Span {
        self.line_at(self.line_index(offset))
    }

    /// Each line that a span touches, as [`Self::line_span`] gives it.
    pub fn line_spans(&self, span: Span) -> impl Iterator<Item = Span> {
        let first = self.line_index(span.start());
        let last = self.line_index(span.end());
        (first..=last).map(|index| self.line_at(index))
    }

    /// The text of a span as one line, without comments, to quote in a sentence.
    pub fn quote(&self, span: Span) -> String {
        let lines: Vec<&str> = self[span]
            .split(['\n', '\r'])
            .map(|line| without_comment(line).trim())
            .filter(|line| !line.is_empty())
            .collect();
        lines.join(" ")
    }

    fn line_at(&self, index: usize) -> Span {
        let start = self.line_starts[index];
        let next = self.line_starts.get(index + 1).copied();
        let with_line_end = &self.text[start..next.unwrap_or(self.text.len())];
        let line = with_line_end.trim_end_matches(['\n', '\r']);
        Span::new(start, start + line.len())
    }

    fn line_index(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }
}

impl Index<Span> for Source {
    type Output = str;

    fn index(&self, span: Span) -> &str {
        &self.text[span.range()]
    }
}

/// The offset at which each line starts. A line ends in `\n`, `\r\n` or `\r`.
fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    (0..=bytes.len()).filter(|&offset| match bytes[..offset] {
        [] | [.., b'\n'] => true,
        [.., b'\r'] => bytes.get(offset) != Some(&b'\n'),
        _ => false,
    })
}

/// The part of a line before its comment.
pub fn without_comment(line: &str) -> &str {
    let mut in_quotes = false;
    for (offset, character) in line.char_indices() {
        if QUOTES.contains(&character) {
            in_quotes = !in_quotes;
        } else if !in_quotes && (character == '#' || line[offset..].starts_with("//")) {
            return &line[..offset];
        }
    }
    line
}
