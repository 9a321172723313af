//! A drawn clue as a line of a file. Gaps and comparisons are written as offsets, as they are told.

use super::template::only_grid;
use crate::amount::{Denomination, Unit};
use crate::model::{DomainId, Member, Model, Value};
use crate::prose::same_noun;
use crate::syntax::{as_amount, written};
use crate::wording::{Proposition, Quantity, Sign, Wording, value_code};

pub fn clue_code(model: &Model, wording: &Wording, clue: &Proposition) -> String {
    let writer = OffsetWriter { model, wording };
    writer.offset(clue).unwrap_or_else(|| wording.code(clue))
}

struct OffsetWriter<'a> {
    model: &'a Model,
    wording: &'a Wording<'a>,
}

impl OffsetWriter<'_> {
    fn offset(&self, clue: &Proposition) -> Option<String> {
        let Proposition::Compare { left, sign, right } = clue else {
            return None;
        };
        match (&left.terms[..], &right.terms[..]) {
            (&[(_, Quantity::Distance(a, b))], []) => {
                Some(self.in_places(a, right.constant, "from", b))
            }
            (
                &[(_, Quantity::Of { domain, member })],
                &[(_, Quantity::Of { member: other, .. })],
            ) => {
                let is_more = *sign == Sign::Greater || right.constant > 0;
                self.along(domain, [member, other], is_more, right.constant.abs())
            }
            _ => None,
        }
    }

    /// `Ann is 2 places from cat`
    fn in_places(&self, subject: Member, gap: i64, direction: &str, object: Member) -> String {
        let grid = &self.model.grids[only_grid()];
        let takes_the_unit = |&id: &DomainId| same_noun(&self.model.domains[id].name, "places");
        let by = grid.domains[1..]
            .iter()
            .any(takes_the_unit)
            .then_some(grid.axis());
        self.line([subject, object], &format!("{gap} places {direction}"), by)
    }

    /// `Ann is $2 more than cat`, or with a gap of 0, `Ann is more than cat by price`. A gap such as
    /// a third cannot be written so.
    fn along(
        &self,
        scale: DomainId,
        sides: [Member; 2],
        is_more: bool,
        gap: i64,
    ) -> Option<String> {
        let domain = &self.model.domains[scale];
        let either = |more, less| if is_more { more } else { less };
        if domain.is_made_up {
            return Some(self.in_places(sides[0], gap, either("right_of", "left_of"), sides[1]));
        }

        let held_in = domain.denomination.unwrap_or(Denomination::WHOLE);
        let direction = match held_in.unit {
            Unit::Clock(_) => either("after", "before"),
            _ => either("more than", "less than"),
        };
        if gap == 0 {
            return Some(self.line(sides, direction, Some(scale)));
        }

        let gap = held_in.difference(gap);
        let amount = gap.to_string();
        if gap.as_plain_whole().is_none() && as_amount(&amount).is_none() {
            return None;
        }
        let by = (!self.is_only_one_in(gap.unit)).then_some(scale);
        Some(self.line(sides, &format!("{amount} {direction}"), by))
    }

    /// Whether a gap in this unit shows which domain it is measured along.
    fn is_only_one_in(&self, unit: Unit) -> bool {
        let units = self.model.domains.iter().filter_map(|domain| domain.unit());
        let is_alike = |other: &Unit| match unit {
            Unit::Money(_) => matches!(other, Unit::Money(_)),
            _ => other.is_time(),
        };
        unit != Unit::Plain && units.filter(is_alike).count() == 1
    }

    fn line(&self, sides: [Member; 2], relation: &str, by: Option<DomainId>) -> String {
        let [subject, object] = sides.map(|side| self.member(side));
        let by = by.map(|scale| format!(" by {}", written(&self.model.domains[scale].name)));
        format!("{subject} is {relation} {object}{}", by.unwrap_or_default())
    }

    /// Beside a gap, a bare amount would look like a point on the scale.
    fn member(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        match domain.member(member.index) {
            Value::Name(_) => self.wording.code_member(member),
            amount => format!("{}.{}", written(&domain.name), value_code(&amount)),
        }
    }
}
