//! Building the forms that are several words: operators, offsets and counted groups.

use super::children::Children;
use super::{Built, TreeBuilder, keyword};
use crate::source::Span;
use crate::syntax::grammar::{Rule, RulePair};
use crate::syntax::tree::{Bound, Counted, Determiner, Expr, ExprKind, Link, Offset};
use crate::syntax::{Keyword, Operator};

/// An operator that has no right operand yet.
pub struct Infix {
    pub operator: Operator,
    pub negated: bool,
    pub span: Span,
    pub offset: Option<Box<Offset>>,
}

impl Infix {
    pub fn joining(self, right: Expr) -> Link {
        Link {
            operator: self.operator,
            negated: self.negated,
            span: self.span,
            offset: self.offset,
            right,
        }
    }
}

impl TreeBuilder<'_> {
    /// An operator. A relation may be several words, as in `is not next_to`.
    pub(super) fn infix(&self, pair: RulePair) -> Built<Infix> {
        let mut infix = Infix {
            operator: Operator::Is,
            negated: false,
            span: self.tight_span(&pair),
            offset: None,
        };
        if pair.as_rule() != Rule::relation {
            infix.operator = operator(&pair);
            return Ok(infix);
        }

        for word in pair.into_inner() {
            match word.as_rule() {
                Rule::kw_not => infix.negated = true,
                Rule::offset => {
                    let (direction, offset) = self.offset(word)?;
                    infix.operator = direction;
                    infix.offset = Some(Box::new(offset));
                }
                _ => infix.operator = operator(&word),
            }
        }
        Ok(infix)
    }

    /// `at least 2 days after`, or `more than`
    fn offset(&self, pair: RulePair) -> Built<(Operator, Offset)> {
        let mut children = Children::of(pair);
        let bound = children.optional(Rule::bound).map(bound);
        let amount = match children.peek_rule() {
            Some(Rule::more_or_less) => None,
            _ => Some(self.term(children.required(), &mut children)?),
        };
        let unit = children.optional(Rule::unit);

        let offset = Offset {
            bound: bound.unwrap_or_default(),
            amount,
            unit: unit.and_then(|unit| self.names(unit).pop()),
            by: None,
        };
        Ok((operator(&children.required()), offset))
    }

    /// `every guest`, or `at least 2 of {Ann, Bob}`
    pub(super) fn counted(&self, pair: RulePair) -> Built<Expr> {
        let span = self.tight_span(&pair);
        let mut children = Children::of(pair);

        let first = children.required();
        let determiner = match first.as_rule() {
            Rule::how_many => Determiner::HowMany,
            Rule::bound => {
                let number = self.term(children.required(), &mut children)?;
                Determiner::Bounded(bound(first), number)
            }
            _ => Determiner::of_word(keyword(&first)).expect("the grammar has no other"),
        };
        let group = match children.optional(Rule::kw_of) {
            Some(_) => self.expr(children.required())?,
            None => self.inner_term(children.required())?,
        };

        let counted = Counted { determiner, group };
        Ok(Expr::new(ExprKind::Counted(Box::new(counted)), span))
    }
}

impl<Number> Determiner<Number> {
    pub fn as_ref(&self) -> Determiner<&Number> {
        match self {
            Self::Every => Determiner::Every,
            Self::Some => Determiner::Some,
            Self::No => Determiner::No,
            Self::Bounded(bound, number) => Determiner::Bounded(*bound, number),
            Self::HowMany => Determiner::HowMany,
        }
    }

    /// `every`, `some` or `no`
    pub fn of_word(word: Keyword) -> Option<Self> {
        match word {
            Keyword::Every => Some(Self::Every),
            Keyword::Some => Some(Self::Some),
            Keyword::No => Some(Self::No),
            _ => None,
        }
    }
}

fn operator(word: &RulePair) -> Operator {
    Operator::parse(word.as_str()).expect("every operator of the grammar is listed")
}

fn bound(pair: RulePair) -> Bound {
    let last_word = pair.into_inner().next_back().map(|word| keyword(&word));
    match last_word {
        Some(Keyword::Least) => Bound::AtLeast,
        Some(Keyword::Most) => Bound::AtMost,
        _ => Bound::Exactly,
    }
}
