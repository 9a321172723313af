//! Text as a plain list of tokens, comments and line ends included.

use super::grammar::{self, Rule, RulePair};
use super::{Keyword, Operator};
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
    /// `$4.50`, `2.5`, `9th`, `7:30` or `7pm`. A word after a space is a token of its own.
    Amount,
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

    /// The keyword that it is spelt as, reserved or not.
    pub fn keyword(&self) -> Option<Keyword> {
        Keyword::parse(self.text)
    }

    pub fn operator(&self) -> Option<Operator> {
        Operator::parse(self.text)
    }

    pub fn is_newline(&self) -> bool {
        self.kind == TokenKind::Newline
    }

    pub fn is_comment(&self) -> bool {
        self.kind == TokenKind::Comment
    }

    pub fn opens_bracket(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn closes_bracket(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }

    /// Whether another token follows it with no space between them.
    pub fn touches(&self, next: &Token) -> bool {
        self.span.end() == next.span.start()
    }
}

/// Splits any text into tokens. Only spaces are left out.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let all = grammar::parse(Rule::tokens, text).expect("any character is a token");
    all.into_inner().map(token).collect()
}

fn token(pair: RulePair<'_>) -> Token<'_> {
    let kind = match pair.as_rule() {
        Rule::keyword_token => TokenKind::Keyword,
        Rule::word => TokenKind::Word,
        Rule::quoted => TokenKind::Quoted,
        Rule::digits_token => TokenKind::Digits,
        Rule::amount => TokenKind::Amount,
        Rule::comment => TokenKind::Comment,
        Rule::newline_token => TokenKind::Newline,
        _ => TokenKind::Symbol,
    };
    let span = pair.as_span();
    Token {
        kind,
        text: pair.as_str(),
        span: Span::new(span.start(), span.end()),
    }
}
