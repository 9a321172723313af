//! The children of a pair, taken in order.

use std::iter::{Peekable, Skip, Take};
use std::ops::Range;

use pest::iterators::Pairs;

use super::Built;
use crate::syntax::grammar::{Rule, RulePair};

pub struct Children<'i>(Peekable<Take<Skip<Pairs<'i, Rule>>>>);

impl<'i> Children<'i> {
    pub fn of(pair: RulePair<'i>) -> Self {
        Self::part_of(pair, 0..usize::MAX)
    }

    /// Only those at these positions.
    pub fn part_of(pair: RulePair<'i>, positions: Range<usize>) -> Self {
        let from_start = pair.into_inner().skip(positions.start);
        Self(from_start.take(positions.len()).peekable())
    }

    /// The rule of the next child.
    pub fn peek_rule(&mut self) -> Option<Rule> {
        self.0.peek().map(RulePair::as_rule)
    }

    /// The next child, which the grammar requires.
    pub fn required(&mut self) -> RulePair<'i> {
        self.0.next().expect("the grammar requires another child")
    }

    /// The next child, if it is of this rule.
    pub fn optional(&mut self, rule: Rule) -> Option<RulePair<'i>> {
        self.0.next_if(|pair| pair.as_rule() == rule)
    }

    /// The next child of this rule, past any others. The grammar requires one.
    pub fn seek(&mut self, rule: Rule) -> RulePair<'i> {
        self.find(|pair| pair.as_rule() == rule)
            .expect("the grammar requires this child")
    }

    /// Builds the run of children of this rule that comes next. A list may wrap over lines, and the
    /// `whether` in a list of sights means nothing.
    pub fn list<T>(
        &mut self,
        rule: Rule,
        mut build: impl FnMut(RulePair<'i>) -> Built<T>,
    ) -> Built<Vec<T>> {
        let mut items = Vec::with_capacity(1);
        loop {
            match self.peek_rule() {
                Some(next) if next == rule => items.push(build(self.required())?),
                Some(Rule::line_break | Rule::kw_whether) => drop(self.next()),
                _ => return Ok(items),
            }
        }
    }
}

impl<'i> Iterator for Children<'i> {
    type Item = RulePair<'i>;

    fn next(&mut self) -> Option<RulePair<'i>> {
        self.0.next()
    }
}
