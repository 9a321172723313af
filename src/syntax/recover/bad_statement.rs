//! A statement that does not parse, as tokens, and the questions that mends ask about it.
//!
//! Tokens are known by their indexes. A question about an index past the end has the answer no.

use std::ops::Range;

use super::declared::{DeclaredNames, NameClass};
use super::extent::{code_tokens, window, without_clue_number};
use crate::limits;
use crate::prose::singulars;
use crate::source::{Source, Span};
use crate::syntax::{Keyword, Level, Operator, Token, TokenKind, normalize};

/// The most tokens in a name that lacks its quotes.
pub const LONGEST_NAME: usize = 8;
/// How many tokens are searched for a `for` that binds a name.
const BINDING_REACH: usize = 100;

pub struct BadStatement<'a> {
    pub source: &'a Source,
    /// The file that it is in.
    pub part: Span,
    pub span: Span,
    /// Without its clue number, comments and line ends. `don't` is one token.
    pub tokens: Vec<Token<'a>>,
    pub declared: &'a DeclaredNames,
}

impl<'a> BadStatement<'a> {
    pub fn new(source: &'a Source, part: Span, span: Span, declared: &'a DeclaredNames) -> Self {
        let all = code_tokens(source, window(source, span));
        let mut tokens = Vec::new();
        for &token in without_clue_number(&all) {
            if !token.is_newline() {
                tokens.push(token);
                join_at_apostrophe(source, &mut tokens);
            }
        }

        Self {
            source,
            part,
            span,
            tokens,
            declared,
        }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The number of tokens before any closing full stop.
    pub fn len_without_full_stop(&self) -> usize {
        self.len() - usize::from(self.tokens.last().is_some_and(|last| last.is(".")))
    }

    // One token

    fn token_is(&self, index: usize, test: impl FnOnce(&Token<'a>) -> bool) -> bool {
        self.tokens.get(index).is_some_and(test)
    }

    pub fn is(&self, index: usize, text: &str) -> bool {
        self.token_is(index, |token| token.is(text))
    }

    pub fn is_any(&self, index: usize, texts: &[&str]) -> bool {
        self.token_is(index, |token| token.is_any(texts))
    }

    pub fn is_kind(&self, index: usize, kind: TokenKind) -> bool {
        self.token_is(index, |token| token.kind == kind)
    }

    pub fn is_digits(&self, index: usize) -> bool {
        self.is_kind(index, TokenKind::Digits)
    }

    pub fn is_number(&self, index: usize) -> bool {
        self.is_digits(index) || self.is_kind(index, TokenKind::Amount)
    }

    pub fn opens_bracket(&self, index: usize) -> bool {
        self.token_is(index, Token::opens_bracket)
    }

    pub fn closes_bracket(&self, index: usize) -> bool {
        self.token_is(index, Token::closes_bracket)
    }

    /// The keyword that a token is spelt as, unless the file has a name like it.
    pub fn keyword(&self, index: usize) -> Option<Keyword> {
        let keyword = self.tokens.get(index)?.keyword()?;
        (!self.is_name(index)).then_some(keyword)
    }

    pub fn operator(&self, index: usize) -> Option<Operator> {
        let operator = self.tokens.get(index)?.operator()?;
        (!self.is_name(index)).then_some(operator)
    }

    pub fn is_relation(&self, index: usize) -> bool {
        self.operator(index).map(Operator::level) == Some(Level::Relation)
    }

    /// Whether a token is a name that is declared above, or bound by a `for` here.
    pub fn is_declared(&self, index: usize) -> bool {
        self.token_is(index, |token| {
            self.declared.has(&normalize(token.text)) || self.binds(token)
        })
    }

    fn binds(&self, name: &Token) -> bool {
        let reach = &self.tokens[..self.len().min(BINDING_REACH)];
        let bindings = reach.split(|token| token.is("for")).skip(1);
        let mut names = bindings.flat_map(|rest| rest.iter().take_while(|token| !token.is("in")));
        let could_be_name = name.kind == TokenKind::Word && !name.is_any(&["each", "every", "all"]);
        could_be_name && names.any(|bound| bound.text == name.text)
    }

    fn is_name(&self, index: usize) -> bool {
        self.is_kind(index, TokenKind::Word) && self.is_declared(index)
    }

    fn class(&self, index: usize) -> Option<NameClass> {
        self.declared
            .class(&normalize(self.tokens.get(index)?.text))
    }

    /// Whether a token is the name of a member, or a loop name.
    pub fn is_member(&self, index: usize) -> bool {
        self.class(index) == Some(NameClass::Member)
    }

    pub fn is_domain(&self, index: usize) -> bool {
        self.class(index) == Some(NameClass::Domain)
    }

    /// Whether a token is the plural of a declared name.
    pub fn is_plural(&self, index: usize) -> bool {
        self.token_is(index, |token| {
            singulars(token.text).any(|name| self.declared.has(&name))
        })
    }

    /// Whether a token is a word that is neither reserved nor declared.
    pub fn is_undeclared(&self, index: usize) -> bool {
        self.is_kind(index, TokenKind::Word) && !self.is_declared(index)
    }

    /// Whether there is no space between a token and the one before it.
    pub fn touches_previous(&self, index: usize) -> bool {
        index > 0 && self.token_is(index, |token| self.tokens[index - 1].touches(token))
    }

    // Several tokens

    /// The first token that is spelt in one of these ways.
    pub fn find(&self, texts: &[&str]) -> Option<usize> {
        self.tokens.iter().position(|token| token.is_any(texts))
    }

    /// Whether any token is spelt in one of these ways.
    pub fn has(&self, texts: &[&str]) -> bool {
        self.find(texts).is_some()
    }

    /// Each run of tokens from `start` that is short enough to be one name, the longest first.
    pub fn runs_from(&self, start: usize) -> impl Iterator<Item = Range<usize>> {
        let furthest = self.len().min(start + LONGEST_NAME);
        (start + 1..=furthest).rev().map(move |end| start..end)
    }

    /// The brackets that are open before a token, the innermost last.
    pub fn open_brackets(&self, index: usize) -> Vec<usize> {
        let mut open = Vec::new();
        for at in 0..index {
            if self.opens_bracket(at) {
                open.push(at);
            } else if self.closes_bracket(at) {
                open.pop();
            }
        }
        open
    }

    /// The `[` of the written-out array that a token is directly inside.
    pub fn array_round(&self, index: usize) -> Option<usize> {
        let open = self.open_brackets(index).pop()?;
        let is_index = self.touches_previous(open) && self.follows(open, "WORD|]|)");
        (self.is(open, "[") && !is_index).then_some(open)
    }

    /// The first bracket that is past the limit on nesting.
    pub fn bracket_past_limit(&self) -> Option<Span> {
        let mut depth: usize = 0;
        for token in &self.tokens {
            if token.opens_bracket() {
                depth += 1;
            } else if token.closes_bracket() {
                depth = depth.saturating_sub(1);
            }
            if depth > limits::NESTING {
                return Some(token.span);
            }
        }
        None
    }

    // Places in the source

    /// The span of one or more tokens.
    pub fn span_of(&self, tokens: Range<usize>) -> Span {
        let first = self.tokens[tokens.start];
        let last = self.tokens[tokens.end - 1];
        first.span.to(last.span)
    }

    pub fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.span_of(tokens)]
    }

