//! The propagation queue: the techniques that might find something, taken easiest first.

use super::techniques::TechniqueId;
use crate::id::Id;

const WORD: usize = u64::BITS as usize;

/// One bit for each technique, so that a supposition can copy it cheaply.
#[derive(Clone)]
pub struct Worklist {
    words: Vec<u64>,
}

impl Worklist {
    pub fn full(techniques: impl ExactSizeIterator<Item = TechniqueId>) -> Self {
        let words = vec![0; techniques.len().div_ceil(WORD)];
        let mut worklist = Self { words };
        for technique in techniques {
            worklist.insert(technique);
        }
        worklist
    }

    pub fn insert(&mut self, technique: TechniqueId) {
        let index = technique.index();
        self.words[index / WORD] |= 1 << (index % WORD);
    }

    pub fn remove(&mut self, technique: TechniqueId) {
        let index = technique.index();
        self.words[index / WORD] &= !(1 << (index % WORD));
    }

    /// The easiest technique in the list that comes after `last`, or the easiest of all.
    pub fn next_after(&self, last: Option<TechniqueId>) -> Option<TechniqueId> {
        let start = last.map_or(0, |last| last.index() + 1);
        let mut at = start / WORD;
        let mut word = self.words.get(at)? & (u64::MAX << (start % WORD));
        while word == 0 {
            at += 1;
            word = *self.words.get(at)?;
        }
        Some(TechniqueId::new(at * WORD + word.trailing_zeros() as usize))
    }
}
