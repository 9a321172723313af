//! Relations, with the words that say how each was taken: "immediately", "somewhere", "not both".

use super::TreeReader;
use super::logic::denied_unless;
use super::noun::choice_among;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::model::GridId;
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
        let holds = holds != link.negated;
        let grid = self.grid_meant(left, link);
        let predicate = |holds| self.predicate(left, link, Plurality::Singular, holds);
        match (&left.unbracketed().kind, &link.right.unbracketed().kind) {
            (ExprKind::Choice(choice, subjects), _) => {
                denied_unless(holds, self.choice_of_subjects(*choice, subjects, link))
            }
            (_, ExprKind::Choice(..)) => {
                denied_unless(holds, self.member(grid, left).does(predicate(true)))
            }
            (ExprKind::Set(these), ExprKind::Set(those)) if link.operator == Operator::Is => {
                denied_unless(holds, self.pair_off(these, those))
            }
            _ if holds && let Some(count) = self.there_are(left, link) => count,
            _ => self.subject(grid, left, link).does(predicate(holds)),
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
        let grid = self.grid_meant(left, link);
        let (verb, object) = match link.operator {
            Operator::In => self.membership(left, &link.right),
            Operator::Is if grid.is_some() => {
                (Verb::new("go", "with"), self.object(grid, &link.right))
            }
            operator if operator == Operator::Is || operator.is_comparison() => {
                self.comparison(left, link)
            }
            _ => self.placement(grid, left, link, holds),
        };
        object.after(verb.conjugated(subject, holds))
    }

    /// The grid whose members a relation takes its operands to be, unless it takes them as values.
    fn grid_meant(&self, left: &Expr, link: &Link) -> Option<GridId> {
        let is_of_members = match link.operator {
            Operator::Is | Operator::In => self.could_pair(left, &link.right),
            operator => !operator.is_comparison(),
        };
        let grid = self.glossary.grid_of(&[left, &link.right]);
        grid.filter(|_| is_of_members)
    }

    /// Whether `is` would say of these that they go together, and not that they are equal.
    pub(super) fn could_pair(&self, left: &Expr, right: &Expr) -> bool {
        let options = |side: &'_ Expr| -> Vec<_> {
            let side = side.unbracketed();
            let options = match side.kind {
                ExprKind::Choice(..) | ExprKind::Set(_) => side.children(),
                _ => vec![side],
            };
            let guesses = options.into_iter().map(|it| self.glossary.guesses.of(it));
            guesses.collect()
        };
        let guesses = [options(left), options(right)].concat();
        let named = guesses
            .iter()
            .filter_map(|&guess| self.glossary.guesses.named_domain(guess));
        let mut named = named.filter(|&domain| self.model.domains[domain].grid.is_some());
        named.next().is_some_and(|domain| {
            let differs = |guess: &super::guess::Guess| guess.domain() != Some(domain);
            guesses.iter().any(differs)
        })
    }

    /// What follows the verb: one member, or a choice of them.
    pub(super) fn object(&self, grid: Option<GridId>, right: &Expr) -> Phrase {
        match &right.unbracketed().kind {
            ExprKind::Choice(choice, options) => choice_among(*choice, self.members(grid, options)),
            _ => self.member(grid, right),
        }
    }

    fn members(&self, grid: Option<GridId>, exprs: &[Expr]) -> Vec<Phrase> {
        exprs.iter().map(|expr| self.member(grid, expr)).collect()
    }

    /// `either a or b is c`, which also says that a and b differ.
    fn choice_of_subjects(&self, choice: Choice, subjects: &[Expr], link: &Link) -> Phrase {
        let members = self.members(self.grid_meant(&subjects[0], link), subjects);
        let listed = Phrase::list(members.clone(), "and");
        let subject = match choice {
            Choice::Either => listed.clone().after("exactly one of"),
            Choice::Neither => choice_among(choice, members),
        };
        let clause = subject.does(self.predicate(&subjects[0], link, Plurality::Singular, true));
        Phrase::open(format!("{clause}, and {listed} {}", self.differ(subjects)))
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

        let subjects = Phrase::list(self.members(grid, these), "and");
        let shares = match &self.members(grid, those)[..] {
            [one, other] => format!("one of them {is} {one} and the other {with} {other}"),
            objects => {
                let objects = Phrase::list(objects.to_vec(), "and");
                format!("each of them {is} a different one of {objects}")
            }
        };
        Phrase::open(format!("{subjects} {}, and {shares}", self.differ(these)))
    }

    fn differ(&self, exprs: &[Expr]) -> &'static str {
        if exprs.iter().any(|other| self.could_pair(&exprs[0], other)) {
            "do not go together"
        } else {
            "are different"
        }
    }

    fn membership(&self, left: &Expr, set: &Expr) -> (Verb, Phrase) {
        let is_paired = self.could_pair(left, set);
        let grid = self.glossary.grid_of(&[left, set]).filter(|_| is_paired);
        let options = match &set.unbracketed().kind {
            ExprKind::Range { low, high, step } if !is_paired => {
                let range = self.range(low, high, step.as_deref());
                return (Verb::be("in the range"), range);
            }
            ExprKind::Set(items) => Phrase::list(self.members(grid, items), "and"),
            _ => self.items(std::slice::from_ref(set)),
        };
        if is_paired {
            (Verb::new("go", "with at least one of"), options)
        } else {
            (Verb::be("among"), options)
        }
    }

    fn comparison(&self, left: &Expr, link: &Link) -> (Verb, Phrase) {
        let guesses = &self.glossary.guesses;
        let object = self.object(None, &link.right);
        let sides = [left, &link.right].map(|side| guesses.of(side));
        let named = sides.iter().find_map(|&side| guesses.named_domain(side));
        let is_constant = self.is_constant(&link.right);

        let complement = match (link.operator, named) {
            (Operator::Less, None) => "less than",
            (Operator::AtMost, None) => "at most",
            (Operator::Greater, None) => "more than",
            (Operator::AtLeast, None) => "at least",
            (Operator::Less, Some(_)) => "earlier than",
            (Operator::AtMost, Some(_)) => "the same as or earlier than",
            (Operator::Greater, Some(_)) => "later than",
            (Operator::AtLeast, Some(_)) => "the same as or later than",
            _ if is_constant => return (Verb::be(""), object),
            (_, None) => return (Verb::new("equal", ""), object),
            (_, Some(_)) => return (Verb::be("the same as"), object),
        };
        if let Some(domain) = named {
            let members = crate::prose::plural(self.member_word(domain));
            self.caution(format!(
                "the order is that in which the {members} are declared"
            ));
        }
        (Verb::be(complement), object)
    }

    /// Whether a value is written out, so that a plain "is" cannot be misheard.
    fn is_constant(&self, expr: &Expr) -> bool {
        use ExprKind::*;
        match &expr.unbracketed().kind {
            Number(_) | Truth(_) | Qualified(..) | Choice(..) | Array(_) | Tuple(_) => true,
            Negate(inner) => self.is_constant(inner),
            Name(name) => matches!(
                self.glossary.referent(name),
                Some(crate::lower::Referent::Member(_) | crate::lower::Referent::Agent)
            ),
            _ => false,
        }
    }

    /// "there are exactly 2 people p such that…", for a `count` that is compared with a number.
    fn there_are(&self, left: &Expr, link: &Link) -> Option<Phrase> {
        let (ExprKind::Call(name, arguments), &ExprKind::Number(Some(number))) =
            (&left.kind, &link.right.kind)
        else {
            return None;
        };
        let bound = match link.operator {
            _ if self.glossary.guesses.builtin(name) != Some(Builtin::Count) => return None,
            Operator::Equal | Operator::Is => "exactly",
            Operator::Less => "fewer than",
            Operator::AtMost => "at most",
            Operator::Greater => "more than",
            Operator::AtLeast => "at least",
            _ => return None,
        };
        let plurality = Plurality::of(number);
        let are = Verb::be(bound).conjugated(plurality, true);
        let counted = self.counted(arguments, plurality);
        Some(counted.after(format!("there {are} {number}")))
    }
}
