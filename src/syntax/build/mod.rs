//! From pest's pairs to the tree. There is a function for each rule of the grammar that makes a
//! node, and it takes the rule's children in the order that the grammar gives them.

mod children;
mod errors;
mod expr;
mod phrase;
mod statement;
mod term;

use std::cell::Cell;

pub use errors::{too_deep, would_without_hint};
pub use term::integer;

use super::grammar::{Rule, RulePair};
use super::tree::Name;
use super::{Keyword, QUOTES, normalize};
use crate::diagnostic::Problem;
use crate::limits;
use crate::source::Span;

/// The grammar is flat, so a few mistakes show only as the tree is built.
pub type Built<T> = Result<T, Box<Problem>>;

pub struct TreeBuilder<'a> {
    /// From an offset in the text that pest read, which may be a mended copy, to one in the source.
    locate: &'a dyn Fn(usize) -> usize,
    depth: Cell<usize>,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(locate: &'a dyn Fn(usize) -> usize) -> Self {
        Self {
            locate,
            depth: Cell::new(0),
        }
    }

    /// The span of a pair that ends in a token. Any other may take in the spaces after it.
    fn span(&self, pair: &RulePair) -> Span {
        let start = (self.locate)(pair.as_span().start());
        let end = (self.locate)(pair.as_span().end());
        Span::new(start, end)
    }

    /// The span of any pair, up to the end of its last token.
    fn tight_span(&self, pair: &RulePair) -> Span {
        let mut last = pair.clone();
        while !ends_in_bracket(last.as_rule())
            && let Some(child) = last.clone().into_inner().next_back()
        {
            last = child;
        }
        Span::new(self.span(pair).start(), self.span(&last).end())
    }

    fn name(&self, pair: &RulePair) -> Name {
        Name {
            text: normalize(pair.as_str()),
            span: self.span(pair),
            quoted: pair.as_str().starts_with(QUOTES),
        }
    }

    /// The names directly inside a pair.
    fn names(&self, pair: RulePair) -> Vec<Name> {
        pair.into_inner()
            .filter(|child| child.as_rule() == Rule::name)
            .map(|child| self.name(&child))
            .collect()
    }

    /// Builds something one level further in, so that no tree is too deep to walk.
    fn nested<T>(&self, opening: Span, build: impl FnOnce() -> Built<T>) -> Built<T> {
        if self.depth.get() >= limits::NESTING {
            return Err(too_deep(opening).into());
        }

        self.depth.update(|depth| depth + 1);
        let built = build();
        self.depth.update(|depth| depth - 1);
        built
    }
}

fn ends_in_bracket(rule: Rule) -> bool {
    use Rule::*;
    matches!(
        rule,
        arguments | brackets | set | indexes | array | columns | parameters
    )
}

/// Which keyword a rule of several keywords matched.
fn keyword(pair: &RulePair) -> Keyword {
    Keyword::parse(pair.as_str()).expect("the lexicon has every keyword of the grammar")
}
