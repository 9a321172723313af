//! So many places, days or dollars apart, with the scale that they were measured on.

use super::TreeReader;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::model::{DomainId, GridId, Layout, Sense};
use crate::prose::{plural, same_noun};
use crate::syntax::Operator;
use crate::syntax::tree::{Bound, Expr, ExprKind, Link, Offset};

/// An offset, and how lowering measured it.
struct Measurement<'a> {
    operator: Operator,
    offset: &'a Offset,
    scale: Option<DomainId>,
    counts_members: bool,
    wraps: bool,
}

impl Bound {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Exactly => "exactly",
            Self::AtLeast => "at least",
            Self::AtMost => "at most",
        }
    }
}

impl TreeReader<'_> {
    /// "is exactly 2 years after", and "Kit by year".
    pub(super) fn offset(
        &self,
        grid: Option<GridId>,
        link: &Link,
        offset: &Offset,
        holds: bool,
    ) -> (Verb, Phrase) {
        let measurement = self.measurement(link, offset);
        let object = self.object(grid, &link.right);
        let object = object.followed_by(self.scale(&measurement));
        (
            self.apart(&measurement, holds),
            self.with_remarks(object, &measurement),
        )
    }

    /// "the price of Ann is exactly $1 more than the price of Cy", for two members that are compared
    /// by something other than their places.
    pub(super) fn by_attribute(&self, left: &Expr, link: &Link, holds: bool) -> Option<Phrase> {
        let measurement = self.measurement(link, link.offset.as_ref()?);
        let scale = measurement.scale.filter(|&scale| !self.is_axis(scale))?;
        let grid = self.grid_meant(left, link);
        let attribute = |owner: &Expr| {
            let own = self.domain_taken_for(grid, owner)?;
            let owner = self.member(grid, owner).operand();
            (own != scale).then(|| owner.after(format!("the {} of", self.member_word(scale))))
        };
        if matches!(link.right.kind, ExprKind::Ends(..)) {
            return None;
        }

        let subject = attribute(left)?;
        let mut object = attribute(&link.right).unwrap_or_else(|| self.object(grid, &link.right));
        if measurement.counts_members && !self.names_scale(&measurement) {
            object = object.followed_by(self.scale(&measurement));
        }
        let verb = self.apart(&measurement, holds);
        let predicate = object.after(verb.conjugated(Plurality::Singular, holds));
        Some(subject.does(self.with_remarks(predicate, &measurement)))
    }

    fn measurement<'l>(&self, link: &Link, offset: &'l Offset) -> Measurement<'l> {
        let written = offset.by.as_ref();
        let (scale, counts_members, wraps) = match self.glossary.sense(link) {
            Some(Sense::Measured {
                scale,
                counts_members,
                wraps,
            }) => (scale, counts_members, wraps),
            _ => (
                written.and_then(|by| self.glossary.domain_named(by)),
                false,
                false,
            ),
        };
        Measurement {
            operator: link.operator,
            offset,
            scale,
            counts_members,
            wraps,
        }
    }

    fn is_axis(&self, domain: DomainId) -> bool {
        let grid = self.model.domains[domain]
            .grid
            .map(|id| &self.model.grids[id]);
        grid.is_some_and(|grid| grid.layout != Layout::Match && grid.axis() == domain)
    }

    /// "be at least 2 days after"
    fn apart(&self, measurement: &Measurement, holds: bool) -> Verb {
        use Operator::{After, Before, Between, LeftOf, RightOf};
        let direction = direction(measurement.operator);
        let how_far = match measurement.operator {
            _ if let Some(amount) = &measurement.offset.amount => self.how_far(amount, measurement),
            LeftOf | RightOf => "immediately".to_owned(),
            Before | After | Between if holds => "somewhere".to_owned(),
            Before | After | Between => "anywhere".to_owned(),
            _ => return Verb::be(direction),
        };
        Verb::be(format!("{how_far} {direction}"))
    }

    /// "at least 2 days"
    fn how_far(&self, amount: &Expr, measurement: &Measurement) -> String {
        let amount = self.noun(amount).operand().to_string();
        if let Some(scale) = measurement.scale.filter(|_| measurement.counts_members)
            && self.model.domains[scale]
                .names
                .iter()
                .any(|it| it.contains(char::is_numeric))
        {
            self.caution("this counts members as they are listed, not the numbers in their names");
        }
        let unit = match &measurement.offset.unit {
            Some(unit) => format!(" {}", unit.text),
            None if !measurement.counts_members => String::new(),
            None if amount == "1" => " place".to_owned(),
            None => " places".to_owned(),
        };
        format!("{} {amount}{unit}", measurement.offset.bound.words())
    }

    /// Whether the unit is the scale's own name, as `days` is for `day`.
    fn names_scale(&self, Measurement { offset, scale, .. }: &Measurement) -> bool {
        let both = offset.unit.as_ref().zip(*scale);
        both.is_some_and(|(unit, scale)| same_noun(&unit.text, self.member_word(scale)))
    }

    /// " in price", or nothing if that goes without saying.
    fn scale(&self, measurement: &Measurement) -> String {
        let Some(scale) = measurement.scale else {
            return String::new();
        };
        let name = self.member_word(scale);
        match measurement.operator {
            _ if self.model.domains[scale].is_made_up => String::new(),
            _ if self.names_scale(measurement) => String::new(),
            _ if measurement.counts_members => format!(" in the list of {}", plural(name)),
            Operator::MoreThan | Operator::LessThan => format!(" in {name}"),
            _ => format!(" by {name}"),
        }
    }

    fn with_remarks(&self, mut phrase: Phrase, measurement: &Measurement) -> Phrase {
        match measurement.operator {
            Operator::From => phrase = phrase.with_remark(", in either direction"),
            Operator::Between => phrase = phrase.with_remark(", in either order"),
            operator if measurement.offset.bound == Bound::AtMost => {
                let way = direction(operator)
                    .trim_end_matches(" than")
                    .trim_end_matches(" of");
                self.caution(format!("“At most” leaves out 0: it is still {way}"));
            }
            _ => {}
        }
        if measurement.wraps {
            phrase = phrase.with_remark(", counting round");
        }
        phrase
    }
}

fn direction(operator: Operator) -> &'static str {
    match operator {
        Operator::LeftOf => "left of",
        Operator::RightOf => "right of",
        Operator::NextTo => "next to",
        Operator::From => "away from",
        Operator::MoreThan => "more than",
        Operator::LessThan => "less than",
        _ => operator.text(),
    }
}
