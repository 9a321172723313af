//! Working back from a conflict to a clause that prevents it.

use super::lit::{Cell, Lit};
use super::network::Network;
use super::store::{BEGINNING, Change, Conflict, Reason, Store};

/// What the nogood says about one cell.
#[derive(Clone, Copy, Default)]
struct Part {
    bits: u64,
    /// When it came to hold; the beginning if the nogood says nothing about the cell.
    time: usize,
    /// The cell has been in the nogood during this conflict.
    met: bool,
}

/// Statements that all hold now, but cannot all hold in a solution.
#[derive(Default)]
pub struct Nogood {
    parts: Vec<Part>,
    /// The cells that have been met.
    cells: Vec<Cell>,
    /// The level being resolved, and the number of parts that came to hold in it.
    level: u32,
    open: usize,
    causes: Vec<Lit>,
}

/// A clause whose first statement is the only one left, back at `level`.
pub struct Lesson {
    pub lits: Vec<Lit>,
    pub level: usize,
    pub glue: u32,
}

impl Nogood {
    /// Replaces statements by their causes, latest first, until only one is of the latest level. It rewinds the store
    /// as it goes. There is no lesson if the conflict follows from the facts alone.
    pub fn learn(&mut self, conflict: Conflict, store: &mut Store, network: &mut Network) -> Option<Lesson> {
        self.clear(store);
        let against = conflict.lit.cell.opposite();
        let needed = match conflict.reason {
            Reason::Propagator(..) => !Lit { cell: against, bits: store.state(against) },
            _ => conflict.lit,
        };
        let proved = network.explain(store, store.now(), conflict.reason, needed, &mut self.causes);
        self.causes.push(!proved);
        self.add_causes(store);
        let mut time = store.now();
        loop {
            if self.open == 0 {
                self.level = self.levels(store).max()?;
                self.open = self.levels(store).filter(|&level| level == self.level).count();
            }
            time = self.latest_before(time, store)?;
            let change = *store.change(time);
            if self.open == 1 {
                return Some(self.lesson(change.cell, store, network));
            }
            if let Reason::Clause(id) = change.reason {
                network.clauses.mark_used(id);
            }
            store.rewind(time + 1);
            self.resolve(time, store, network);
        }
    }

    /// The levels whose choices made a statement hold, latest first.
    pub fn choices_behind(&mut self, lit: Lit, store: &Store, network: &Network) -> Vec<usize> {
        self.clear(store);
        self.causes.push(lit);
        self.add_causes(store);
        let (mut levels, mut time) = (Vec::new(), store.now());
        while let Some(latest) = self.latest_before(time, store) {
            time = latest;
            let change = store.change(time);
            if change.reason == Reason::Chosen {
                levels.push(change.level as usize);
                self.discharge(self.owed_to(change), store);
            } else {
                self.resolve(time, store, network);
            }
        }
        levels
    }

    /// The cells that took part in the last conflict.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn clear(&mut self, store: &Store) {
        self.parts.resize(store.cell_count(), Part::default());
        self.cells.drain(..).for_each(|cell| self.parts[cell.index()] = Part::default());
        (self.level, self.open) = (u32::MAX, 0);
    }

    fn lit(&self, cell: Cell) -> Lit {
        Lit { cell, bits: self.parts[cell.index()].bits }
    }

    fn time(&self, cell: Cell) -> usize {
        self.parts[cell.index()].time
    }

    fn levels(&self, store: &Store) -> impl Iterator<Item = u32> {
        self.cells.iter().map(|&cell| store.change(self.time(cell)).level).filter(|&level| level > 0)
    }

    fn latest_before(&self, time: usize, store: &Store) -> Option<usize> {
        let mut times = (0..time).rev().take_while(|&time| store.change(time).level > 0);
        times.find(|&time| self.time(store.change(time).cell) == time)
    }

    /// As much of the nogood's statement about a cell as this change brought about.
    fn owed_to(&self, change: &Change) -> Lit {
        let lit = self.lit(change.cell);
        if lit.cell.is_set() { Lit { bits: lit.bits | !change.old | change.new, ..lit } } else { lit }
    }

    fn resolve(&mut self, time: usize, store: &Store, network: &Network) {
        let change = store.change(time);
        let proved = network.explain(store, time, change.reason, self.owed_to(change), &mut self.causes);
        self.discharge(proved, store);
        self.add_causes(store);
    }

    /// Takes out of the nogood what has been proved from other statements.
    fn discharge(&mut self, proved: Lit, store: &Store) {
        let rest = self.lit(proved.cell).bits | if proved.cell.is_set() { !proved.bits } else { u64::MAX };
        self.replace(Lit { bits: rest, ..proved }, store);
    }

    fn add_causes(&mut self, store: &Store) {
        while let Some(cause) = self.causes.pop() {
            let part = self.parts[cause.cell.index()];
            if part.time == BEGINNING {
                self.replace(cause, store);
            } else if !cause.follows_from(part.bits) {
                self.replace(Lit { bits: cause.narrowing(part.bits), ..cause }, store);
            }
        }
    }

    fn replace(&mut self, lit: Lit, store: &Store) {
        debug_assert!(store.is_true(lit));
        let (part, time) = (&mut self.parts[lit.cell.index()], store.time_of(lit));
        let level = store.change(time).level;
        self.open += usize::from(level == self.level);
        self.open -= usize::from(store.change(part.time).level == self.level);
        if level > 0 && !std::mem::replace(&mut part.met, true) {
            self.cells.push(lit.cell);
        }
        (part.bits, part.time) = (lit.bits, time);
    }

    fn lesson(&mut self, last: Cell, store: &Store, network: &Network) -> Lesson {
        let mut cells: Vec<Cell> = self.cells.iter().copied().filter(|&cell| self.time(cell) != BEGINNING).collect();
        cells.sort_unstable_by_key(|&cell| std::cmp::Reverse(self.time(cell)));
        for &cell in cells.iter().filter(|&&cell| cell != last) {
            self.simplify(cell, store, network);
        }
        cells.retain(|&cell| self.time(cell) != BEGINNING);
        cells.sort_unstable_by_key(|&cell| std::cmp::Reverse(self.time(cell)));
        let level = |cell: &Cell| store.change(self.time(*cell)).level as usize;
        Lesson {
            lits: cells.iter().map(|&cell| !self.lit(cell)).collect(),
            level: cells.get(1).map_or(0, level),
            glue: cells.chunk_by(|a, b| level(a) == level(b)).count() as u32,
        }
    }

    /// Weakens the statement about a cell for as long as the rest of the nogood implies its latest part.
    fn simplify(&mut self, cell: Cell, store: &Store, network: &Network) {
        loop {
            let time = self.time(cell);
            let change = store.change(time);
            if change.reason == Reason::Chosen {
                return;
            }
            let proved = network.explain(store, time, change.reason, self.owed_to(change), &mut self.causes);
            let implied = self.causes.iter().all(|&cause| cause.cell != cell && self.implies(cause, store));
            self.causes.clear();
            if !implied {
                return;
            }
            self.discharge(proved, store);
        }
    }

    fn implies(&self, lit: Lit, store: &Store) -> bool {
        let part = self.parts[lit.cell.index()];
        let rest = match part.time {
            BEGINNING => lit,
            _ if lit.follows_from(part.bits) => return true,
            _ if lit.cell.is_set() => Lit { bits: lit.bits | !part.bits, ..lit },
            _ => lit,
        };
        store.time_of(rest) == BEGINNING
    }
}
