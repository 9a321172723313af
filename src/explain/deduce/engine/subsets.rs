//! Naked pairs, triples and quads: the small cases of a Hall set.

use super::FactId;
use super::candidates::Candidates;
use super::deduction::RawDeduction;
use super::slots::SlotId;
use crate::explain::deduce::Rule;

const LARGEST_SUBSET: usize = 4;

/// Among slots that all differ, a few with only as many candidates between them leave those to no
/// other. `fact` is what says that they differ, unless a grid does.
pub fn naked_subset(
    candidates: &Candidates,
    slots: &[SlotId],
    fact: Option<FactId>,
) -> Option<RawDeduction> {
    let mut open = slots.to_vec();
    open.retain(|&slot| !candidates.is_settled(slot));

    let largest = LARGEST_SUBSET.min(open.len().saturating_sub(1));
    let deduction = (2..=largest).find_map(|size| {
        let mut search = SubsetSearch {
            candidates,
            open: &open,
            size,
            chosen: Vec::new(),
        };
        search.complete(&open, 0)
    })?;
    Some(RawDeduction { fact, ..deduction })
}

/// A backtracking search for a subset of one size.
struct SubsetSearch<'a> {
    candidates: &'a Candidates<'a>,
    open: &'a [SlotId],
    size: usize,
    chosen: Vec<SlotId>,
}

impl SubsetSearch<'_> {
    /// Chooses more slots from `rest`. `union` holds the candidates of those chosen so far.
    fn complete(&mut self, rest: &[SlotId], union: u64) -> Option<RawDeduction> {
        if union.count_ones() as usize > self.size {
            return None;
        }
        if self.chosen.len() == self.size {
            return self.cross_out_elsewhere(union);
        }

        for (at, &next) in rest.iter().enumerate() {
            self.chosen.push(next);
            let found = self.complete(&rest[at + 1..], union | self.candidates.bits(next));
            self.chosen.pop();
            if found.is_some() {
                return found;
            }
        }
        None
    }

    fn cross_out_elsewhere(&self, union: u64) -> Option<RawDeduction> {
        let candidates = self.candidates;
        let mut crosses = Vec::new();
        for &other in self.open.iter().filter(|it| !self.chosen.contains(it)) {
            for value in candidates.values(other, candidates.bits(other) & union) {
                crosses.push(candidates.slots.cross(other, value));
            }
        }

        let chosen = self.chosen.iter().copied();
        (!crosses.is_empty()).then(|| RawDeduction::new(Rule::Subset, chosen, crosses))
    }
}
