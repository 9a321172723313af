//! A broken statement as tokens, and the questions that mends ask about it.

use std::ops::{Deref, Range};

use super::extent::{LONGEST, OPENERS, starts_afresh, without_number};
use super::known::Known;
use super::patch::Patch;
use crate::limits;
use crate::source::{Source, Span};
use crate::syntax::tree::{BrokenStatement, Name, Statement, StatementKind};
use crate::syntax::{Level, Operator, Token, TokenKind, normalize, tokens};

pub const OPENING: &[&str] = &["(", "[", "{"];
pub const CLOSING: &[&str] = &[")", "]", "}"];
pub const APOSTROPHES: &[&str] = &["'", "’"];

/// The most tokens in a name that lacks its quotes.
const LONGEST_NAME: usize = 8;

pub struct Junk<'a> {
    pub source: &'a Source,
    /// The file that it is in.
    pub part: Span,
    pub span: Span,
    /// Without its clue number, comments and line ends. A word with an apostrophe inside is one token.
    pub tokens: Vec<Token<'a>>,
    pub known: &'a Known,
}

/// Junk, and the place in it where the parser stops.
pub struct Site<'a> {
    junk: &'a Junk<'a>,
    /// The index of the token, or the number of tokens if the parser wants more.
    pub fault: usize,
    /// The statement's first word as mended so far, in lower case.
    pub opener: String,
}

/// The tokens of a span. A comment is left out, and so is its line end if it has the line to itself.
pub fn tokens_in(source: &Source, span: Span) -> Vec<Token<'_>> {
    let mut kept: Vec<Token> = Vec::new();
    for token in tokens(&source[span]) {
        let token = Token {
            span: Span::new(
                span.start() + token.span.start(),
                span.start() + token.span.end(),
            ),
            ..token
        };
        match kept.as_slice() {
            _ if token.kind != TokenKind::Comment => kept.push(token),
            [.., last] if last.kind == TokenKind::Newline => drop(kept.pop()),
            _ => {}
        }
    }
    kept
}

impl<'a> Junk<'a> {
    pub fn new(source: &'a Source, part: Span, span: Span, known: &'a Known) -> Self {
        let mut junk = Self {
            source,
            part,
            span,
            tokens: Vec::new(),
            known,
        };
        let is_word = |token: &Token| matches!(token.kind, TokenKind::Word | TokenKind::Keyword);
        for &token in without_number(&tokens_in(source, span))
            .iter()
            .filter(|token| token.kind != TokenKind::Newline)
        {
            junk.tokens.push(token);
            if let [.., head, mark, tail] = junk.tokens[..]
                && is_word(&head) & mark.is_any(APOSTROPHES) & is_word(&tail)
                && (head.span.end(), mark.span.end()) == (mark.span.start(), tail.span.start())
            {
                let span = head.span.to(tail.span);
                junk.tokens.truncate(junk.tokens.len() - 3);
                junk.tokens.push(Token {
                    kind: TokenKind::Word,
                    text: &source[span],
                    span,
                });
            }
        }
        junk
    }

    pub fn at(&self, fault: usize, patch: &Patch) -> Site<'_> {
        let words = patch.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let opener = words
            .into_iter()
            .find(|word| word.contains(char::is_alphabetic))
            .unwrap_or_default()
            .to_lowercase();
        Site {
            junk: self,
            fault: self
                .tokens
                .partition_point(|token| token.span.end() <= fault),
            opener,
        }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn is(&self, index: usize, text: &str) -> bool {
        self.is_any(index, &[text])
    }

    pub fn is_any(&self, index: usize, texts: &[&str]) -> bool {
        self.tokens
            .get(index)
            .is_some_and(|token| token.is_any(texts))
    }

    pub fn is_kind(&self, index: usize, kind: TokenKind) -> bool {
        self.tokens
            .get(index)
            .is_some_and(|token| token.kind == kind)
    }

    /// The first token that is spelt in one of these ways.
    pub fn find(&self, texts: &[&str]) -> Option<usize> {
        self.tokens.iter().position(|token| token.is_any(texts))
    }

