//! What the trail records: each shrinking of a domain, and its reason.

use crate::search::engine::arcs::Rotations;
use crate::search::engine::cardinality::CardinalityId;
use crate::search::engine::clauses::ClauseId;
use crate::search::engine::lit::{DomainWord, IntVar, Lit};
use crate::search::engine::propagator::PropagatorId;

/// The time of the trail's first entry, which stands for the state that every word starts in.
pub const BEGINNING: usize = 0;

/// One shrinking of one domain word. Its position in the trail is its *time*.
#[derive(Clone, Copy, Debug)]
pub struct TrailEntry {
    pub word: DomainWord,
    pub old: u64,
    pub new: u64,
    pub level: u32,
    pub reason: Reason,
    /// The time of the word's entry before this one.
    pub(super) previous: u32,
}

impl TrailEntry {
    /// As much of a literal about its word as it brought about.
    #[inline]
    pub fn part_of(&self, lit: Lit) -> Lit {
        if lit.word.is_bitset() {
            let pruned = self.old & !self.new;
            lit.or(!pruned)
        } else {
            lit
        }
    }
}

/// Why a literal was made to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It was decided or assumed; or, at level 0, it is a unit clause.
    Decision,
    /// Unit propagation.
    Clause(ClauseId),
    /// An arc from this variable.
    Arc(IntVar, Rotations),
    /// A disequality at this position in the list of this word.
    Differs(DomainWord, u32),
    /// A cardinality constraint had no room for its term at this position.
    Cardinality(CardinalityId, u32),
    /// A propagator, which will explain if it is asked. The tag is its own note of which inference
    /// this was.
    Lazy { propagator: PropagatorId, tag: u32 },
    /// A propagator that gave its explanation at once: this stretch of the store's list of causes.
    Eager { start: u32, end: u32 },
}

/// A literal that had to hold, but was already false.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub lit: Lit,
    pub reason: Reason,
}
