//! Chance that depends on a seed alone.

use fastrand::Rng;

/// Draws only 64-bit numbers, since `fastrand`'s own `choice` and `shuffle` differ with the machine's word size.
pub struct Dice(Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    /// A seed for other dice, small enough for any reader of JSON to hold exactly.
    pub fn seed(&mut self) -> u64 {
        self.0.u64(..1 << 53)
    }

    /// One of `0..limit`, which is not empty.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.u64(..limit as u64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }

    /// So many of the items, in their own order.
    pub fn sample<T: Copy>(&mut self, items: &[T], count: usize) -> Vec<T> {
        let mut chosen = self.shuffled(0..items.len());
        chosen.truncate(count);
        chosen.sort_unstable();
        chosen.into_iter().map(|index| items[index]).collect()
    }
}
