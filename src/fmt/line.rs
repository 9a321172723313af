//! A file as lines of tokens, each with a gap before it.

use unicode_width::UnicodeWidthStr;

use crate::syntax::{Token, TokenKind};

/// The width of one level of indentation, and of a tab.
pub const INDENT: usize = 4;

/// A line that is not blank.
#[derive(Debug)]
pub struct Line<'a> {
    /// Never empty. The gap before the first is the line's indentation.
    pub words: Vec<Word<'a>>,
    pub after_blank: bool,
}

/// Any token but a line end.
#[derive(Debug)]
pub struct Word<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// Its offset in the original text.
    pub start: usize,
    /// The number of spaces to write before it.
    pub gap: usize,
    /// Where the writer put it.
    pub original_column: usize,
    pub original_gap: usize,
}

impl Word<'_> {
    pub fn width(&self) -> usize {
        self.text.width()
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    pub fn is_comment(&self) -> bool {
        self.kind == TokenKind::Comment
    }
}

impl Line<'_> {
    /// The width of the first `count` words, with the gaps before them.
    pub fn width(&self, count: usize) -> usize {
        self.words[..count]
            .iter()
            .map(|word| word.gap + word.width())
            .sum()
    }

    /// The column at which a word will be written.
    pub fn column(&self, index: usize) -> usize {
        self.width(index) + self.words[index].gap
    }
}

pub fn split<'a>(text: &str, tokens: &[Token<'a>]) -> Vec<Line<'a>> {
    let (mut lines, mut after_blank, mut end) = (Vec::new(), false, 0);
    for line in tokens.split_inclusive(|token| token.kind == TokenKind::Newline) {
        let (mut words, mut column) = (Vec::new(), 0);
        for &Token {
            kind,
            text: word,
            span,
        } in line
        {
            let original_column = column_after(&text[end..span.start()], column);
            end = span.end();
            if kind != TokenKind::Newline {
                let original_gap = original_column - column;
                words.push(Word {
                    kind,
                    text: word.trim_end(),
                    start: span.start(),
                    gap: 0,
                    original_column,
                    original_gap,
                });
                column = original_column + word.width();
            }
        }
        if words.is_empty() {
            after_blank = !lines.is_empty();
        } else {
            lines.push(Line {
                words,
                after_blank: std::mem::take(&mut after_blank),
            });
        }
    }
    lines
}

fn column_after(spaces: &str, column: usize) -> usize {
    spaces.chars().fold(column, |column, space| match space {
        '\t' => (column + 1).next_multiple_of(INDENT),
        _ => column + usize::from(space.is_whitespace()),
    })
}

pub fn join(lines: &[Line], line_end: &str) -> String {
    let mut text = String::new();
    for line in lines {
        if line.after_blank {
            text.push_str(line_end);
        }
        for word in &line.words {
            text.extend(std::iter::repeat_n(' ', word.gap));
            text.push_str(word.text);
        }
        text.push_str(line_end);
    }
    text
}
