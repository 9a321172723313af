//! The component cache: the counts of the components that have been met.

use indexmap::IndexMap;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::MAX_WORDS;

/// The words of memory that an entry takes, besides its key and its digits.
const WORDS_PER_ENTRY: usize = 12;

#[derive(Default)]
pub struct ComponentCache {
    /// By their components' keys, oldest first.
    counts: IndexMap<Vec<u64>, BigUint, FxBuildHasher>,
    words: usize,
    /// The entries made and not rolled back, even if they have been dropped to free memory.
    insertions: usize,
}

impl ComponentCache {
    pub fn get(&self, key: &[u64]) -> Option<&BigUint> {
        self.counts.get(key)
    }

    /// Adds a count. A cache that is full starts again from empty.
    pub fn insert(&mut self, key: &[u64], count: &BigUint) {
        self.words += WORDS_PER_ENTRY + key.len() + count.iter_u64_digits().len();
        if self.words > MAX_WORDS {
            self.counts.clear();
            self.words = 0;
        }
        self.counts.insert(key.to_vec(), count.clone());
        self.insertions += 1;
    }

    /// The point that [`Self::roll_back`] would have to be given to come back to now.
    pub fn checkpoint(&self) -> usize {
        self.insertions
    }

    pub fn roll_back(&mut self, checkpoint: usize) {
        let later = self.insertions - checkpoint;
        let kept = self.counts.len().saturating_sub(later);
        self.counts.truncate(kept);
        self.insertions = checkpoint;
    }
}