    /// Whether a token is a name that is declared above, or bound by a `for` here.
    pub fn is_declared(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| {
            let binds = |pair: &[Token]| {
                pair[0].is("for")
                    && pair[1].text == token.text
                    && !token.is_any(&["each", "every", "all"])
            };
            self.known.has(&normalize(token.text)) || self.tokens.windows(2).take(100).any(binds)
        })
    }

    /// Whether a token is a word that is neither a keyword nor declared.
    pub fn is_stray(&self, index: usize) -> bool {
        self.is_kind(index, TokenKind::Word) && !self.is_declared(index)
    }

    pub fn is_relation(&self, index: usize) -> bool {
        let operator = self
            .tokens
            .get(index)
            .and_then(|token| Operator::parse(token.text));
        operator.is_some_and(|operator| operator.level() == Level::Relation)
    }

    /// Whether there is no space between a token and the one before it.
    pub fn touches(&self, index: usize) -> bool {
        (1..self.len()).contains(&index)
            && self.tokens[index - 1].span.end() == self.tokens[index].span.start()
    }

    /// The tokens round one that have no space, comma or bracket between them.
    pub fn clump(&self, index: usize) -> Range<usize> {
        let apart = |at| {
            self.is_any(at, &[",", "=", "(", ")", "[", "]", "{", "}"])
                || self.is_kind(at, TokenKind::Quoted)
        };
        let joined = |at: usize| self.touches(at) && !apart(at) && !apart(at - 1);
        let start = (0..=index).rfind(|&at| !joined(at)).unwrap_or(0);
        let end = (index + 1..).find(|&at| !joined(at)).unwrap_or(self.len());
        if end > start + 1 && self.is_any(end - 1, &[".", ":", "?"]) {
            start..end - 1
        } else {
            start..end
        }
    }

    /// Each run of tokens from `start` that could be one name, the longest first.
    pub fn runs_from(&self, start: usize) -> impl Iterator<Item = Range<usize>> {
        (start + 1..=self.len().min(start + LONGEST_NAME))
            .rev()
            .map(move |end| start..end)
    }

    /// The span of one or more tokens.
    pub fn span_of(&self, tokens: Range<usize>) -> Span {
        self.tokens[tokens.start]
            .span
            .to(self.tokens[tokens.end - 1].span)
    }

    pub fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.span_of(tokens)]
    }

    /// The span of some tokens with the space on one side, so that removing it leaves a tidy line.
    pub fn with_space(&self, tokens: Range<usize>) -> Span {
        let span = self.span_of(tokens.clone());
        let is_space = |gap: &Span| {
            !gap.range().is_empty() && self.source[*gap].bytes().all(|byte| byte == b' ')
        };
        let after = self
            .tokens
            .get(tokens.end)
            .map(|next| Span::new(span.end(), next.span.start()));
        let before = tokens
            .start
            .checked_sub(1)
            .map(|at| Span::new(self.tokens[at].span.end(), span.start()));
        let is_closed_up = self.touches(tokens.start) && !self.is_any(tokens.start - 1, OPENING);
        after
            .filter(|_| !is_closed_up)
            .into_iter()
            .chain(before)
            .find(is_space)
            .map_or(span, |gap| span.to(gap))
    }

    /// The place just after the token before this one.
    pub fn before(&self, index: usize) -> Span {
        Span::at(index.checked_sub(1).map_or(self.span.start(), |previous| {
            self.tokens[previous].span.end()
        }))
    }

    /// The brackets that are open before a token, the innermost last.
    pub fn open_brackets(&self, index: usize) -> Vec<usize> {
        let mut open = Vec::new();
        for at in 0..index {
            if self.is_any(at, OPENING) {
                open.push(at);
            } else if self.is_any(at, CLOSING) {
                open.pop();
            }
        }
        open
    }

    /// The first bracket that is past the limit on nesting.
    pub fn too_deep(&self) -> Option<Span> {
        let mut depth = 0usize;
        let past_limit = |token: &&Token| {
            depth = (depth + usize::from(token.is_any(OPENING)))
                .saturating_sub(token.is_any(CLOSING).into());
            depth > limits::NESTING
        };
        self.tokens.iter().find(past_limit).map(|token| token.span)
    }

    /// Whether it may be meant to declare its new names.
    pub fn may_declare(&self) -> bool {
        let declaring = [
            "domain", "unknown", "let", "remember", "row", "circle", "match", "for", "repeat",
        ];
        self.is_any(0, &declaring)
            || self.find(&["sees", "see"]).is_some()
            || (self.is_stray(0) && self.is_any(2, &[":", "=", "in"]))
    }

    pub fn broken(&self, names: Vec<Name>) -> BrokenStatement {
        let is_sees = |at: usize| {
            let word = self.tokens[at].text.to_lowercase();
            word == "sees" || (self.is_stray(at) && word.starts_with("see"))
        };
        BrokenStatement {
            may_declare_grid: !names.is_empty() || self.is_any(0, &["row", "circle", "match"]),
            may_declare_agent: (0..self.len()).any(is_sees),
            names,
        }
    }

    /// Whether it is more items for the declaration before it, which ended in a comma.
    pub fn carries_on(&self, previous: &Statement) -> bool {
        if previous.span.to(self.span).range().len() > LONGEST {
            return false;
        }
        let between = tokens_in(
            self.source,
            Span::new(
                previous.span.end().min(self.span.start()),
                self.span.start(),
            ),
        );
        let is_clue = (0..self.len())
            .any(|at| self.is_kind(at, TokenKind::Keyword) && self.is_relation(at) && at > 0);
        let could_be_items = match previous.kind {
            StatementKind::Domain { .. } => !self.is_declared(0),
            StatementKind::Table { .. } | StatementKind::Grid { .. } => true,
            _ => false,
        };
        could_be_items
            && matches!(between[..], [comma, line_end] if comma.is(",") && line_end.kind == TokenKind::Newline)
            && !(is_clue
                || starts_afresh(&tokens_in(self.source, self.span))
                || self.find(&["sees"]).is_some())
    }
}

impl Site<'_> {
    /// The tokens at and just before the fault, the nearest first.
    pub fn near(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.len().min(self.fault + 1)).rev().take(LONGEST_NAME)
    }

    pub fn opens_with(&self, words: &[&str]) -> bool {
        words.contains(&self.opener.as_str())
    }

    /// Whether the statement starts with a keyword, and so is not a fact, a speaker's line or `sees`.
    pub fn has_keyword(&self) -> bool {
        self.opens_with(OPENERS) || self.opens_with(&["for", "puzzle", "row", "circle", "match"])
    }
}

impl<'a> Deref for Site<'a> {
    type Target = Junk<'a>;

    fn deref(&self) -> &Junk<'a> {
        self.junk
    }
}
