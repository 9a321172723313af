//! The runs of a line, as a *regular* constraint: the line must be accepted by a finite automaton.
//!
//! One pass backwards and one forwards find every cell that has the same value on all accepting
//! paths. The same two passes find a minimal explanation.

use super::cells::{DeniedInference, GuardedCells};
use crate::model::{CellState, RunAutomaton};
use crate::search::engine::{Conflict, IntVar, Lit, Past, Priority, Propagator, Schedule, Store};

pub struct RegularRuns {
    line: GuardedCells,
    automaton: RunAutomaton,
    // Room to work in.
    cells: Vec<CellState>,
    viable: Vec<u64>,
    states: Vec<u64>,
}

impl RegularRuns {
    pub fn new(line: GuardedCells, lengths: &[usize]) -> Self {
        Self {
            line,
            automaton: RunAutomaton::new(lengths),
            cells: Vec::new(),
            viable: Vec::new(),
            states: Vec::new(),
        }
    }

    /// Goes along the line, and forgets each cell's value unless that would open an accepting path.
    fn blame(&self, denied: &DeniedInference) -> Vec<usize> {
        let automaton = &self.automaton;
        let (mut viable, mut states) = (Vec::new(), Vec::new());
        automaton.look_ahead(&denied.cells, &mut viable);
        automaton.start(&mut states);

        let mut blamed = Vec::new();
        let goals = viable.chunks(automaton.words()).skip(1);
        for (place, (&cell, goals)) in denied.cells.iter().zip(goals).enumerate() {
            let is_free = denied.supposed == Some(place);
            if is_free || automaton.can_step(&states, None, goals) {
                blamed.push(place);
                automaton.step(&mut states, cell);
            } else {
                automaton.step(&mut states, None);
            }
        }
        blamed
    }
}

impl Propagator for RegularRuns {
    fn vars(&self) -> Vec<IntVar> {
        self.line.vars()
    }

    fn schedule(&self) -> Schedule {
        self.line.schedule(Priority::High)
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let automaton = &self.automaton;
        if store.is_false(self.line.guard) {
            return Ok(());
        }
        self.line.read(|lit| store.is_true(lit), &mut self.cells);
        if !automaton.look_ahead(&self.cells, &mut self.viable) {
            return self.line.fail(store);
        }
        if !store.is_true(self.line.guard) {
            return Ok(());
        }

        automaton.start(&mut self.states);
        let goals = self.viable.chunks(automaton.words()).skip(1);
        for (place, (&cell, goals)) in self.cells.iter().zip(goals).enumerate() {
            let is_dead_end = |&value: &bool| !automaton.can_step(&self.states, Some(value), goals);
            if cell.is_none()
                && let Some(wrong) = [false, true].into_iter().find(is_dead_end)
            {
                self.line.infer(store, place, !wrong)?;
            }
            automaton.step(&mut self.states, cell);
        }
        Ok(())
    }

    fn explain(&self, tag: usize, _needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        self.line.explain(tag, past, causes, |it| self.blame(it))
    }
}
