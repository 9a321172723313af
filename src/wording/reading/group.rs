//! Shared values, and the groups after `every`, `some`, `no` and `exactly`.

use super::TreeReader;
use super::phrase::{Looseness, Phrase};
use super::verb::{Plurality, Verb};
use crate::model::{DomainId, Sharing};
use crate::prose::plural;
use crate::syntax::Operator;
use crate::syntax::tree::{Counted, Determiner, Expr, ExprKind, Holding, Link, Name};

impl TreeReader<'_> {
    /// `each guest has a drink`
    pub(super) fn sharing(&self, holders: &Name, holdings: &[Holding]) -> Vec<String> {
        let word = |name: &Name| match self.glossary.domain_named(name) {
            Some(domain) => self.member_word(domain).to_owned(),
            None => name.text.clone(),
        };
        let holder = word(holders);
        let rule = |holding: &Holding| {
            let value = word(&holding.values);
            if holding.is_set {
                let values = plural(&value);
                format!(
                    "Each {holder} has any number of {values}, or none. Others may have them too."
                )
            } else {
                format!("Each {holder} has exactly one {value}, which others may have too.")
            }
        };
        holdings.iter().map(rule).collect()
    }

    /// "the drink of Ann is tea", if each holder has just one value and the holder comes first.
    pub(super) fn value_held(
        &self,
        values: DomainId,
        holder: &Expr,
        link: &Link,
        holds: bool,
    ) -> Option<Phrase> {
        let is_other_form = link.operator != Operator::Is || self.is_shared_as_set(values);
        if is_other_form || self.is_value_of(values, holder) {
            return None;
        }
        let holder = self.member(self.grid_meant(holder, link), holder).operand();
        let subject = holder.after(format!("the {} of", self.member_word(values)));
        let is = Verb::be("").conjugated(Plurality::Singular, holds);
        Some(subject.does(self.object(None, &link.right).after(is)))
    }

    /// The verb and the object of an `is` between a holder and a shared value, either way round.
    pub(super) fn holding(&self, values: DomainId, left: &Expr, right: &Expr) -> (Verb, Phrase) {
        if self.is_value_of(values, left) {
            let grid = self.glossary.grid_of(&[right]);
            let verb = match self.glossary.guesses.as_counted(right) {
                Some(_) => Verb::new("have", ""),
                None => Verb::new("belong", "to"),
            };
            return (verb, self.object(grid, right));
        }
        let object = self.object(None, right);
        let word = self.member_word(values);
        let verb = match right.unbracketed().kind {
            _ if self.glossary.guesses.as_counted(right).is_some() => Verb::new("have", ""),
            _ if self.is_shared_as_set(values) => Verb::new("have", ""),
            ExprKind::Choice(..) => Verb::new("have", format!("as {word}")),
            _ => Verb::new("have", format!("the {word}")),
        };
        (verb, object)
    }

    /// Whether `in` would say that something has one of a set of shared values.
    pub(super) fn could_hold(&self, holder: &Expr, set: &Expr) -> bool {
        let [holder, set] = [holder, set].map(|side| self.glossary.guesses.of(side).domain());
        let sharings = holder.map(|holder| self.model.sharings_of(holder));
        sharings.iter().flatten().any(|it| Some(it.values) == set)
    }

    /// The holder and the values, if an expression is a set such as `topping of small`.
    pub(super) fn as_shared_set(&self, expr: &Expr) -> Option<(Phrase, DomainId)> {
        let ExprKind::Chain(part, links) = &expr.kind else {
            return None;
        };
        let [owner] = &links[..] else { return None };
        let values = self.glossary.as_domain(part)?;
        let holder = self.member(self.glossary.grid_of(&[&owner.right]), &owner.right);
        self.is_shared_as_set(values).then_some((holder, values))
    }

    fn is_value_of(&self, values: DomainId, expr: &Expr) -> bool {
        self.glossary.guesses.of(expr).domain() == Some(values)
    }

    pub(super) fn is_shared_as_set(&self, values: DomainId) -> bool {
        let mut sharings = self.model.sharings.iter();
        sharings.any(|sharing| sharing.values == values && sharing.is_set)
    }

    /// "exactly 2 guests", and whether a verb after it is plural. If that verb is not `affirmed`,
    /// "every" would be heard as "not every".
    pub(super) fn counted_group(&self, counted: &Counted, affirmed: bool) -> (Phrase, Plurality) {
        use Plurality::{Plural, Singular};
        let (before_noun, before_of, plurality) = match &counted.determiner {
            Determiner::Every if affirmed => ("every".to_owned(), Some("each"), Singular),
            Determiner::Every => ("each".to_owned(), None, Singular),
            Determiner::Some => ("at least one".to_owned(), None, Singular),
            Determiner::No => ("no".to_owned(), Some("none"), Singular),
            Determiner::HowMany => ("the number of".to_owned(), Some("the number"), Plural),
            Determiner::Bounded(bound, number) => {
                let number = self.noun(number).operand().to_string();
                let plurality = if number == "1" { Singular } else { Plural };
                (format!("{} {number}", bound.words()), None, plurality)
            }
        };

        let group = match self.common_noun(&counted.group, plurality) {
            Some(noun) => Phrase::new(Looseness::Joined, format!("{before_noun} {noun}")),
            None => {
                let items = self.items(std::slice::from_ref(&counted.group)).closed();
                items.after(format!("{} of", before_of.unwrap_or(&before_noun)))
            }
        };
        match counted.determiner {
            Determiner::HowMany => (Phrase::tight(format!("{group} that")), plurality),
            _ => (group, plurality),
        }
    }

    /// "guests", or "islanders whose kind is knight", unless the group is a set.
    fn common_noun(&self, group: &Expr, plurality: Plurality) -> Option<String> {
        if let Some(domain) = self.glossary.as_domain(group) {
            return Some(plurality.inflected(self.member_word(domain)));
        }
        let &Sharing {
            holders,
            values,
            is_set,
            ..
        } = self.glossary.guesses.holders_of(group)?;
        let holders = plurality.inflected(self.member_word(holders));
        let value = self.noun(group);
        Some(
            if let Some(noun) = self.described_group(values, &holders, &value, plurality) {
                noun
            } else if is_set {
                format!("{holders} with {value}")
            } else {
                format!("{holders} with the {} {value}", self.member_word(values))
            },
        )
    }
}
