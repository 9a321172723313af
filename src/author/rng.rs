//! Random choices that depend on a seed alone.
//!
//! A seed must always give the same puzzle, so the order in which callers draw is part of what they
//! promise.

/// Draws only 64-bit numbers, since `fastrand`'s own `choice` and `shuffle` differ with the
/// machine's word size.
pub struct Rng(fastrand::Rng);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A new seed, small enough for any reader of JSON to hold exactly.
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

    /// The same, from a list that cannot be empty.
    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// The Fisher–Yates shuffle.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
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
