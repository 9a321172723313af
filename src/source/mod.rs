//! The text of a puzzle, and places in it.

mod decode;
mod span;

use std::ops::Index;

pub use decode::{Decoded, Undecodable, decode};
pub use span::Span;

/// The text of a file, followed by any pieces given on the command line, so that one kind of span serves for all.
#[derive(Clone, Debug, Default)]
pub struct Source {
    text: String,
    parts: Vec<Part>,
    line_starts: Vec<usize>,
}

/// A file, or a piece such as the text after `--assume`.
#[derive(Clone, Debug)]
pub struct Part {
    pub name: String,
    pub span: Span,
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
        let span = Span::new(self.text.len(), self.text.len() + text.len());
        self.parts.push(Part {
            name: name.to_owned(),
            span,
            first_line: self.line_starts.len(),
        });
        self.text.push_str(text);
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        self.line_starts.push(span.start());
        self.line_starts.extend(
            (0..bytes.len())
                .filter(ends_line)
                .map(|at| span.start() + at + 1),
        );
        span
    }

    /// The file itself.
    pub fn file(&self) -> &Part {
        &self.parts[0]
    }

    pub fn part(&self, offset: usize) -> &Part {
        &self.parts[self
            .parts
            .partition_point(|part| part.span.start() <= offset)
            - 1]
    }

    /// The line on which a span starts.
    pub fn line(&self, span: Span) -> usize {
        self.line_index(span.start()) - self.part(span.start()).first_line + 1
    }

    pub fn location(&self, offset: usize) -> Location {
        let before = &self.text[self.line_starts[self.line_index(offset)]..offset];
        Location {
            line: self.line(Span::at(offset)),
            column: before.chars().count() + 1,
        }
    }

    /// The whole line that holds an offset, without its line end.
    pub fn line_span(&self, offset: usize) -> Span {
        self.line_at(self.line_index(offset))
    }

    /// Each line that a span touches, as [`Self::line_span`] gives it.
    pub fn line_spans(&self, span: Span) -> impl Iterator<Item = Span> {
        (self.line_index(span.start())..=self.line_index(span.end()))
            .map(|index| self.line_at(index))
    }

    /// The characters that end the file's lines.
    pub fn line_end(&self) -> &str {
        self.line_starts
            .get(1)
            .map_or("\n", |&second| &self.text[self.line_at(0).end()..second])
    }

    /// The text of a span as one line, without comments, to quote in a sentence.
    pub fn quote(&self, span: Span) -> String {
        let lines = self[span]
            .split(['\n', '\r'])
            .map(|line| without_comment(line).trim());
        lines
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn line_at(&self, index: usize) -> Span {
        let (start, next) = (
            self.line_starts[index],
            self.line_starts
                .get(index + 1)
                .map_or(self.text.len(), |&at| at),
        );
        Span::new(
            start,
            start + self.text[start..next].trim_end_matches(['\n', '\r']).len(),
        )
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

/// The part of a line before its comment.
pub fn without_comment(line: &str) -> &str {
    let mut quoted = false;
    for (at, character) in line.char_indices() {
        match character {
            '"' | '“' | '”' | '„' => quoted = !quoted,
            '#' | '/' if !quoted && (character == '#' || line[at..].starts_with("//")) => {
                return &line[..at];
            }
            _ => {}
        }
    }
    line
}
