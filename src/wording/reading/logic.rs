//! Truth values as clauses.

use super::TreeReader;
use super::phrase::{Looseness, Phrase};
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Level, Operator};

impl TreeReader<'_> {
    pub(super) fn clause(&self, expr: &Expr) -> Phrase {
        self.claim(expr, true)
    }

    pub(super) fn clauses(&self, exprs: &[Expr]) -> Vec<Phrase> {
        exprs.iter().map(|expr| self.clause(expr)).collect()
    }

    /// That a truth value `holds`, or that it does not.
    pub(super) fn claim(&self, expr: &Expr, holds: bool) -> Phrase {
        match &expr.kind {
            ExprKind::Bracketed(inner) => self.claim(inner, holds),
            ExprKind::Not(inner) => self.claim(inner, !holds),
            ExprKind::Truth(truth) if *truth == holds => Phrase::tight("“true” holds"),
            ExprKind::Truth(_) => Phrase::tight("“false” holds"),
            ExprKind::Index(array, indexes) => self.element_holds(array, indexes, holds),
            ExprKind::Call(name, arguments) => self.call_holds(name, arguments, holds),
            ExprKind::Knows(knows) => self.knows(knows, knows.past, holds),
            ExprKind::Initially(inner) => self.initially(inner, holds),
            ExprKind::Honesty(subject, honesty) => self.honesty(subject, *honesty, holds),
            ExprKind::WouldSay(speaker, claim) => self.would_say(speaker, claim, holds),
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => denied_unless(holds, self.if_then(condition, then, otherwise.as_deref())),
            ExprKind::Chain(first, links) => match links[0].operator.level() {
                Level::Relation => self.relation(first, links, holds),
                level if level < Level::Relation => {
                    denied_unless(holds, self.connectives(first, links))
                }
                _ => self.noun(expr).does(is_true(holds)),
            },
            ExprKind::Name(name) => self.name(name).does(is_true(holds)),
            _ => self.noun(expr).does(is_true(holds)),
        }
    }

    fn if_then(&self, condition: &Expr, then: &Expr, otherwise: Option<&Expr>) -> Phrase {
        let implication = implication(self.clause(condition), self.clause(then));
        match otherwise {
            Some(otherwise) => {
                let otherwise = self.clause(otherwise).closed();
                implication.followed_by(format!(", and otherwise {otherwise}"))
            }
            None => implication,
        }
    }

    fn connectives(&self, first: &Expr, links: &[Link]) -> Phrase {
        let mut parts = vec![self.clause(first)];
        parts.extend(links.iter().map(|link| self.clause(&link.right)));
        match links[0].operator.level() {
            Level::And => Phrase::list(parts, "and"),
            Level::Implies => {
                let result = parts.remove(links.len());
                implication(Phrase::list(parts, "and"), result)
            }
            Level::Iff => {
                let iff = |left, right| Phrase::list([left, right], "if and only if");
                let whole = parts.into_iter().reduce(iff).expect("a chain has operands");
                whole.loosened(Looseness::Open)
            }
            _ => alternatives(parts, links),
        }
    }
}

/// `or` and `xor` share a level, and group to the left.
fn alternatives(parts: Vec<Phrase>, links: &[Link]) -> Phrase {
    let mut parts = parts.into_iter();
    let mut whole = parts.next().expect("a chain has operands");
    for run in links.chunk_by(|this, next| this.operator == next.operator) {
        let options = std::iter::once(whole).chain(parts.by_ref().take(run.len()));
        whole = match (run[0].operator, run.len()) {
            (Operator::Or, 1) => Phrase::open(format!("{}, or both", Phrase::list(options, "or"))),
            (Operator::Or, _) => Phrase::cases("at least one of these is true", options),
            (_, 1) => {
                let options = Phrase::list(options, "or");
                Phrase::open(format!("either {options}, but not both"))
            }
            _ => Phrase::cases("an odd number of these are true", options),
        };
    }
    whole
}

fn implication(condition: Phrase, result: Phrase) -> Phrase {
    Phrase::open(format!(
        "if {}, then {}",
        condition.closed(),
        result.closed()
    ))
}

pub fn is_true(holds: bool) -> Phrase {
    Phrase::tight(format!("is {holds}"))
}

pub fn denied_unless(holds: bool, clause: Phrase) -> Phrase {
    if holds {
        return clause;
    }
    let denial = format!("it is not true that {}", clause.item());
    Phrase::new(Looseness::Listed, denial)
}
