//! What the propagators of patterns share: a guard, and a literal for each cell.

use rustc_hash::FxHashSet;

use crate::model::CellState;
use crate::search::engine::{Conflict, IntVar, Lit, Past, Priority, Schedule, Store};

/// Cells that must match a pattern, or must not, where the guard holds.
pub struct GuardedCells {
    pub guard: Lit,
    pub lits: Vec<Lit>,
}

/// The cells as they were at an inference, but with its opposite supposed. They cannot match.
pub struct DeniedInference {
    pub cells: Vec<CellState>,
    /// The cell that was inferred, unless it was that the guard is false.
    pub supposed: Option<usize>,
}

impl GuardedCells {
    pub fn vars(&self) -> Vec<IntVar> {
        let lits = self.lits.iter().chain([&self.guard]);
        lits.map(|lit| lit.var()).collect()
    }

    /// For a propagator that finds all that follows in one run, unless cells share a variable.
    pub fn schedule(&self, priority: Priority) -> Schedule {
        let mut seen = FxHashSet::default();
        let is_alone = |var| var == IntVar::ZERO || seen.insert(var);
        Schedule {
            priority,
            is_idempotent: self.vars().into_iter().all(is_alone),
            ..Schedule::default()
        }
    }

    /// Fills in the state of each cell.
    pub fn read(&self, is_true: impl Fn(Lit) -> bool, cells: &mut Vec<CellState>) {
        let state = |&lit: &Lit| {
            let is_set = is_true(lit);
            (is_set || is_true(!lit)).then_some(is_set)
        };
        cells.clear();
        cells.extend(self.lits.iter().map(state));
    }

    /// Gives a cell a value. The guard must hold.
    pub fn infer(&self, store: &mut Store, cell: usize, value: bool) -> Result<(), Conflict> {
        store.infer(self.lits[cell].signed(value), 2 * cell + usize::from(value))
    }

    /// Makes the guard false.
    pub fn fail(&self, store: &mut Store) -> Result<(), Conflict> {
        store.infer(!self.guard, 2 * self.lits.len())
    }

    /// Explains either of those by refutation. `blame` picks decided cells that are enough by
    /// themselves to rule out a match.
    pub fn explain(
        &self,
        tag: usize,
        past: Past,
        causes: &mut Vec<Lit>,
        blame: impl FnOnce(&DeniedInference) -> Vec<usize>,
    ) -> Lit {
        let (cell, value) = (tag / 2, tag % 2 == 1);
        let mut denied = DeniedInference {
            cells: Vec::new(),
            supposed: (cell < self.lits.len()).then_some(cell),
        };
        self.read(|lit| past.is_true(lit), &mut denied.cells);

        let mut proved = !self.guard;
        if denied.supposed.is_some() {
            denied.cells[cell] = Some(!value);
            causes.push(self.guard);
            proved = self.lits[cell].signed(value);
        }
        for other in blame(&denied).into_iter().filter(|&other| other != cell) {
            causes.extend(denied.cells[other].map(|value| self.lits[other].signed(value)));
        }
        proved
    }
}
