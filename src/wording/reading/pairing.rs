//! The shorthands that are made of many `is`: `either`, `in`, `distinct` and sets that pair off.
//!
//! They have no operator for lowering to record a sense by, so the rule for `is` is applied here to
//! the types of their items.

use super::TreeReader;
use super::noun::choice_among;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::lower::Referent;
use crate::model::DomainId;
use crate::syntax::tree::{Choice, Expr, ExprKind, Link};

impl TreeReader<'_> {
    /// Whether `is` would say of these that they go together, and not that they are equal.
    pub(super) fn could_pair(&self, left: &Expr, right: &Expr) -> bool {
        let [these, those] = [left, right].map(|side| match side.unbracketed().kind {
            ExprKind::Tuple(_) | ExprKind::Array(_) => Vec::new(),
            ExprKind::Choice(..) | ExprKind::Set(_) => side.unbracketed().children(),
            _ => vec![side],
        });
        let pairs = |this: &&Expr| those.iter().any(|that| self.pairs(this, that));
        these.iter().any(pairs)
    }

    fn pairs(&self, this: &Expr, that: &Expr) -> bool {
        let grid = self.glossary.grid_of(&[this, that]);
        let domains = [this, that].map(|side| self.domain_taken_for(grid, side));
        let in_grid = |id: DomainId| Some(&self.model.domains[id]).filter(|it| it.grid.is_some());
        let is_named = |&id: &DomainId| in_grid(id).is_some_and(|it| it.numbers.is_none());
        let has_type = |side| self.glossary.guesses.of(side).kind.is_some();

        match domains {
            [one, other] if one == other => false,
            _ if domains.iter().flatten().any(is_named) => has_type(this) && has_type(that),
            [Some(one), Some(other)] if in_grid(one).and(in_grid(other)).is_some() => {
                let are_members = [this, that].into_iter().all(|it| self.is_member(it));
                are_members || [this, that].into_iter().all(|it| self.is_written_out(it))
            }
            _ => false,
        }
    }

    /// `age.25`, or a name that ranges over `age`; but not `25`, or `age of Ann`.
    fn is_member(&self, expr: &Expr) -> bool {
        let is_worked_out = matches!(expr.unbracketed().kind, ExprKind::Chain(..));
        !is_worked_out && self.glossary.guesses.of(expr).domain().is_some()
    }

    fn is_written_out(&self, expr: &Expr) -> bool {
        match &expr.unbracketed().kind {
            ExprKind::Number(_) | ExprKind::Amount(_) | ExprKind::Qualified(..) => true,
            ExprKind::Name(name) => {
                matches!(self.glossary.referent(name), Some(Referent::Member(_)))
            }
            _ => false,
        }
    }

    /// `either a or b is c`, which also says that a and b differ.
    pub(super) fn choice_of_subjects(
        &self,
        choice: Choice,
        subjects: &[Expr],
        link: &Link,
    ) -> Phrase {
        let members = self.members(self.grid_meant(&subjects[0], link), subjects);
        let differ = self.differ(subjects, members.clone());
        let subject = match choice {
            Choice::Either => Phrase::list(members, "and").after("exactly one of"),
            Choice::Neither => choice_among(choice, members),
        };
        let clause = subject.does(self.predicate(&subjects[0], link, Plurality::Singular, true));
        if self.plainly_differ(subjects) {
            return clause;
        }
        Phrase::open(format!("{clause}, and {differ}"))
    }

    /// Whether these are the names of different members of one domain.
    fn plainly_differ(&self, exprs: &[Expr]) -> bool {
        let member = |expr: &Expr| match &expr.kind {
            ExprKind::Name(name) => match self.glossary.referent(name)? {
                Referent::Member(member) => Some(member),
                _ => None,
            },
            _ => None,
        };
        let members: Option<Vec<_>> = exprs.iter().map(member).collect();
        members.is_some_and(|all| {
            let is_new =
                |at: usize| all[at].domain == all[0].domain && !all[..at].contains(&all[at]);
            (0..all.len()).all(is_new)
        })
    }

    /// `{a, b} is {c, d}`
    pub(super) fn pair_off(&self, these: &[Expr], those: &[Expr]) -> Phrase {
        let all: Vec<&Expr> = these.iter().chain(those).collect();
        let are_members = all.iter().any(|other| self.could_pair(all[0], other));
        let grid = self.glossary.grid_of(&all).filter(|_| are_members);
        let (is, with) = match (grid, &all[..]) {
            (Some(_), _) => ("goes with", "with"),
            (None, [first, .., last]) if self.could_hold(first, last) => ("has", "has"),
            (None, _) => ("is", "is"),
        };

        let shares = match &self.members(grid, those)[..] {
            [one, other] => format!("one of them {is} {one} and the other {with} {other}"),
            objects => {
                let objects = Phrase::list(objects.to_vec(), "and");
                format!("each of them {is} a different one of {objects}")
            }
        };
        let differ = self.differ(these, self.members(grid, these));
        Phrase::open(format!("{differ}, and {shares}"))
    }

    /// That no one of some things `is` another.
    pub(super) fn differ(&self, exprs: &[Expr], nouns: Vec<Phrase>) -> Phrase {
        let are_members = exprs.iter().any(|other| self.could_pair(&exprs[0], other));
        if are_members && let Some(clause) = self.described_apart(exprs) {
            return clause;
        }
        let listed = Phrase::list(nouns, "and");
        let (subject, predicate) = match (are_members, exprs.len()) {
            (true, 2) => (listed, "do not go together"),
            (true, _) => (listed.after("no two of"), "go together"),
            (false, 2) => (listed, "are different"),
            (false, _) => (listed, "are all different"),
        };
        subject.does(Phrase::tight(predicate))
    }

    pub(super) fn membership(&self, left: &Expr, set: &Expr, holds: bool) -> (Verb, Phrase) {
        let is_held = self.could_hold(left, set);
        let is_paired = !is_held && self.could_pair(left, set);
        let grid = self.glossary.grid_of(&[left, set]).filter(|_| is_paired);
        let options = match &set.unbracketed().kind {
            ExprKind::Range { low, high, step } if !is_paired && !is_held => {
                let range = self.range(low, high, step.as_deref());
                return (Verb::be("in the range"), range);
            }
            ExprKind::Set(items) => Phrase::list(self.members(grid, items), "and"),
            _ => self.items(std::slice::from_ref(set)).closed(),
        };
        let some_of = if holds { "at least one of" } else { "any of" };
        let verb = match (is_held, is_paired) {
            (true, _) => Verb::new("have", some_of),
            (_, true) => Verb::new("go", format!("with {some_of}")),
            _ => Verb::be("one of"),
        };
        (verb, options)
    }
}
