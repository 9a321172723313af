//! Arc consistency for pairs of bitset variables that lie one of two gaps apart, as `next_to` and
//! `distance` say.
//!
//! Most of the pruning in a grid runs along these arcs, so they have a loop of their own and wait
//! in no queue.

use super::lit::{DomainWord, IntVar, Lit};
use super::store::{Conflict, Reason, Store};

/// Two gaps, as rotations of a bitset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotations([u8; 2]);

impl Rotations {
    pub fn new(gaps: [i64; 2]) -> Self {
        Self(gaps.map(|gap| gap as u8))
    }

    pub fn reversed(self) -> Self {
        Self(self.0.map(u8::wrapping_neg))
    }

    /// The values at the end of an arc that these values at its start support.
    #[inline]
    fn supported_by(self, values: u64) -> u64 {
        let [first, second] = self.0;
        values.rotate_left(first.into()) | values.rotate_left(second.into())
    }
}

struct GapArc {
    to: IntVar,
    rotations: Rotations,
}

#[derive(Default)]
pub struct GapArcs {
    /// For each domain word, the arcs that start at it.
    outgoing: Vec<Vec<GapArc>>,
}

impl GapArcs {
    pub fn grow(&mut self, word_count: usize) {
        self.outgoing.resize_with(word_count, Vec::new);
    }

    /// Adds an arc, and revises it.
    pub fn add(
        &mut self,
        from: IntVar,
        to: IntVar,
        rotations: Rotations,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        self.outgoing[from.index()].push(GapArc { to, rotations });
        let supported = rotations.supported_by(store.values(from));
        store.keep(to, supported, Reason::Arc(from, rotations))
    }

    /// Revises the arcs that start at a word which is down to these values.
    #[inline]
    pub fn revise(&self, from: DomainWord, values: u64, store: &mut Store) -> Result<(), Conflict> {
        for &GapArc { to, rotations } in &self.outgoing[from.index()] {
            let supported = rotations.supported_by(values);
            store.keep(to, supported, Reason::Arc(from.var(), rotations))?;
        }
        Ok(())
    }
}

/// The end of an arc lost some values because `from` had none of their supports.
pub fn explain(from: IntVar, rotations: Rotations, needed: Lit, causes: &mut Vec<Lit>) -> Lit {
    let supports_of_lost = rotations.reversed().supported_by(!needed.bits);
    let cause = from.among(!supports_of_lost);
    causes.push(cause);
    needed.with_bits(rotations.supported_by(cause.bits))
}
