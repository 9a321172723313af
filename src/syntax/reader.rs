//! What turning pest's pairs into a tree needs throughout: spans, names and a guard on depth.

use std::cell::Cell;

use super::grammar::{Pair, Rule};
use super::name::{QUOTES, normalize};
use super::tree::Name;
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::source::Span;

pub type Read<T> = Result<T, Box<Problem>>;

pub struct Reader<'a> {
    /// From an offset in the text that pest read, which may be a mended copy, to one in the source.
    locate: &'a dyn Fn(usize) -> usize,
    depth: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(locate: &'a dyn Fn(usize) -> usize) -> Self {
        Self {
            locate,
            depth: Cell::new(0),
        }
    }

    /// The span of a pair that ends in a token. Any other may have swallowed the spaces and comments after it.
    pub fn span(&self, pair: &Pair) -> Span {
        Span::new(
            (self.locate)(pair.as_span().start()),
            (self.locate)(pair.as_span().end()),
        )
    }

    /// The span of any pair, up to the end of its last token.
    pub fn tight_span(&self, pair: &Pair) -> Span {
        use Rule::*;
        let mut last = pair.clone();
        while !matches!(
            last.as_rule(),
            arguments | brackets | set | indexes | array | columns | parameters
        ) {
            let Some(child) = last.clone().into_inner().next_back() else {
                break;
            };
            last = child;
        }
        Span::new(self.span(pair).start(), self.span(&last).end())
    }

    pub fn name(&self, pair: &Pair) -> Name {
        Name {
            text: normalize(pair.as_str()),
            span: self.span(pair),
            quoted: pair.as_str().starts_with(QUOTES),
        }
    }

    /// The names directly inside a pair.
    pub fn names(&self, pair: Pair) -> Vec<Name> {
        pair.into_inner()
            .filter(|part| part.as_rule() == Rule::name)
            .map(|part| self.name(&part))
            .collect()
    }

    /// Reads something one level further in, so that no tree is too deep to walk.
    pub fn nested<T>(&self, opening: Span, read: impl FnOnce() -> Read<T>) -> Read<T> {
        if self.depth.get() >= limits::NESTING {
            return Err(too_deep(opening).into());
        }
        self.depth.update(|depth| depth + 1);
        let result = read();
        self.depth.update(|depth| depth - 1);
        result
    }
}

pub fn too_deep(span: Span) -> Problem {
    Problem::new(
        Code::TooDeep,
        format!(
            "this is nested more than {} deep, which is the limit",
            limits::NESTING
        ),
    )
    .label(span, "too deep here")
    .help("look for brackets that are never closed, or name the inner parts with `let`")
}

/// The parts of a pair, taken in order.
pub struct Parts<'i>(std::iter::Peekable<pest::iterators::Pairs<'i, Rule>>);

impl<'i> Parts<'i> {
    pub fn of(pair: Pair<'i>) -> Self {
        Self(pair.into_inner().peekable())
    }

    pub fn peek(&mut self) -> Option<&Pair<'i>> {
        self.0.peek()
    }

    /// The next part, which the grammar requires.
    pub fn required(&mut self) -> Pair<'i> {
        self.0.next().expect("the grammar requires another part")
    }

    /// The next part, if it is of this rule.
    pub fn optional(&mut self, rule: Rule) -> Option<Pair<'i>> {
        self.0.next_if(|pair| pair.as_rule() == rule)
    }

    /// The next part of this rule, past any keywords. The grammar requires one.
    pub fn seek(&mut self, rule: Rule) -> Pair<'i> {
        self.find(|pair| pair.as_rule() == rule)
            .expect("the grammar requires this part")
    }

    /// The run of parts of this rule that comes next, as in a list that may wrap over lines.
    pub fn list<T>(
        &mut self,
        rule: Rule,
        mut read: impl FnMut(Pair<'i>) -> Read<T>,
    ) -> Read<Vec<T>> {
        let mut items = Vec::with_capacity(1);
        let in_list = |pair: &Pair| {
            pair.as_rule() == rule || matches!(pair.as_rule(), Rule::line_break | Rule::kw_whether)
        };
        while let Some(pair) = self.0.next_if(in_list) {
            if pair.as_rule() == rule {
                items.push(read(pair)?);
            }
        }
        Ok(items)
    }
}

impl<'i> Iterator for Parts<'i> {
    type Item = Pair<'i>;

    fn next(&mut self) -> Option<Pair<'i>> {
        self.0.next()
    }
}
