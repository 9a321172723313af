//! Pointing, or locked candidates: a value that one house can have only where it meets another is
//! nowhere else in that other. A house is a set of unknowns that differ, such as a row or a box.

use super::candidate_set::ones;
use super::candidates::Candidates;
use super::deduction::{HousePattern, RawDeduction};
use super::slots::{AllDifferentId, SlotId};
use crate::explain::deduce::Rule;

/// The unknowns of `from` must use up their values, and those of `to` must have the same ones.
pub fn pointing(
    candidates: &Candidates,
    from: AllDifferentId,
    to: AllDifferentId,
) -> Option<RawDeduction> {
    let slots = candidates.slots;
    let outside = |house: AllDifferentId, other: AllDifferentId| {
        let all = slots.all_different[house].slots();
        all.filter(move |&slot| slots.houses_of(slot).all(|it| it != other))
    };
    let union = |all: u64, slot: SlotId| all | candidates.bits(slot);

    let anywhere = slots.all_different[from].slots().fold(0, union);
    let locked = anywhere & !outside(from, to).fold(0, union);
    let bit = 1 << ones(locked & outside(to, from).fold(0, union)).next()?;

    let crosses = candidates.crosses(outside(to, from), bit);
    let mut found = RawDeduction::new(Rule::Pointing, [], crosses);
    found.reads.extend(outside(from, to).map(|it| (it, bit)));
    found.side_facts.push(slots.all_different[to].fact);
    let found = found.by(slots.all_different[from].fact);
    let value = slots.values_in(from, bit).next()?;
    Some(found.seen_as(HousePattern::Pointing { from, to, value }))
}
