//! Equations and inequalities.

use super::TreeReader;
use super::guess::Guess;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::amount::Unit;
use crate::lower::Referent;
use crate::model::{Kind, Sense};
use crate::prose::plural;
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Builtin, Operator};

impl TreeReader<'_> {
    pub(super) fn comparison(&self, left: &Expr, link: &Link) -> (Verb, Phrase) {
        let guesses = &self.glossary.guesses;
        let object = self.object(None, &link.right);
        let sides = [left, &link.right].map(|side| guesses.of(side));
        let named = sides.iter().find_map(|&side| guesses.named_domain(side));
        let is_time = sides.iter().all(|&side| self.is_time_of_day(side));

        let complement = match (link.operator, named) {
            (Operator::Less, _) if is_time => "earlier than",
            (Operator::AtMost, _) if is_time => "no later than",
            (Operator::Greater, _) if is_time => "later than",
            (Operator::AtLeast, _) if is_time => "no earlier than",
            (Operator::Less, None) => "less than",
            (Operator::AtMost, None) => "at most",
            (Operator::Greater, None) => "more than",
            (Operator::AtLeast, None) => "at least",
            (Operator::Less, Some(_)) => "earlier than",
            (Operator::AtMost, Some(_)) => "the same as or earlier than",
            (Operator::Greater, Some(_)) => "later than",
            (Operator::AtLeast, Some(_)) => "the same as or later than",
            _ if matches!(link.right.kind, ExprKind::Set(_)) => return (Verb::be("just"), object),
            _ if self.is_constant(&link.right) => return (Verb::be(""), object),
            (_, None) => return (Verb::new("equal", ""), object),
            (_, Some(_)) if self.is_constant(left) => return (Verb::be(""), object),
            (_, Some(_)) => return (Verb::be("the same as"), object),
        };
        if let Some(domain) = named {
            let members = plural(self.member_word(domain));
            self.caution(format!(
                "the order is that in which the {members} are declared"
            ));
        }
        (Verb::be(complement), object)
    }

    fn is_time_of_day(&self, guess: Guess) -> bool {
        let unit = match guess.kind {
            Some(Kind::Member(domain)) => self.model.domains[domain].unit(),
            Some(Kind::Measure(held_in)) => Some(held_in.unit),
            _ => None,
        };
        matches!(unit, Some(Unit::Clock(_)))
    }

    /// Whether a value is written out, so that a plain "is" cannot be misheard.
    fn is_constant(&self, expr: &Expr) -> bool {
        use ExprKind::*;
        match &expr.unbracketed().kind {
            Number(_) | Amount(_) | Truth(_) | Qualified(..) => true,
            Choice(..) | Array(_) | Tuple(_) | Counted(_) => true,
            Negate(inner) => self.is_constant(inner),
            Name(name) => {
                let referent = self.glossary.referent(name);
                // An undeclared name is a word such as `prime` or `blank`.
                let is_word =
                    matches!(referent, None | Some(Referent::Member(_) | Referent::Agent));
                is_word || self.loop_value(name).is_some()
            }
            _ => false,
        }
    }

    /// The relations that English has a better way to put than subject, verb and object.
    pub(super) fn idiom(&self, left: &Expr, link: &Link, holds: bool) -> Option<Phrase> {
        let is_equation = matches!(link.operator, Operator::Is | Operator::Equal);
        match (&left.kind, &link.right.kind, self.glossary.sense(link)) {
            _ if link.offset.is_some() => self.by_attribute(left, link, holds),
            _ if link.operator == Operator::In => {
                let (holder, _) = self.as_shared_set(&link.right)?;
                let has = Verb::new("have", "").conjugated(Plurality::Singular, holds);
                Some(holder.does(self.noun(left).closed().after(has)))
            }
            (_, _, Some(Sense::Held(values))) => self.value_held(values, left, link, holds),
            (ExprKind::Tuple(these), ExprKind::Tuple(those), None | Some(Sense::Equated))
                if is_equation && holds =>
            {
                let values = self.nouns(those, "and").with_remark(", in that order");
                Some(self.nouns(these, "and").does(values.after("are")))
            }
            (ExprKind::Call(name, arguments), &ExprKind::Number(Some(number)), _)
                if holds && self.glossary.guesses.builtin(name) == Some(Builtin::Count) =>
            {
                self.there_are(link, number, arguments)
            }
            (ExprKind::Call(name, line), ExprKind::Array(lengths), _)
                if is_equation
                    && holds
                    && self.glossary.guesses.builtin(name) == Some(Builtin::Runs) =>
            {
                Some(self.has_runs(line, lengths))
            }
            _ => None,
        }
    }

    /// "there are exactly 2 people p such that…", for a `count` that is compared with a number.
    fn there_are(&self, link: &Link, number: i64, counted: &[Expr]) -> Option<Phrase> {
        let bound = match link.operator {
            Operator::Equal | Operator::Is => "exactly",
            Operator::Less => "fewer than",
            Operator::AtMost => "at most",
            Operator::Greater => "more than",
            Operator::AtLeast => "at least",
            _ => return None,
        };
        let plurality = Plurality::of(number);
        if let [set] = counted
            && let Some((holder, values)) = self.as_shared_set(set)
        {
            let values = plurality.inflected(self.member_word(values));
            return Some(holder.does(Phrase::tight(format!("has {bound} {number} {values}"))));
        }
        let are = Verb::be(bound).conjugated(plurality, true);
        let things = self.counted(counted, plurality);
        Some(things.after(format!("there {are} {number}")))
    }
}
