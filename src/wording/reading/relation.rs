//! Relations, as a subject and a predicate; and those that match members with each other.

use super::TreeReader;
use super::guess::Guess;
use super::logic::denied_unless;
use super::noun::choice_among;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::model::{GridId, Sense};
use crate::syntax::tree::{Choice, Expr, ExprKind, Link};
use crate::syntax::{Builtin, Operator};

impl TreeReader<'_> {
    pub(super) fn relation(&self, first: &Expr, links: &[Link], holds: bool) -> Phrase {
        if let [only] = links {
            return self.link(first, only, holds);
        }
        let lefts = std::iter::once(first).chain(links.iter().map(|link| &link.right));
        let parts = lefts
            .zip(links)
            .map(|(left, link)| self.link(left, link, true));
        denied_unless(holds, Phrase::list(parts, "and"))
    }

    fn link(&self, left: &Expr, link: &Link, holds: bool) -> Phrase {
        use ExprKind::{Choice, Set};
        let as_counted = |side| self.glossary.guesses.as_counted(side);
        let as_written = |plurality| self.predicate(left, link, plurality, !link.negated);
        let subject = || self.subject(self.grid_meant(left, link), left, link);

        // A `not` before one of these is about the whole, and cannot move to the verb.
        match (&left.unbracketed().kind, &link.right.unbracketed().kind) {
            _ if let Some(group) = as_counted(left) => {
                let (subject, plurality) = self.counted_group(&group, !link.negated);
                denied_unless(holds, subject.does(as_written(plurality)))
            }
            _ if as_counted(&link.right).is_some() => {
                denied_unless(holds, subject().does(as_written(Plurality::Singular)))
            }
            (_, Choice(..)) => {
                let clause = match self.glossary.sense(link) {
                    Some(Sense::Held(values)) => self.value_held(values, left, link, true),
                    _ => None,
                };
                let plain = || subject().does(as_written(Plurality::Singular));
                denied_unless(holds, clause.unwrap_or_else(plain))
            }
            (Choice(choice, subjects), _) => {
                denied_unless(holds, self.choice_of_subjects(*choice, subjects, link))
            }
            (Set(these), Set(those)) if link.operator == Operator::Is => {
                denied_unless(holds != link.negated, self.pair_off(these, those))
            }
            _ => {
                let holds = holds != link.negated;
                self.idiom(left, link, holds).unwrap_or_else(|| {
                    subject().does(self.predicate(left, link, self.plurality(left), holds))
                })
            }
        }
    }

    /// All of a relation but its subject.
    fn predicate(&self, left: &Expr, link: &Link, subject: Plurality, holds: bool) -> Phrase {
        let holds = holds != (link.operator == Operator::NotEqual);
        let grid = self.grid_meant(left, link);
        let (verb, object) = match (link.operator, self.glossary.sense(link)) {
            _ if let Some(offset) = &link.offset => self.offset(grid, link, offset, holds),
            (Operator::Divides, _) => (Verb::new("divide", ""), self.object(None, &link.right)),
            (Operator::In, _) => self.membership(left, &link.right, holds),
            (Operator::Is, Some(Sense::Held(values))) => self.holding(values, left, &link.right),
            (Operator::Is, _) if grid.is_some() => {
                (Verb::new("go", "with"), self.object(grid, &link.right))
            }
            (operator, _) if operator == Operator::Is || operator.is_comparison() => {
                self.comparison(left, link)
            }
            _ => self.placement(grid, left, link, holds),
        };
        object.after(verb.conjugated(subject, holds))
    }

    /// A slice is "the entries of" an array, and a shared set is "the toppings of" its holder.
    fn plurality(&self, subject: &Expr) -> Plurality {
        match &subject.kind {
            ExprKind::Call(name, _)
                if self.glossary.guesses.builtin(name) == Some(Builtin::Reverse) =>
            {
                Plurality::Singular
            }
            ExprKind::Index(..) | ExprKind::Chain(..) | ExprKind::Call(..)
                if self.is_collection(subject) =>
            {
                Plurality::Plural
            }
            _ => Plurality::Singular,
        }
    }

    /// The grid whose members a relation takes its operands to be, unless it takes them as values.
    pub(super) fn grid_meant(&self, left: &Expr, link: &Link) -> Option<GridId> {
        let is_of_members = match (link.operator, self.glossary.sense(link)) {
            (operator, _) if operator.is_comparison() => false,
            (_, Some(Sense::Paired(grid) | Sense::Placed(grid))) => return Some(grid),
            (_, Some(Sense::Measured { scale, .. })) => return self.model.domains[scale?].grid,
            (_, Some(Sense::Held(_))) => true,
            (Operator::Is | Operator::In, _) => self.could_pair(left, &link.right),
            _ => true,
        };
        let grid = self.glossary.grid_of(&[left, &link.right]);
        grid.filter(|_| is_of_members)
    }

    /// Whether `is` would say of these that they go together, and not that they are equal. It is for
    /// the shorthands, which have no operator for lowering to record a sense by.
    pub(super) fn could_pair(&self, left: &Expr, right: &Expr) -> bool {
        let guesses = &self.glossary.guesses;
        let mut options = Vec::new();
        for side in [left, right].map(Expr::unbracketed) {
            match side.kind {
                ExprKind::Tuple(_) | ExprKind::Array(_) => return false,
                ExprKind::Choice(..) | ExprKind::Set(_) => options.extend(side.children()),
                _ => options.push(side),
            }
        }
        let options: Vec<Guess> = options.iter().map(|option| guesses.of(option)).collect();

        let is_in_grid = |&domain: &_| self.model.domains[domain].grid.is_some();
        let mut named = options.iter().filter_map(|&it| guesses.named_domain(it));
        named.find(is_in_grid).is_some_and(|domain| {
            let differs = |option: &Guess| option.kind.is_some() && option.domain() != Some(domain);
            options.iter().any(differs)
        })
    }

    /// What follows the verb: one member, or a choice of them.
    pub(super) fn object(&self, grid: Option<GridId>, right: &Expr) -> Phrase {
        match &right.unbracketed().kind {
            ExprKind::Choice(choice, options) => choice_among(*choice, self.members(grid, options)),
            ExprKind::Ends(one, other) => {
                Phrase::list([one, other].map(|end| self.member(grid, end)), "and")
            }
            _ => self.member(grid, right).closed(),
        }
    }

    fn members(&self, grid: Option<GridId>, exprs: &[Expr]) -> Vec<Phrase> {
        exprs.iter().map(|expr| self.member(grid, expr)).collect()
    }

    /// `either a or b is c`, which also says that a and b differ.
    fn choice_of_subjects(&self, choice: Choice, subjects: &[Expr], link: &Link) -> Phrase {
        let members = self.members(self.grid_meant(&subjects[0], link), subjects);
        let differ = self.differ(subjects, members.clone());
        let subject = match choice {
            Choice::Either => Phrase::list(members, "and").after("exactly one of"),
            Choice::Neither => choice_among(choice, members),
        };
        let clause = subject.does(self.predicate(&subjects[0], link, Plurality::Singular, true));
        Phrase::open(format!("{clause}, and {differ}"))
    }

    /// `{a, b} is {c, d}`
    fn pair_off(&self, these: &[Expr], those: &[Expr]) -> Phrase {
        let all: Vec<&Expr> = these.iter().chain(those).collect();
        let are_members = all.iter().any(|other| self.could_pair(all[0], other));
        let grid = self.glossary.grid_of(&all).filter(|_| are_members);
        let (is, with) = match grid {
            Some(_) => ("goes with", "with"),
            None => ("is", "is"),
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
        let listed = Phrase::list(nouns, "and");
        let (subject, predicate) = match (are_members, exprs.len()) {
            (true, 2) => (listed, "do not go together"),
            (true, _) => (listed.after("no two of"), "go together"),
            (false, 2) => (listed, "are different"),
            (false, _) => (listed, "are all different"),
        };
        subject.does(Phrase::tight(predicate))
    }

    fn membership(&self, left: &Expr, set: &Expr, holds: bool) -> (Verb, Phrase) {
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
