//! The clause database: original and learned clauses, with unit propagation by two watched literals
//! (Moskewicz and others, "Chaff", 2001).

use std::hint::select_unpredictable;

use super::lit::{DomainWord, Lit};
use super::store::{Conflict, Reason, Store};
use super::watches::{Watch, WatchList};
use crate::id::{Id, Table, id_type};

id_type!(ClauseId);

/// The least number of clauses that are learned between two reductions of the database.
const MIN_INTERVAL: usize = 100;
/// The interval grows by so many times the square root of all the clauses ever learned,
const GROWTH: usize = 5;
/// and by one for so many clauses and trail entries, which a reduction must look through.
const SCANNED_PER_STEP: usize = 64;
/// The most literals that are learned between two reductions.
const MAX_INTERVAL_LITS: usize = 2_000_000;

/// At least one of these holds. Each is about a different word, and the first two are watched.
#[derive(Default)]
struct WatchedClause {
    /// Empty if the clause has been deleted.
    lits: Box<[Lit]>,
    /// Among the unwatched literals, where the last look for a new watch ended and the next starts.
    next_watch: u32,
    /// For a learned clause, its literal block distance: the lower, the more useful.
    lbd: Option<u32>,
    /// It has taken part in a conflict since the last reduction.
    is_used: bool,
}

#[derive(Default)]
pub struct ClauseDatabase {
    clauses: Table<ClauseId, WatchedClause>,
    /// For each domain word, the watched literals that its shrinking can make false.
    watches: Vec<WatchList>,
    deleted: Vec<ClauseId>,
    /// The clauses learned since the last reduction.
    recent_clauses: usize,
    /// The literals in those.
    recent_lits: usize,
}

impl ClauseDatabase {
    pub fn grow(&mut self, word_count: usize) {
        self.watches.resize_with(word_count, WatchList::default);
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
            next_watch: 0,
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
        self.watches[word.index()].bits.len()
    }

    /// Unit propagation after a word has gone from one state to another. Each watch that this made
    /// false moves to another literal, and if there is none, the clause's other watched literal must
    /// hold.
    pub fn propagate(
        &mut self,
        shrunk: DomainWord,
        states: [u64; 2],
        store: &mut Store,
    ) -> Result<(), Conflict> {
        // From the end, so that a watch which fills a gap has been seen to.
        let mut end = self.watch_count(shrunk);
        while end > 0 {
            let start = end.saturating_sub(64);
            let mut due = self.watches[shrunk.index()].falsified(start..end, shrunk, states);
            while due != 0 {
                let offset = due.ilog2() as usize;
                due ^= 1 << offset;
                self.visit(shrunk, start + offset, store)?;
            }
            end = start;
        }
        Ok(())
    }

    /// Sees to one of a word's watches, whose literal is false.
    #[inline(always)]
    fn visit(
        &mut self,
        shrunk: DomainWord,
        position: usize,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        let visit = &mut self.watches[shrunk.index()].watches[position];
        if store.is_true(visit.blocker()) {
            return Ok(());
        }
        let id = visit.clause;
        let WatchedClause {
            lits, next_watch, ..
        } = &mut self.clauses[id];
        let [first, second, rest @ ..] = &mut lits[..] else {
            unreachable!("a watched clause has two literals");
        };
        let is_first = first.word == shrunk.opposite();
        let other_watched = select_unpredictable(is_first, *second, *first);
        *visit = Watch::new(id, other_watched);
        if store.is_true(other_watched) {
            return Ok(());
        }

        let start = *next_watch as usize;
        let is_open = |lit: &Lit| !store.is_false(*lit);
        let later = rest[start..].iter().position(is_open).map(|it| start + it);
        let Some(found) = later.or_else(|| rest[..start].iter().position(is_open)) else {
            return store.set(other_watched, Reason::Clause(id));
        };
        *next_watch = found as u32;
        let replacement = rest[found];
        if store.is_true(replacement) {
            *visit = Watch::new(id, replacement);
            return Ok(());
        }
        std::mem::swap(
            select_unpredictable(is_first, first, second),
            &mut rest[found],
        );
        self.watches[shrunk.index()].remove(position);
        watch(&mut self.watches, id, replacement, other_watched);
        Ok(())
    }

    pub fn length(&self, id: ClauseId) -> usize {
        self.clauses[id].lits.len()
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
        let for_length = MIN_INTERVAL + GROWTH * ever_learned.isqrt();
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
fn watch(watches: &mut [WatchList], clause: ClauseId, watched: Lit, blocker: Lit) {
    watches[watched.word.opposite().index()].push(watched.bits, Watch::new(clause, blocker));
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
