//! Text as a plain list of tokens, comments and line ends included.

use super::grammar::{self, Rule};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A reserved word.
    Keyword,
    /// Any other word.
    Word,
    Quoted,
    Digits,
    /// An operator, a bracket, or any other one character.
    Symbol,
    Comment,
    Newline,
}

impl Token<'_> {
    /// Whether it is spelt so, in any case.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }
}

/// Splits any text into tokens. Only spaces are left out.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let pairs = grammar::parse(Rule::tokens, text)
        .expect("any character is a token")
        .into_inner();
    let token = |pair: grammar::Pair<'_>| {
        let kind = match pair.as_rule() {
            Rule::keyword_token => TokenKind::Keyword,
            Rule::word => TokenKind::Word,
            Rule::quoted => TokenKind::Quoted,
            Rule::digits_token => TokenKind::Digits,
            Rule::comment => TokenKind::Comment,
            Rule::newline_token => TokenKind::Newline,
            _ => TokenKind::Symbol,
        };
        let span = Span::new(pair.as_span().start(), pair.as_span().end());
        Token {
            kind,
            text: &text[span.range()],
            span,
        }
    };
    pairs.map(token).collect()
}
