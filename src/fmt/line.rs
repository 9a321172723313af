//! A file as lines of tokens, each with a gap before it.

use std::ops::Deref;

use unicode_width::UnicodeWidthStr;

use crate::syntax::Token;

/// The width of one level of indentation, and of a tab.
pub const INDENT: usize = 4;

/// A line that is not blank.
#[derive(Debug)]
pub struct TokenLine<'a> {
    /// Never empty. The gap before the first is the line's indentation.
    pub tokens: Vec<SpacedToken<'a>>,
    pub after_blank: bool,
}

/// Any token but a line end, with the gap before it.
#[derive(Debug)]
pub struct SpacedToken<'a> {
    token: Token<'a>,
    /// The number of spaces to write before it.
    pub gap: usize,
    /// Where the writer put it.
    pub original_column: usize,
    pub original_gap: usize,
}

impl<'a> Deref for SpacedToken<'a> {
    type Target = Token<'a>;

    fn deref(&self) -> &Token<'a> {
        &self.token
    }
}

impl SpacedToken<'_> {
    /// Its offset in the original text.
    pub fn start(&self) -> usize {
        self.span.start()
    }

    pub fn width(&self) -> usize {
        self.text.width()
    }
}

impl<'a> TokenLine<'a> {
    pub fn first(&self) -> &SpacedToken<'a> {
        &self.tokens[0]
    }

    /// The width of the first `count` tokens, with the gaps before them.
    pub fn width(&self, count: usize) -> usize {
        let tokens = self.tokens[..count].iter();
        tokens.map(|token| token.gap + token.width()).sum()
    }

    /// The column at which a token will be written.
    pub fn column(&self, index: usize) -> usize {
        self.width(index) + self.tokens[index].gap
    }
}

/// The lines of a text, with no gaps yet.
pub fn split<'a>(text: &str, tokens: &[Token<'a>]) -> Vec<TokenLine<'a>> {
    let mut lines = Vec::new();
    let mut after_blank = false;
    let mut line_start = 0;

    for line in tokens.split_inclusive(Token::is_newline) {
        let tokens = measure(text, line_start, line);
        line_start = line[line.len() - 1].span.end();

        let is_blank = tokens.is_empty();
        if !is_blank {
            lines.push(TokenLine {
                tokens,
                after_blank,
            });
        }
        after_blank = is_blank && !lines.is_empty();
    }
    lines
}

/// Notes where the writer put each token of a line.
fn measure<'a>(text: &str, line_start: usize, line: &[Token<'a>]) -> Vec<SpacedToken<'a>> {
    let mut measured = Vec::new();
    let mut offset = line_start;
    let mut column = 0;

    for &token in line.iter().filter(|token| !token.is_newline()) {
        let original_column = column_after(&text[offset..token.span.start()], column);
        let trimmed = Token {
            text: token.text.trim_end(),
            ..token
        };
        measured.push(SpacedToken {
            token: trimmed,
            gap: 0,
            original_column,
            original_gap: original_column - column,
        });

        offset = token.span.end();
        column = original_column + token.text.width();
    }
    measured
}

fn column_after(spaces: &str, column: usize) -> usize {
    spaces.chars().fold(column, |column, space| match space {
        '\t' => (column + 1).next_multiple_of(INDENT),
        _ => column + usize::from(space.is_whitespace()),
    })
}

pub fn join(lines: &[TokenLine], line_end: &str) -> String {
    let mut text = String::new();
    for line in lines {
        if line.after_blank {
            text.push_str(line_end);
        }
        for token in &line.tokens {
            text.extend(std::iter::repeat_n(' ', token.gap));
            text.push_str(token.text);
        }
        text.push_str(line_end);
    }
    text
}
