//! Clauses, given and learned, each watched at two of its statements.

use super::lit::{Cell, Lit};
use super::store::{Conflict, Reason, Store};
use crate::id::{Id, Table, id_type};

id_type!(ClauseId);

/// The least and the greatest number of clauses that are learned between two rounds of forgetting.
const MIN_ROUND: usize = 100;
const MAX_ROUND: usize = 20_000;
/// The most statements in the clauses of one round.
const MAX_ROUND_LITS: usize = 2_000_000;

/// At least one of these holds. Each is about a different cell, and the first two are watched.
#[derive(Default)]
struct Clause {
    lits: Box<[Lit]>,
    /// For a learned clause, the number of levels that it spanned: the fewer, the more useful.
    glue: Option<u32>,
    /// It has taken part in a conflict since clauses were last forgotten.
    used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// The `bits` of the watched statement.
    bits: u64,
    /// Another statement of the clause. While it is true, the clause need not be read.
    blocker: Lit,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Table<ClauseId, Clause>,
    /// For each cell, the watched statements that its narrowing can make false.
    watches: Vec<Vec<Watch>>,
    vacant: Vec<ClauseId>,
    /// The clauses learned in this round, and the statements in them.
    learned: usize,
    learned_lits: usize,
}

impl Clauses {
    pub fn grow(&mut self, cell_count: usize) {
        self.watches.resize_with(cell_count, Vec::new);
    }

    /// Adds a clause of two or more statements.
    pub fn add(&mut self, lits: &[Lit], glue: Option<u32>) -> ClauseId {
        let id = self
            .vacant
            .pop()
            .unwrap_or_else(|| self.clauses.push(Clause::default()));
        self.clauses[id] = Clause {
            lits: lits.into(),
            glue,
            used: true,
        };
        if glue.is_some() {
            self.learned += 1;
            self.learned_lits += lits.len();
        }
        for (lit, blocker) in [(lits[0], lits[1]), (lits[1], lits[0])] {
            self.watches[lit.cell.opposite().index()].push(Watch {
                clause: id,
                bits: lit.bits,
                blocker,
            });
        }
        id
    }

    pub fn lits(&self, id: ClauseId) -> &[Lit] {
        &self.clauses[id].lits
    }

    pub fn mark_used(&mut self, id: ClauseId) {
        self.clauses[id].used = true;
    }

    pub fn watch_count(&self, cell: Cell) -> usize {
        self.watches[cell.index()].len()
    }

    /// Acts on a narrowed cell: each clause that is down to one statement makes it hold.
    pub fn propagate(&mut self, narrowed: Cell, store: &mut Store) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[narrowed.index()]);
        let (cell, mut next, mut result) = (narrowed.opposite(), 0, Ok(()));
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if !store.is_false(Lit {
                cell,
                bits: watch.bits,
            }) || store.is_true(watch.blocker)
            {
                continue;
            }
            let lits = &mut self.clauses[watch.clause].lits;
            if lits[0].cell == cell {
                lits.swap(0, 1);
            }
            watch.blocker = lits[0];
            if store.is_true(lits[0]) {
                continue;
            }
            if let Some(open) = (2..lits.len()).find(|&other| !store.is_false(lits[other])) {
                lits.swap(1, open);
                self.watches[lits[1].cell.opposite().index()].push(Watch {
                    bits: lits[1].bits,
                    ..*watch
                });
                next -= 1;
                watches.swap_remove(next);
            } else {
                result = store.set(lits[0], Reason::Clause(watch.clause));
                if result.is_err() {
                    break;
                }
            }
        }
        self.watches[narrowed.index()] = watches;
        result
    }

    /// Now and then drops the less useful half of the learned clauses, but none that is the reason for a change.
    /// Clauses slow down every step, so a short search keeps few, and a long or a large one more.
    pub fn forget_some(&mut self, ever_learned: usize, store: &Store) {
        let round =
            MAX_ROUND.min(MIN_ROUND + ever_learned / 16) + (self.clauses.len() + store.now()) / 64;
        if self.learned < round && self.learned_lits < MAX_ROUND_LITS {
            return;
        }
        (self.learned, self.learned_lits) = (0, 0);
        let mut locked = vec![false; self.clauses.len()];
        for time in 0..store.now() {
            if let Reason::Clause(id) = store.change(time).reason {
                locked[id.index()] = true;
            }
        }
        let loose = self
            .clauses
            .entries()
            .zip(locked)
            .filter(|((_, clause), locked)| clause.glue.is_some() && !locked);
        let mut ranked: Vec<_> = loose
            .map(|((id, clause), _)| (!clause.used, clause.glue, clause.lits.len(), id))
            .collect();
        ranked.sort_unstable();
        let (kept, dropped) = ranked.split_at(ranked.len() / 2);
        for &(.., id) in kept {
            self.clauses[id].used = false;
        }
        for &(.., id) in dropped {
            self.clauses[id] = Clause::default();
            self.vacant.push(id);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.clauses[watch.clause].lits.is_empty());
        }
    }
}
