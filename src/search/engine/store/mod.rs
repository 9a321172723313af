//! The state of every cell, and the trail of changes that led to it.

mod change;
mod past;

pub use change::{BEGINNING, Change, Conflict, Reason};
pub use past::Past;

use super::lit::{Cell, Lit, Var, ends};
use super::network::PropagatorId;
use crate::id::Id;

/// Where the trail and the list of causes stood when a level was opened.
#[derive(Clone, Copy)]
struct Level {
    changes: usize,
    causes: usize,
}

pub struct Store {
    states: Vec<u64>,
    /// The time of each cell's last change.
    latest: Vec<u32>,
    /// For each set cell, the one value that it had when it last had only one.
    phases: Vec<u64>,
    /// For each variable, the greatest value that it was made with.
    greatest: Vec<u64>,
    trail: Vec<Change>,
    causes: Vec<Lit>,
    levels: Vec<Level>,
    /// The propagator that is running, to which inferences are put down.
    pub(super) running: PropagatorId,
    /// Propagators' inferences that take little off a wide range are ignored. Those that fix it or fail never are.
    pub(super) is_coarse: bool,
}

impl Store {
    pub fn new() -> Self {
        let start = Change {
            cell: Var::ZERO.cell(),
            old: 1,
            new: 1,
            level: 0,
            reason: Reason::Chosen,
            previous: 0,
        };
        let (causes, levels, running) = (Vec::new(), Vec::new(), PropagatorId::new(0));
        Self {
            states: vec![1],
            latest: vec![0],
            phases: vec![0],
            greatest: vec![0],
            trail: vec![start],
            causes,
            levels,
            running,
            is_coarse: false,
        }
    }

    /// Adds a variable over `0..=greatest`.
    pub(super) fn add_var(&mut self, greatest: u64) -> Var {
        let var = if greatest < Var::NARROW {
            self.states.push(u64::MAX >> (63 - greatest));
            Var::narrow(self.states.len() - 1)
        } else {
            self.states.resize(self.states.len().next_multiple_of(2), 1);
            self.states.extend([greatest, u64::MAX]);
            Var::wide(self.states.len() - 2)
        };
        self.latest.resize(self.states.len(), 0);
        self.phases.resize(self.states.len(), 0);
        self.greatest.resize(self.states.len(), greatest);
        var
    }

    pub fn cell_count(&self) -> usize {
        self.states.len()
    }

    pub fn state(&self, cell: Cell) -> u64 {
        self.states[cell.index()]
    }

    /// The values left to a narrow variable.
    pub fn values(&self, var: Var) -> u64 {
        self.state(var.cell())
    }

    /// The least and the greatest value left.
    pub fn range(&self, var: Var) -> (u64, u64) {
        range(var, |cell| self.state(cell))
    }

    /// The number of values left, less one.
    pub fn freedom(&self, var: Var) -> u64 {
        let state = self.state(var.cell());
        if var.is_narrow() {
            u64::from(state.count_ones()) - 1
        } else {
            state - !self.state(var.cell().opposite())
        }
    }

    pub fn is_fixed(&self, var: Var) -> bool {
        let state = self.state(var.cell());
        if var.is_narrow() {
            state & (state - 1) == 0
        } else {
            state == !self.state(var.cell().opposite())
        }
    }

    /// The greatest value that the variable was made with.
    pub fn greatest(&self, var: Var) -> u64 {
        self.greatest[var.index()]
    }

    pub fn phase(&self, var: Var) -> u64 {
        self.phases[var.index()]
    }

    pub fn is_true(&self, lit: Lit) -> bool {
        lit.follows_from(self.state(lit.cell))
    }

    pub fn is_false(&self, lit: Lit) -> bool {
        if lit.cell.is_set() {
            self.state(lit.cell) & lit.bits == 0
        } else {
            self.is_true(!lit)
        }
    }

    /// Makes a statement hold, on the word of the running propagator.
    #[inline(always)]
    pub fn infer(&mut self, lit: Lit, tag: usize) -> Result<(), Conflict> {
        self.set(lit, Reason::Propagator(self.running, tag as u32))
    }

    /// Makes a statement hold, because all of `causes` do.
    pub fn infer_from(
        &mut self,
        lit: Lit,
        causes: impl IntoIterator<Item = Lit>,
    ) -> Result<(), Conflict> {
        if self.is_true(lit) {
            return Ok(());
        }
        let start = self.causes.len() as u32;
        if self.level() > 0 {
            self.causes.extend(causes);
        }
        self.set(lit, Reason::Listed(start, self.causes.len() as u32))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        if lit.cell.is_set() {
            self.keep(lit.var(), lit.bits, reason)
        } else {
            self.bound(lit, reason)
        }
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, var: Var, values: u64, reason: Reason) -> Result<(), Conflict> {
        match self.values(var) & values {
            new if new == self.values(var) => {}
            0 => {
                return Err(Conflict {
                    lit: var.among(values),
                    reason,
                });
            }
            new => self.record(var.cell(), new, reason),
        }
        Ok(())
    }

