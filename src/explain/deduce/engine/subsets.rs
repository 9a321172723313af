//! Naked and hidden pairs, triples and quads: the small cases of a Hall set.

use super::candidate_set::{has_bit, ones};
use super::candidates::Candidates;
use super::deduction::{HousePattern, RawDeduction};
use super::slots::{AllDifferentId, SlotId};
use crate::explain::deduce::Rule;

const LARGEST_SUBSET: usize = 4;

/// The smallest naked subset in one block of a grid. A hidden one is naked when read the other way.
pub fn subset_in_block(candidates: &Candidates, slots: &[SlotId]) -> Option<RawDeduction> {
    let open = unsettled(candidates, slots.iter().copied());
    sizes(&open).find_map(|size| naked(candidates, &open, size))
}

/// The smallest subset among unknowns that differ. It can be hidden only if they use up their values.
pub fn subset_in_house(
    candidates: &Candidates,
    house: AllDifferentId,
    is_used_up: bool,
) -> Option<RawDeduction> {
    let constraint = &candidates.slots.all_different[house];
    let open = unsettled(candidates, constraint.slots());
    let found = sizes(&open).find_map(|size| match naked(candidates, &open, size) {
        Some(found) => Some(found.seen_as(HousePattern::NakedSubset(house))),
        None if is_used_up => hidden(candidates, house, &open, size),
        None => None,
    })?;
    Some(found.by(constraint.fact))
}

fn unsettled(candidates: &Candidates, slots: impl Iterator<Item = SlotId>) -> Vec<SlotId> {
    slots.filter(|&slot| !candidates.is_settled(slot)).collect()
}

fn sizes(open: &[SlotId]) -> impl Iterator<Item = usize> {
    2..=LARGEST_SUBSET.min(open.len().saturating_sub(1))
}

/// A few slots with only as many candidates between them leave those to no other.
fn naked(candidates: &Candidates, open: &[SlotId], size: usize) -> Option<RawDeduction> {
    let sets: Vec<u64> = open.iter().map(|&slot| candidates.bits(slot)).collect();
    find_subset(&sets, size, &mut Vec::new(), 0, &|chosen, values| {
        let others = (0..open.len()).filter(|at| !chosen.contains(at));
        let crosses = candidates.crosses(others.map(|at| open[at]), values);
        let chosen = chosen.iter().map(|&at| open[at]);
        (!crosses.is_empty()).then(|| RawDeduction::new(Rule::Subset, chosen, crosses))
    })
}

/// A few values with only as many slots between them leave those slots no other.
fn hidden(
    candidates: &Candidates,
    house: AllDifferentId,
    open: &[SlotId],
    size: usize,
) -> Option<RawDeduction> {
    let left = open.iter().fold(0, |all, &it| all | candidates.bits(it));
    let positions: Vec<usize> = ones(left).collect();
    let places_of = |&position: &usize| {
        let places = (0..open.len()).filter(|&at| has_bit(candidates.bits(open[at]), position));
        places.fold(0, |all, at| all | 1 << at)
    };
    let sets: Vec<u64> = positions.iter().map(places_of).collect();

    find_subset(&sets, size, &mut Vec::new(), 0, &|chosen, places| {
        let values = chosen.iter().fold(0, |all, &at| all | 1 << positions[at]);
        let holders: Vec<SlotId> = ones(places).map(|at| open[at]).collect();
        let crosses = candidates.crosses(holders.iter().copied(), !values);
        if crosses.is_empty() || holders.len() < size {
            return None;
        }

        let mut found = RawDeduction::new(Rule::Subset, [], crosses);
        let slots = candidates.slots.all_different[house].slots();
        let others = slots.filter(|slot| !holders.contains(slot));
        found.reads.extend(others.map(|slot| (slot, values)));
        Some(found.seen_as(HousePattern::HiddenSubset { house, values }))
    })
}

/// Backtracks over the ways to choose `size` of the sets with no more bits than that between them,
/// until one is of use. `union` holds the bits of those that are `chosen` so far.
fn find_subset(
    sets: &[u64],
    size: usize,
    chosen: &mut Vec<usize>,
    union: u64,
    make_use: &impl Fn(&[usize], u64) -> Option<RawDeduction>,
) -> Option<RawDeduction> {
    if union.count_ones() as usize > size {
        return None;
    }
    if chosen.len() == size {
        return make_use(chosen, union);
    }

    let start = chosen.last().map_or(0, |last| last + 1);
    (start..sets.len()).find_map(|next| {
        chosen.push(next);
        let found = find_subset(sets, size, chosen, union | sets[next], make_use);
        chosen.pop();
        found
    })
}
