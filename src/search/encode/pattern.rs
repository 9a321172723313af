//! Patterns of true cells, which hold or fail under a guard.

use super::Encoder;
use crate::control::Stop;
use crate::model::{ExprId, Pattern};
use crate::search::engine::{Conflict, IntVar, Lit, Propagator, Store};

impl Encoder<'_, '_> {
    pub(super) fn enforce_pattern(
        &mut self,
        guard: Lit,
        pattern: &Pattern,
        cells: &[ExprId],
        holds: bool,
    ) -> Result<(), Stop> {
        let cells = cells.iter().map(|&cell| self.reify(cell));
        let cells = cells.collect::<Result<_, _>>()?;
        self.engine.add_propagator(PatternCheck {
            guard,
            pattern: pattern.clone(),
            cells,
            holds,
        });
        Ok(())
    }
}

/// Tests a pattern once all its cells are decided.
struct PatternCheck {
    guard: Lit,
    pattern: Pattern,
    cells: Vec<Lit>,
    holds: bool,
}

impl Propagator for PatternCheck {
    fn vars(&self) -> Vec<IntVar> {
        self.cells.iter().map(|cell| cell.var()).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let values: Vec<bool> = self.cells.iter().map(|&it| store.is_true(it)).collect();
        let cells = self.cells.iter().zip(&values);
        let causes: Vec<Lit> = cells.map(|(cell, &value)| cell.signed(value)).collect();
        let are_decided = causes.iter().all(|&cause| store.is_true(cause));
        if are_decided && self.pattern.matches(&values) != self.holds {
            store.infer_from(!self.guard, causes)?;
        }
        Ok(())
    }
}