    fn bound(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        if self.is_false(lit) {
            return Err(Conflict { lit, reason });
        }
        let is_slight = || self.state(lit.cell) - lit.bits < self.freedom(lit.var()) / 8;
        let is_inferred = matches!(reason, Reason::Propagator(..) | Reason::Listed(..));
        if !(self.is_true(lit) || (self.is_coarse && is_inferred && is_slight())) {
            self.record(lit.cell, lit.bits, reason);
        }
        Ok(())
    }

    #[inline(always)]
    fn record(&mut self, cell: Cell, new: u64, reason: Reason) {
        let old = std::mem::replace(&mut self.states[cell.index()], new);
        let previous = std::mem::replace(&mut self.latest[cell.index()], self.trail.len() as u32);
        self.trail.push(Change {
            cell,
            old,
            new,
            level: self.levels.len() as u32,
            reason,
            previous,
        });
    }

    pub fn level(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn open_level(&mut self) {
        self.levels.push(Level {
            changes: self.trail.len(),
            causes: self.causes.len(),
        });
    }

    /// Undoes every level above this one.
    pub(super) fn backtrack(&mut self, level: usize) {
        let Level { changes, causes } = self.levels[level];
        self.rewind(changes);
        self.causes.truncate(causes);
        self.levels.truncate(level);
    }

    /// Undoes the change at this time, and all later ones.
    pub(super) fn rewind(&mut self, time: usize) {
        for change in self.trail[time.min(self.trail.len())..].iter().rev() {
            let index = change.cell.index();
            (self.states[index], self.latest[index]) = (change.old, change.previous);
        }
        self.trail.truncate(time);
    }

    /// Notes the values that were fixed in these levels, so that they can be tried first when the search is back.
    pub(super) fn save_phases(&mut self, levels: std::ops::Range<usize>) {
        let start = |level: usize| {
            self.levels
                .get(level - 1)
                .map_or(self.trail.len(), |level| level.changes)
        };
        for change in &self.trail[start(levels.start)..start(levels.end)] {
            if change.new.is_power_of_two() {
                self.phases[change.cell.index()] = change.new;
            }
        }
    }

    /// Makes the state at level 0 the one that every cell starts in.
    pub(super) fn drop_history(&mut self) {
        self.trail
            .drain(BEGINNING + 1..)
            .for_each(|change| self.latest[change.cell.index()] = BEGINNING as u32);
    }

    /// The choice that opened a level, as far as it narrowed anything.
    pub(super) fn choice(&self, level: usize) -> Lit {
        let Change { cell, new, .. } = self.trail[self.levels[level - 1].changes];
        Lit { cell, bits: new }
    }

    pub fn now(&self) -> usize {
        self.trail.len()
    }

    /// A measure of the memory that the trail holds.
    pub(super) fn length(&self) -> usize {
        self.trail.len() + self.causes.len() / 2
    }

    pub(super) fn change(&self, time: usize) -> &Change {
        &self.trail[time]
    }

    /// The changes before this time that are not of level 0, and the time of the first.
    pub(super) fn since_first_choice(&self, time: usize) -> (usize, &[Change]) {
        let first = self
            .levels
            .first()
            .map_or(time, |level| level.changes.min(time));
        (first, &self.trail[first..time])
    }

    pub(super) fn causes(&self, start: u32, end: u32) -> &[Lit] {
        &self.causes[start as usize..end as usize]
    }

    /// When a true statement came to hold; the beginning, if that was before any choice.
    pub(super) fn time_of(&self, lit: Lit) -> usize {
        let mut time = if lit.bits == u64::MAX {
            BEGINNING
        } else {
            self.latest[lit.cell.index()] as usize
        };
        while self.trail[time].level > 0 {
            if !lit.follows_from(self.trail[time].old) {
                return time;
            }
            time = self.trail[time].previous as usize;
        }
        BEGINNING
    }

    /// The state just before the change at this time.
    pub fn before(&self, time: usize) -> Past<'_> {
        Past { store: self, time }
    }
}

fn range(var: Var, state: impl Fn(Cell) -> u64) -> (u64, u64) {
    let own = state(var.cell());
    if var.is_narrow() {
        ends(own)
    } else {
        (!state(var.cell().opposite()), own)
    }
}
