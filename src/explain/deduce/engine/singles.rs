//! The easiest techniques: taking what a clue states, and naked and hidden singles.

use super::FactId;
use super::candidate_set::{has_bit, ones};
use super::candidates::Candidates;
use super::deduction::{HousePattern, RawDeduction};
use super::slots::{AllDifferentId, SlotId};
use crate::explain::deduce::Rule;
use crate::wording::Finding;

/// Whatever is new among the findings that a fact states.
pub fn stated(candidates: &Candidates, fact: FactId, findings: &[Finding]) -> Option<RawDeduction> {
    let mut new = Vec::new();
    for &finding in findings {
        match candidates.truth_of(finding) {
            None => new.push(finding),
            Some(true) => {}
            Some(false) => {
                let (slot, _) = candidates.slots.locate(finding);
                return Some(RawDeduction::contradiction(Rule::Stated, [slot]).by(fact));
            }
        }
    }
    (!new.is_empty()).then(|| RawDeduction::new(Rule::Stated, [], new).by(fact))
}

/// A slot with one candidate left has that one.
///
/// This finds a grid's hidden singles too, since each line of a block is a slot, across and down.
pub fn naked_single(candidates: &Candidates, slot: SlotId) -> Option<RawDeduction> {
    let set = candidates.of(slot);
    match set.count() {
        0 => Some(RawDeduction::contradiction(Rule::LastOption, [slot])),
        1 if !candidates.is_settled(slot) => {
            let tick = candidates.slots.tick(slot, set.bounds().low);
            Some(RawDeduction::new(Rule::LastOption, [slot], vec![tick]))
        }
        _ => None,
    }
}

/// Where different unknowns must use up all of `values`, a value that only one can have is that
/// one's. A value that none can have is a contradiction.
pub fn hidden_single(
    candidates: &Candidates,
    house: AllDifferentId,
    values: u64,
) -> Option<RawDeduction> {
    let constraint = &candidates.slots.all_different[house];
    let mut once = 0;
    let mut twice = 0;
    let mut taken = 0;
    for slot in constraint.slots() {
        let bits = candidates.bits(slot);
        twice |= once & bits;
        once |= bits;
        if candidates.is_settled(slot) {
            taken |= bits;
        }
    }
    let nowhere = values & !once;
    let singles = once & !twice & !taken;
    let position = ones(nowhere).chain(ones(singles)).next()?;
    let value = candidates.slots.values_in(house, 1 << position).next()?;

    let mut deduction = RawDeduction::new(Rule::LastOption, [], Vec::new()).by(constraint.fact);
    for slot in constraint.slots() {
        if has_bit(candidates.bits(slot), position) {
            deduction.concludes.push(candidates.slots.tick(slot, value));
        } else {
            deduction.reads.push((slot, 1 << position));
        }
    }
    Some(deduction.seen_as(HousePattern::HiddenSingle { house, value }))
}
