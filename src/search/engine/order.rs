//! Which variable to decide next: the one that has been in the most conflicts lately, for the values it has left.

use super::lit::{Cell, Lit, Var};
use super::store::Store;

/// How much of a variable's activity is left after each conflict.
const DECAY: f64 = 0.95;
/// Activity this far below that of a new conflict is forgotten.
const NEGLIGIBLE: f64 = 1e-30;
/// The most variables that are compared in one look along a list.
const WINDOW: usize = 512;

pub struct Order {
    activity: Vec<f64>,
    bump: f64,
    /// The variables that have any activity.
    active: Vec<Var>,
}

impl Order {
    pub fn new() -> Self {
        Self { activity: Vec::new(), bump: 1.0, active: Vec::new() }
    }

    pub fn grow(&mut self, cell_count: usize) {
        self.activity.resize(cell_count, 0.0);
    }

    pub fn note_conflict(&mut self, cells: &[Cell]) {
        for var in cells.iter().map(|cell| cell.var()) {
            if self.activity[var.index()] == 0.0 {
                self.active.push(var);
            }
            self.activity[var.index()] += self.bump;
        }
        self.bump /= DECAY;
        if self.bump * NEGLIGIBLE > 1.0 {
            let bump = std::mem::replace(&mut self.bump, 1.0);
            self.active.retain(|var| {
                let activity = &mut self.activity[var.index()];
                *activity = if *activity < bump * NEGLIGIBLE { 0.0 } else { *activity / bump };
                *activity > 0.0
            });
        }
    }

    /// The best open variable of those that have been in a conflict.
    pub fn most_active(&self, store: &Store) -> Option<Var> {
        self.best(&self.active, store)
    }

    /// A good open variable of a list. `fixed` is how many at its start are known to be fixed, and is moved on.
    pub fn next_of(&self, vars: &[Var], fixed: &mut usize, store: &Store) -> Option<Var> {
        *fixed += vars[*fixed..].iter().take_while(|&&var| store.is_fixed(var)).count();
        let window = if vars.len() <= WINDOW { WINDOW } else { WINDOW.isqrt() };
        self.best(&vars[*fixed..vars.len().min(*fixed + window)], store)
    }

    fn best(&self, vars: &[Var], store: &Store) -> Option<Var> {
        let (mut best, mut best_activity, mut best_size) = (None, 0.0, 1.0);
        for &var in vars.iter().filter(|&&var| !store.is_fixed(var)) {
            let (activity, size) = (self.activity[var.index()] + NEGLIGIBLE, store.freedom(var) as f64 + 1.0);
            if activity * best_size > best_activity * size {
                (best, best_activity, best_size) = (Some(var), activity, size);
            }
        }
        best
    }
}

/// A statement that splits what is left of an open variable, and is true of `value`.
/// A wide variable is halved, so that any number of its values are ruled out in a few steps.
pub fn split(var: Var, value: u64, store: &Store) -> Lit {
    if var.is_narrow() {
        return var.among(1 << value);
    }
    let (low, high) = store.range(var);
    let middle = low.midpoint(high);
    var.at_most(middle).signed(value <= middle)
}
