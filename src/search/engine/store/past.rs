//! Looking back along the trail, as lazy explanations must.

use super::{Store, range};
use crate::search::engine::lit::{DomainWord, IntVar, Lit};

/// The store as it was at an earlier time.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub(super) store: &'a Store,
    pub(super) time: usize,
}

impl Past<'_> {
    #[inline]
    fn state(self, word: DomainWord) -> u64 {
        let mut state = self.store.state(word);
        let mut time = self.store.latest[word.index()] as usize;
        while time >= self.time {
            let entry = &self.store.trail[time];
            state = entry.old;
            time = entry.previous as usize;
        }
        state
    }

    pub fn time(self) -> usize {
        self.time
    }

    /// The time of the word's last entry.
    pub fn latest(self, word: DomainWord) -> usize {
        let mut time = self.store.latest[word.index()] as usize;
        while time >= self.time {
            time = self.store.trail[time].previous as usize;
        }
        time
    }

    pub fn is_true(self, lit: Lit) -> bool {
        lit.follows_from(self.state(lit.word))
    }

    #[inline]
    pub fn values(self, var: IntVar) -> u64 {
        self.state(var.word())
    }

    #[inline]
    pub fn range(self, var: IntVar) -> (u64, u64) {
        range(var, |word| self.state(word))
    }

    pub fn initial_max(self, var: IntVar) -> u64 {
        self.store.initial_max(var)
    }
}
