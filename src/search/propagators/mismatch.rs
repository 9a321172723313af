//! That some cells do not match a pattern. Nearly any cell could spoil a match, so nothing follows
//! until one is certain.

use super::cells::GuardedCells;
use crate::model::{CellState, Pattern};
use crate::search::engine::{Conflict, IntVar, Lit, Past, Priority, Propagator, Schedule, Store};

pub struct PatternMismatch {
    guarded: GuardedCells,
    pattern: Pattern,
    /// Room to work in.
    cells: Vec<CellState>,
}

impl PatternMismatch {
    pub fn new(guarded: GuardedCells, pattern: Pattern) -> Self {
        Self {
            guarded,
            pattern,
            cells: Vec::new(),
        }
    }
}

impl Propagator for PatternMismatch {
    fn vars(&self) -> Vec<IntVar> {
        self.guarded.vars()
    }

    fn schedule(&self) -> Schedule {
        self.guarded.schedule(Priority::Low)
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if store.is_false(self.guarded.guard) {
            return Ok(());
        }
        self.guarded.read(|lit| store.is_true(lit), &mut self.cells);
        if self.pattern.must_match(&self.cells) {
            self.guarded.fail(store)?;
        }
        Ok(())
    }

    fn explain(&self, tag: usize, _needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let every_cell = (0..self.guarded.lits.len()).collect();
        self.guarded.explain(tag, past, causes, |_| every_cell)
    }
}
