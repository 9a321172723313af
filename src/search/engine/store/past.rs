//! Looking back along the trail, as explanations must.

use super::{Store, range};
use crate::search::engine::lit::{Cell, Var};

/// The store as it was at an earlier time.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub(super) store: &'a Store,
    pub(super) time: usize,
}

impl Past<'_> {
    pub fn state(self, cell: Cell) -> u64 {
        let (mut state, mut time) = (
            self.store.state(cell),
            self.store.latest[cell.index()] as usize,
        );
        while time >= self.time {
            let change = &self.store.trail[time];
            (state, time) = (change.old, change.previous as usize);
        }
        state
    }

    /// The time of the cell's last change.
    pub fn latest(self, cell: Cell) -> usize {
        let mut time = self.store.latest[cell.index()] as usize;
        while time >= self.time {
            time = self.store.trail[time].previous as usize;
        }
        time
    }

    pub fn values(self, var: Var) -> u64 {
        self.state(var.cell())
    }

    pub fn range(self, var: Var) -> (u64, u64) {
        range(var, |cell| self.state(cell))
    }

    pub fn greatest(self, var: Var) -> u64 {
        self.store.greatest(var)
    }
}