    /// The empty span just after the token before this one.
    pub fn after_previous(&self, index: usize) -> Span {
        match index.checked_sub(1) {
            Some(previous) => Span::at(self.tokens[previous].span.end()),
            None => Span::at(self.span.start()),
        }
    }

    /// A token with the gap before it.
    pub fn with_gap_before(&self, index: usize) -> Span {
        self.after_previous(index).to(self.tokens[index].span)
    }

    /// The gap between a token and the one before it.
    pub fn gap_before(&self, index: usize) -> Span {
        let start = self.after_previous(index).start();
        Span::new(start, self.tokens[index].span.start())
    }

    /// Some tokens with the spaces on one side, so that removing them leaves a tidy line.
    pub fn span_to_remove(&self, tokens: Range<usize>) -> Span {
        let span = self.span_of(tokens.clone());
        let spaces_before = |index: usize| {
            let is_inner = (1..self.len()).contains(&index);
            let gap = is_inner.then(|| self.gap_before(index))?;
            let text = &self.source[gap];
            (!text.is_empty() && text.bytes().all(|byte| byte == b' ')).then_some(gap)
        };

        // In `a@ b`, the space is all that would keep the two names apart.
        let needs_space =
            self.touches_previous(tokens.start) && !self.opens_bracket(tokens.start - 1);
        let after = spaces_before(tokens.end).filter(|_| !needs_space);
        match after.or(spaces_before(tokens.start)) {
            Some(gap) => span.to(gap),
            None => span,
        }
    }
}

/// Makes one word of the last three tokens, if they are like `don't`.
fn join_at_apostrophe<'a>(source: &'a Source, tokens: &mut Vec<Token<'a>>) {
    let [.., head, mark, tail] = tokens[..] else {
        return;
    };
    let is_word = |token: Token| matches!(token.kind, TokenKind::Word | TokenKind::Keyword);
    let is_unspaced = head.touches(&mark) && mark.touches(&tail);

    if is_word(head) && mark.is_any(&["'", "’"]) && is_word(tail) && is_unspaced {
        let span = head.span.to(tail.span);
        tokens.truncate(tokens.len() - 3);
        tokens.push(Token {
            kind: TokenKind::Word,
            text: &source[span],
            span,
        });
    }
}
