//! The watched literals that one domain word can make false.

use std::ops::Range;

use super::clauses::ClauseId;
use super::lit::{DomainWord, Lit};

/// A clause, and a *blocker*: another of its literals. While that is true, the clause is not read.
#[derive(Clone, Copy)]
pub struct Watch {
    pub clause: ClauseId,
    /// A whole `Lit` would leave no room for the clause in 16 bytes.
    blocker_word: DomainWord,
    blocker_bits: u64,
}

impl Watch {
    #[inline]
    pub fn new(clause: ClauseId, blocker: Lit) -> Self {
        Self {
            clause,
            blocker_word: blocker.word,
            blocker_bits: blocker.bits,
        }
    }

    #[inline]
    pub fn blocker(self) -> Lit {
        Lit {
            word: self.blocker_word,
            bits: self.blocker_bits,
        }
    }
}

/// A change to a word makes few of its watched literals false, so their bits are kept apart, where
/// they can be sifted without a branch.
#[derive(Default)]
pub struct WatchList {
    pub bits: Vec<u64>,
    pub watches: Vec<Watch>,
}

impl WatchList {
    #[inline]
    pub fn push(&mut self, bits: u64, watch: Watch) {
        self.bits.push(bits);
        self.watches.push(watch);
    }

    /// Puts the last watch in the place of one.
    #[inline]
    pub fn remove(&mut self, position: usize) {
        self.bits.swap_remove(position);
        self.watches.swap_remove(position);
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Watch) -> bool) {
        for position in (0..self.watches.len()).rev() {
            if !is_kept(&self.watches[position]) {
                self.remove(position);
            }
        }
    }

    /// Which of up to 64 watches became false as a word went from one state to another.
    #[inline(always)]
    pub fn falsified(&self, range: Range<usize>, shrunk: DomainWord, [old, new]: [u64; 2]) -> u64 {
        let from_last = self.bits[range].iter().rev();
        if shrunk.is_bitset() {
            let is_due = |bits: u64| (bits & new == 0) & (bits & old != 0);
            from_last.fold(0, |due, &bits| 2 * due + u64::from(is_due(bits)))
        } else {
            let is_due = |bits: u64| (new < !bits) & (old >= !bits);
            from_last.fold(0, |due, &bits| 2 * due + u64::from(is_due(bits)))
        }
    }
}
