//! Chains of relations, and `either` and `neither`.

use super::equality::Word;
use super::operands;
use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::Lowered;
use crate::lower::value::{Item, Value};
use crate::model::ExprId;
use crate::source::Span;
use crate::syntax::Operator;
use crate::syntax::tree::{Choice, Expr, ExprKind, Link};

impl<'a> Lowerer<'a> {
    pub fn relation(&mut self, first: &'a Expr, links: &'a [Link]) -> Lowered<ExprId> {
        let [link] = links else {
            return self.relation_chain(first, links);
        };
        let (left_choice, right_choice) = (choice_of(first), choice_of(&link.right));
        let lefts = self.exprs(options(first));
        if link.operator == Operator::At {
            self.mark_axis_words(&link.right, lefts.as_deref().unwrap_or_default());
        }
        let (mut rights, mut lefts) = (self.exprs(options(&link.right))?, lefts?);
        if link.operator == Operator::Between {
            let holds = match left_choice {
                Some(choice) => return Err(misplaced_choice(choice, first.span).into()),
                None => self.between(
                    [lefts.remove(0), rights.remove(0), rights.remove(0)],
                    link.span,
                )?,
            };
            return Ok(if link.negated {
                self.model.graph.not(holds)
            } else {
                holds
            });
        }
        let Some(choice) = left_choice.or(right_choice) else {
            return self.link(&lefts[0], link, &rights[0]);
        };
        if !fits(choice, link) || left_choice.and(right_choice).is_some() {
            return Err(misplaced_choice(
                choice,
                if right_choice.is_some() {
                    link.right.span
                } else {
                    first.span
                },
            )
            .into());
        }
        if link.operator == Operator::Is {
            let count = lefts.len();
            lefts.append(&mut rights);
            self.as_two_sides(&mut lefts, count)?;
            rights = lefts.split_off(count);
        }
        let pairs = lefts
            .iter()
            .flat_map(|left| rights.iter().map(move |right| (left, right)));
        let truths = self.each(pairs, |this, (left, right)| this.link(left, link, right))?;
        let apart = self.distinct(lefts.into_iter().map(Item::always).collect())?;
        let graph = &mut self.model.graph;
        let mut parts = match choice {
            Choice::Either => vec![graph.exactly_one(&truths)],
            Choice::Neither => truths.into_iter().map(|truth| graph.not(truth)).collect(),
        };
        parts.push(apart);
        Ok(graph.and(parts))
    }

    fn relation_chain(&mut self, first: &'a Expr, links: &'a [Link]) -> Lowered<ExprId> {
        use Operator::*;
        let comparing = links[0].operator.is_comparison();
        let chains = |link: &&Link| match link.operator {
            _ if link.negated => false,
            Equal | Less | AtMost | Greater | AtLeast => comparing,
            LeftOf | RightOf | Before | After | NextTo | Is => !comparing,
            _ => false,
        };
        if let Some(place) = links.iter().position(|link| !chains(&link)) {
            let (before, link) = (&links[place.max(1) - 1].right, &links[place.max(1)]);
            let repeated = format!("and {} ", self.input.source.quote(before.span));
            let error = bad_chain(link.span);
            let is_simple = links.len() == 2
                && !matches!(before.kind, ExprKind::Ends(..) | ExprKind::Choice(..))
                && links[0].operator != In;
            return Err(if is_simple {
                error.fix(Span::at(link.span.start()), repeated)
            } else {
                error
            }
            .into());
        }
        let mut values = self.exprs(operands(first, links))?;
        if !comparing {
            self.as_fellow_members(&mut values)?;
        }
        let truths = self.each(values.windows(2).zip(links), |this, (pair, link)| {
            this.link(&pair[0], link, &pair[1])
        })?;
        Ok(self.model.graph.and(truths))
    }

    fn link(&mut self, left: &Value, link: &Link, right: &Value) -> Lowered<ExprId> {
        let word = Word {
            operator: link.operator,
            span: Some(link.span).filter(|_| !link.negated),
        };
        let holds = match link.operator {
            Operator::Is | Operator::Equal | Operator::NotEqual => self.same(left, word, right)?,
            Operator::Less | Operator::AtMost | Operator::Greater | Operator::AtLeast => {
                self.order(left, word, right)?
            }
            Operator::In => self.is_in(left, right)?,
            Operator::At => self.at(left, link, right)?,
            _ => self.position(left, link, right)?,
        };
        Ok(if link.negated || link.operator == Operator::NotEqual {
            self.model.graph.not(holds)
        } else {
            holds
        })
    }
}

fn choice_of(side: &Expr) -> Option<Choice> {
    if let ExprKind::Choice(choice, _) = side.unbracketed().kind {
        Some(choice)
    } else {
        None
    }
}

/// The things named on one side of a relation.
fn options(side: &Expr) -> Vec<&Expr> {
    match side.unbracketed().kind {
        ExprKind::Choice(..) | ExprKind::Ends(..) => side.unbracketed().children(),
        _ => vec![side],
    }
}

fn fits(choice: Choice, link: &Link) -> bool {
    match (choice, link.operator) {
        _ if link.negated => false,
        (Choice::Either, operator) => {
            matches!(operator, Operator::Is | Operator::At | Operator::Equal)
        }
        (Choice::Neither, operator) => !matches!(operator, Operator::In | Operator::NotEqual),
    }
}

pub fn misplaced_choice(choice: Choice, span: Span) -> Problem {
    let message = match choice {
        Choice::Either => "`either` goes on one side of `is` or `at`, without `not`",
        Choice::Neither => {
            "`neither` goes on one side of a relation such as `is` or `next_to`, without `not`"
        }
    };
    Problem::new(Code::MisusedChoice, message)
        .label(span, "it does not fit here")
        .help(choice.usage())
}

pub fn bad_chain(span: Span) -> Problem {
    Problem::new(Code::BadChain, "these relations cannot be chained")
        .label(span, "a second relation starts here")
        .help(
            "write each on its own, joined by `and`; to say that several things all differ, write `distinct(a, b, c)`",
        )
}
