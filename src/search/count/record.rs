//! The solutions that a count visits, which can answer later questions if they are all there are.

use num_bigint::BigUint;

use crate::search::engine::Store;
use crate::search::propagators::IntView;

/// The most values that are kept.
const MAX_VALUES: usize = 1 << 20;

/// The whole worlds that the latest enumeration has visited.
pub struct WorldRecord<'a> {
    unknowns: &'a [IntView],
    worlds: Vec<Vec<i64>>,
}

impl<'a> WorldRecord<'a> {
    pub fn new(unknowns: &'a [IntView]) -> Self {
        let worlds = Vec::new();
        Self { unknowns, worlds }
    }

    pub(super) fn clear(&mut self) {
        self.worlds.clear();
    }

    /// Keeps the world that the store holds, if it holds one and there is room.
    pub(super) fn note(&mut self, store: &Store) {
        let has_room = self.worlds.len() * self.unknowns.len() < MAX_VALUES;
        if has_room && self.unknowns.iter().all(|view| store.is_fixed(view.var)) {
            let world = self.unknowns.iter().map(|view| view.bounds(store).low);
            self.worlds.push(world.collect());
        }
    }

    /// The worlds, if they are as many as the solutions. No enumeration visits one twice.
    pub fn into_all(self, total: &BigUint) -> Option<Vec<Vec<i64>>> {
        (*total == self.worlds.len().into()).then_some(self.worlds)
    }
}
