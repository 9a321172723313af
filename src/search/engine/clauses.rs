//! The clause database: original and learned clauses, with unit propagation by two watched literals
//! (Moskewicz and others, "Chaff", 2001).

use super::lit::{DomainWord, Lit};
use super::store::{Conflict, Reason, Store};
use crate::id::{Id, Table, id_type};

id_type!(ClauseId);

/// The least number of clauses that are learned between two reductions of the database.
const MIN_INTERVAL: usize = 100;
/// The interval grows by one for so many clauses ever learned,
const LEARNED_PER_STEP: usize = 16;
/// up to this,
const MAX_INTERVAL: usize = 20_000;
/// and by one for so many clauses and trail entries, which a reduction must look through.
const SCANNED_PER_STEP: usize = 64;
/// The most literals that are learned between two reductions.
const MAX_INTERVAL_LITS: usize = 2_000_000;

/// At least one of these holds. Each is about a different word, and the first two are watched.
#[derive(Default)]
struct WatchedClause {
    /// Empty if the clause has been deleted.
    lits: Box<[Lit]>,
    /// For a learned clause, its literal block distance: the lower, the more useful.
    lbd: Option<u32>,
    /// It has taken part in a conflict since the last reduction.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// The `bits` of the watched literal.
    bits: u64,
    /// Another literal of the clause. While it is true, the clause need not be read.
    blocker: Lit,
}

#[derive(Default)]
pub struct ClauseDatabase {
    clauses: Table<ClauseId, WatchedClause>,
    /// For each domain word, the watched literals that its shrinking can make false.
    watches: Vec<Vec<Watch>>,
    deleted: Vec<ClauseId>,
    /// The clauses learned since the last reduction.
    recent_clauses: usize,
    /// The literals in those.
    recent_lits: usize,
}

impl ClauseDatabase {
    pub fn grow(&mut self, word_count: usize) {
        self.watches.resize_with(word_count, Vec::new);
    }

    /// Adds a clause of two or more literals, for good.
    pub fn add_original(&mut self, lits: &[Lit]) {
        self.attach(lits, None);
    }

    /// Adds a clause of two or more literals, which may be deleted later.
    pub fn add_learned(&mut self, lits: &[Lit], lbd: u32) -> ClauseId {
        self.recent_clauses += 1;
        self.recent_lits += lits.len();
        self.attach(lits, Some(lbd))
    }

    fn attach(&mut self, lits: &[Lit], lbd: Option<u32>) -> ClauseId {
        let id = match self.deleted.pop() {
            Some(id) => id,
            None => self.clauses.push(WatchedClause::default()),
        };
        self.clauses[id] = WatchedClause {
            lits: lits.into(),
            lbd,
            is_used: true,
        };
        watch(&mut self.watches, id, lits[0], lits[1]);
        watch(&mut self.watches, id, lits[1], lits[0]);
        id
    }

    pub fn mark_used(&mut self, id: ClauseId) {
        self.clauses[id].is_used = true;
    }

    #[inline]
    pub fn watch_count(&self, word: DomainWord) -> usize {
        self.watches[word.index()].len()
    }

    /// Unit propagation after a word has shrunk. Each watch that it made false moves to another
    /// literal, and if there is none, the clause's other watched literal must hold.
    pub fn propagate(&mut self, shrunk: DomainWord, store: &mut Store) -> Result<(), Conflict> {
        let mut visits = std::mem::take(&mut self.watches[shrunk.index()]);
        let word = shrunk.opposite();
        let mut next = 0;
        let mut result = Ok(());
        while let Some(visit) = visits.get_mut(next) {
            next += 1;
            let bits = visit.bits;
            if !store.is_false(Lit { word, bits }) || store.is_true(visit.blocker) {
                continue;
            }
            let lits = &mut self.clauses[visit.clause].lits;
            if lits[0].word == word {
                lits.swap(0, 1);
            }
            visit.blocker = lits[0];
            if store.is_true(lits[0]) {
                continue;
            }
            if let Some(other) = (2..lits.len()).find(|&other| !store.is_false(lits[other])) {
                lits.swap(1, other);
                watch(&mut self.watches, visit.clause, lits[1], lits[0]);
                next -= 1;
                visits.swap_remove(next);
            } else {
                result = store.set(lits[0], Reason::Clause(visit.clause));
                if result.is_err() {
                    break;
                }
            }
        }
        self.watches[shrunk.index()] = visits;
        result
    }

    /// A clause made its literal about the word of `needed` hold because all its others were false.
    pub fn explain(&self, id: ClauseId, needed: Lit, causes: &mut Vec<Lit>) -> Lit {
        let mut proved = needed;
        for &lit in &self.clauses[id].lits {
            if lit.word == needed.word {
                proved = lit;
            } else {
                causes.push(!lit);
            }
        }
        proved
    }

    /// Reduces the database now and then. Clauses slow down every step, so a short search keeps
    /// few, and a long or a large one more.
    pub fn reduce_if_due(&mut self, ever_learned: usize, store: &Store) {
        let for_length = MAX_INTERVAL.min(MIN_INTERVAL + ever_learned / LEARNED_PER_STEP);
        let for_size = (self.clauses.len() + store.now()) / SCANNED_PER_STEP;
        if self.recent_clauses >= for_length + for_size || self.recent_lits >= MAX_INTERVAL_LITS {
            self.recent_clauses = 0;
            self.recent_lits = 0;
            self.reduce(store);
        }
    }

    /// Deletes the less useful half of the learned clauses, judged by recent use and then by LBD
    /// (Audemard and Simon, "Predicting learnt clauses quality in modern SAT solvers", 2009).
    fn reduce(&mut self, store: &Store) {
        let mut ranked = self.deletable(store);
        ranked.sort_by_cached_key(|&id| {
            let clause = &self.clauses[id];
            (!clause.is_used, clause.lbd, clause.lits.len())
        });
        let (kept, dropped) = ranked.split_at(ranked.len() / 2);
        for &id in kept {
            self.clauses[id].is_used = false;
        }
        for &id in dropped {
            self.clauses[id] = WatchedClause::default();
            self.deleted.push(id);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.clauses[watch.clause].lits.is_empty());
        }
    }

    /// The learned clauses that are not the reason for any entry of the trail, in order.
    fn deletable(&self, store: &Store) -> Vec<ClauseId> {
        let mut is_locked = vec![false; self.clauses.len()];
        for time in 0..store.now() {
            if let Reason::Clause(id) = store.entry(time).reason {
                is_locked[id.index()] = true;
            }
        }
        let is_deletable =
            |&id: &ClauseId| self.clauses[id].lbd.is_some() && !is_locked[id.index()];
        self.clauses.ids().filter(is_deletable).collect()
    }
}

#[inline(always)]
fn watch(watches: &mut [Vec<Watch>], clause: ClauseId, watched: Lit, blocker: Lit) {
    watches[watched.word.opposite().index()].push(Watch {
        clause,
        bits: watched.bits,
        blocker,
    });
}

/// Joins the literals of a clause that are about the same word.
pub fn merge_by_word(lits: &mut Vec<Lit>) {
    lits.sort_unstable_by_key(|lit| lit.word);
    lits.dedup_by(|other, kept| {
        let is_same_word = other.word == kept.word;
        if is_same_word {
            *kept = kept.or(other.bits);
        }
        is_same_word
    });
}
