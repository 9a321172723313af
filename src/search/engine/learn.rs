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
    level: u32,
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
    pub fn learn(
        &mut self,
        conflict: Conflict,
        store: &mut Store,
        network: &mut Network,
    ) -> Option<Lesson> {
        self.clear(store);
        let against = conflict.lit.cell.opposite();
        let needed = match conflict.reason {
            Reason::Propagator(..) | Reason::Link(..) => !Lit {
                cell: against,
                bits: store.state(against),
            },
            _ => conflict.lit,
        };
        let proved = network.explain(
            store,
            store.now(),
            conflict.reason,
            needed,
            &mut self.causes,
        );
        self.causes.push(!proved);
        self.add_causes(store);
        let mut time = store.now();
        loop {
            if self.open == 0 {
                self.level = self.levels().max()?;
                self.open = self.levels().filter(|&level| level == self.level).count();
            }
            time = self.latest_before(time, store)?;
            let change = *store.change(time);
            if self.open == 1 {
                return Some(self.lesson(change.cell));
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
        self.cells
            .drain(..)
            .for_each(|cell| self.parts[cell.index()] = Part::default());
        (self.level, self.open) = (u32::MAX, 0);
    }

    fn lit(&self, cell: Cell) -> Lit {
        Lit {
            cell,
            bits: self.parts[cell.index()].bits,
        }
    }

    fn time(&self, cell: Cell) -> usize {
        self.parts[cell.index()].time
    }

    fn levels(&self) -> impl Iterator<Item = u32> {
        self.cells
            .iter()
            .map(|&cell| self.parts[cell.index()].level)
            .filter(|&level| level > 0)
    }

    fn latest_before(&self, time: usize, store: &Store) -> Option<usize> {
        let (first, changes) = store.since_first_choice(time);
        let mut changes = (first..time).zip(changes);
        changes
            .rfind(|(time, change)| self.time(change.cell) == *time)
            .map(|(time, _)| time)
    }

    /// As much of the nogood's statement about a cell as this change brought about.
    fn owed_to(&self, change: &Change) -> Lit {
        let lit = self.lit(change.cell);
        if lit.cell.is_set() {
            Lit {
                bits: lit.bits | !change.old | change.new,
                ..lit
            }
        } else {
            lit
        }
    }

    fn resolve(&mut self, time: usize, store: &Store, network: &Network) {
        let change = store.change(time);
        let proved = network.explain(
            store,
            time,
            change.reason,
            self.owed_to(change),
            &mut self.causes,
        );
        self.discharge(proved, store);
        self.add_causes(store);
    }

    /// Takes out of the nogood what has been proved from other statements.
    fn discharge(&mut self, proved: Lit, store: &Store) {
        let rest = self.lit(proved.cell).bits
            | if proved.cell.is_set() {
                !proved.bits
            } else {
                u64::MAX
            };
        self.replace(
            Lit {
                bits: rest,
                ..proved
            },
            store,
        );
    }

    fn add_causes(&mut self, store: &Store) {
        while let Some(cause) = self.causes.pop() {
            let part = self.parts[cause.cell.index()];
            if part.time == BEGINNING {
                self.replace(cause, store);
            } else if !cause.follows_from(part.bits) {
                self.replace(
                    Lit {
                        bits: cause.narrowing(part.bits),
                        ..cause
                    },
                    store,
                );
            }
        }
    }

    fn replace(&mut self, lit: Lit, store: &Store) {
        debug_assert!(store.is_true(lit));
        let (part, time) = (&mut self.parts[lit.cell.index()], store.time_of(lit));
        let level = store.change(time).level;
        self.open += usize::from(level == self.level);
        self.open -= usize::from(part.level == self.level);
        if level > 0 && !std::mem::replace(&mut part.met, true) {
            self.cells.push(lit.cell);
        }
        (part.bits, part.time, part.level) = (lit.bits, time, level);
    }

    fn lesson(&self, last: Cell) -> Lesson {
        let mut lits = Vec::with_capacity(self.cells.len());
        lits.push(!self.lit(last));
        // Levels that are 64 apart count as one towards the glue, which is only a guide.
        let (mut level, mut levels) = (0, 0u64);
        for &cell in self
            .cells
            .iter()
            .filter(|&&cell| cell != last && self.time(cell) != BEGINNING)
        {
            let own = self.parts[cell.index()].level;
            lits.push(!self.lit(cell));
            levels |= 1 << (own % 64);
            if own > level {
                let latest = lits.len() - 1;
                lits.swap(1, latest);
                level = own;
            }
        }
        Lesson {
            lits,
            level: level as usize,
            glue: levels.count_ones(),
        }
    }
}
