//! Pairs of a formula's leaves that may be known to be equal, or unequal, without their values
//! being known: Ann's place is the dog's place once Ann goes with the dog.

use super::FactId;
use super::candidate_set::has_bit;
use super::candidates::Candidates;
use super::slots::{Slot, SlotId, Slots};
use crate::model::Member;

/// The most leaves among which pairs are kept track of, so that each pair has a bit.
const MOST_PAIRED: usize = 11;

pub struct LeafPair {
    pub leaves: [usize; 2],
    pub equal_when: EqualWhen,
}

#[derive(Clone, Copy)]
pub enum EqualWhen {
    /// Just if these members go together.
    Together(Member, Member),
    /// Never, as this fact says that they differ.
    Never(FactId),
}

pub fn leaf_pairs(slots: &Slots, leaves: &[SlotId]) -> Vec<LeafPair> {
    let mut pairs = Vec::new();
    for second in 0..leaves.len().min(MOST_PAIRED) {
        for first in 0..second {
            if let Some(equal_when) = equal_when(slots, leaves[first], leaves[second]) {
                let leaves = [first, second];
                pairs.push(LeafPair { leaves, equal_when });
            }
        }
    }
    pairs
}

fn equal_when(slots: &Slots, a: SlotId, b: SlotId) -> Option<EqualWhen> {
    if slots.is_trivial(a) || slots.is_trivial(b) {
        return None;
    }
    let Slot::Partner { member, domain } = slots[a] else {
        return slots.fact_keeping_apart(a, b).map(EqualWhen::Never);
    };
    match slots[b] {
        Slot::Partner {
            member: other,
            domain: same,
        } if same == domain => Some(EqualWhen::Together(member, other)),
        _ => None,
    }
}

/// One bit for each pair, which is set if it is equal when the leaves have these values.
pub fn equal_pairs(pairs: &[LeafPair], values: &[i64]) -> u64 {
    let mut equal = 0;
    for (position, pair) in pairs.iter().enumerate() {
        let [first, second] = pair.leaves;
        equal |= u64::from(values[first] == values[second]) << position;
    }
    equal
}

/// The pairs that must be equal and those that must not, one bit for each.
#[derive(Clone, Copy, Default)]
pub struct Equalities {
    pub equal: u64,
    pub unequal: u64,
}

impl Equalities {
    /// What is true of every one of no cases.
    pub const VACUOUS: Self = Self {
        equal: u64::MAX,
        unequal: u64::MAX,
    };

    /// What the ticks and crosses so far say of the pairs.
    pub fn known(pairs: &[LeafPair], candidates: &Candidates) -> Self {
        let mut known = Self::default();
        for (position, pair) in pairs.iter().enumerate() {
            let EqualWhen::Together(a, b) = pair.equal_when else {
                known.unequal |= 1 << position;
                continue;
            };
            let slot = candidates.slots.partner(a, b.domain);
            if candidates.partner(a, b.domain) == Some(b) {
                known.equal |= 1 << position;
            } else if !has_bit(candidates.bits(slot), b.index) {
                known.unequal |= 1 << position;
            }
        }
        known
    }

    /// Whether a case in which just the pairs `equal` are equal fits.
    pub fn admit(self, equal: u64) -> bool {
        self.equal & !equal == 0 && self.unequal & equal == 0
    }

    /// Keeps only what is also true of one more case.
    pub fn weaken(&mut self, equal: u64) {
        self.equal &= equal;
        self.unequal &= !equal;
    }
}
