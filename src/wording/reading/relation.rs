//! Relations, as a subject and a predicate.

use super::TreeReader;
use super::logic::denied_unless;
use super::noun::choice_among;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::model::{GridId, Sense};
use crate::syntax::tree::{Expr, ExprKind, Link};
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
            _ if let Some(clause) = self.described_clause(left, link, holds) => clause,
            _ if let Some(group) = as_counted(left) => {
                let is_affirmed = !link.negated && link.operator != Operator::NotEqual;
                let (subject, plurality) = self.counted_group(&group, is_affirmed);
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
    pub(super) fn predicate(
        &self,
        left: &Expr,
        link: &Link,
        subject: Plurality,
        holds: bool,
    ) -> Phrase {
        let holds = holds != (link.operator == Operator::NotEqual);
        if let Some(predicate) = self.described_predicate(left, link, subject, holds) {
            return predicate;
        }
        let grid = self.grid_meant(left, link);
        let (verb, object) = match (link.operator, self.glossary.sense(link)) {
            _ if let Some(offset) = &link.offset => self.offset(grid, link, offset, holds),
            (Operator::Divides, _) => (Verb::new("divide", ""), self.object(None, &link.right)),
            (Operator::In, _) => self.membership(left, &link.right, holds),
            (Operator::Is, Some(Sense::Held(values))) => self.holding(values, left, &link.right),
            (Operator::Is, Some(Sense::Varies))
                if !matches!(link.right.kind, ExprKind::Choice(..)) =>
            {
                let object = self.object(grid, &link.right);
                let is = Verb::be("").conjugated(subject, holds);
                let goes = Verb::new("go", "with").conjugated(subject, holds);
                return object.after(format!("{is} or, as the case may be, {goes}"));
            }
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
            (_, Some(Sense::Equated)) => false,
            (Operator::Is | Operator::In, _) => self.could_pair(left, &link.right),
            _ => true,
        };
        let grid = self.glossary.grid_of(&[left, &link.right]);
        grid.filter(|_| is_of_members)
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

    pub(super) fn members(&self, grid: Option<GridId>, exprs: &[Expr]) -> Vec<Phrase> {
        exprs.iter().map(|expr| self.member(grid, expr)).collect()
    }
}
