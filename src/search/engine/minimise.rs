//! Clause minimisation: a literal of a nogood is dropped if the others imply it.
//!
//! Every step goes back in time along the trail, so no two literals can excuse each other. See
//! Sörensson and Biere, "Minimizing learned clauses" (2009).

use super::lit::{DomainWord, Lit};
use super::network::Network;
use super::store::{BEGINNING, Reason, Store};

/// How far back a literal is followed.
const MAX_DEPTH: u32 = 10;
/// A longer clause seldom has all its literals implied, and nor is a propagator worth asking.
const MAX_REASON_LENGTH: usize = 32;

#[derive(Default)]
pub struct Minimiser {
    /// For each domain word, the `bits` of the strongest literal that the nogood is known to imply.
    implied: Vec<u64>,
    touched: Vec<DomainWord>,
    /// For each time, whether that entry has been found not to follow from the nogood.
    is_independent: Vec<bool>,
    /// The nogood's decision levels, modulo 64. Nothing in another level can follow from it.
    levels: u64,
    /// The causes that are being looked into, at every depth.
    causes: Vec<Lit>,
}

/// The trail and the constraints, which together give the implication graph.
#[derive(Clone, Copy)]
struct ImplicationGraph<'a> {
    store: &'a Store,
    network: &'a Network,
}

impl Minimiser {
    /// Weakens or removes each literal of a nogood but the first.
    pub fn minimise(&mut self, nogood: &mut Vec<Lit>, store: &Store, network: &Network) {
        self.start_from(nogood, store);
        let graph = ImplicationGraph { store, network };
        let mut kept = 1;
        for position in 1..nogood.len() {
            if let Some(rest) = self.unimplied_part(nogood[position], MAX_DEPTH, graph) {
                nogood[kept] = rest;
                kept += 1;
            }
        }
        nogood.truncate(kept);
    }

    fn start_from(&mut self, nogood: &[Lit], store: &Store) {
        self.implied.resize(store.word_count(), u64::MAX);
        for word in self.touched.drain(..) {
            self.implied[word.index()] = u64::MAX;
        }
        self.is_independent.clear();
        self.is_independent.resize(store.now(), false);
        self.levels = 0;
        for &lit in nogood {
            self.note_implied(lit);
            self.levels |= level_bit(store.entry(store.time_of(lit)).level);
        }
    }

    fn note_implied(&mut self, lit: Lit) {
        let implied = &mut self.implied[lit.word.index()];
        *implied = lit.and(*implied).bits;
        self.touched.push(lit.word);
    }

    /// What is left of a true literal, if anything, once its latest parts that follow from the
    /// nogood are taken away.
    fn unimplied_part(&mut self, mut lit: Lit, depth: u32, graph: ImplicationGraph) -> Option<Lit> {
        loop {
            let time = graph.store.time_of(lit);
            if time == BEGINNING {
                return None;
            }
            let part = graph.store.entry(time).part_of(lit);
            if depth == 0 || !self.are_causes_implied(time, part, depth - 1, graph) {
                return Some(lit);
            }
            if !lit.word.is_bitset() {
                return None;
            }
            self.note_implied(part);
            lit = lit.or(!part.bits);
        }
    }

    fn are_causes_implied(
        &mut self,
        time: usize,
        part: Lit,
        depth: u32,
        graph: ImplicationGraph,
    ) -> bool {
        let entry = graph.store.entry(time);
        let is_cheap = match entry.reason {
            Reason::Decision | Reason::Lazy { .. } => false,
            Reason::Clause(id) => graph.network.clauses.length(id) <= MAX_REASON_LENGTH,
            _ => true,
        };
        if !is_cheap || self.levels & level_bit(entry.level) == 0 || self.is_independent[time] {
            return false;
        }
        let start = self.causes.len();
        let ImplicationGraph { store, network } = graph;
        network.explain(store, time, entry.reason, part, &mut self.causes);
        let are_implied = (start..self.causes.len())
            .all(|position| self.is_implied(self.causes[position], time, depth, graph));
        self.causes.truncate(start);
        self.is_independent[time] = !are_implied;
        are_implied
    }

    /// Whether a cause follows from what the nogood says of the time before its effect.
    #[inline]
    fn is_implied(
        &mut self,
        cause: Lit,
        effect: usize,
        depth: u32,
        graph: ImplicationGraph,
    ) -> bool {
        let implied = cause.with_bits(self.implied[cause.word.index()]);
        let rest = if cause.word.is_bitset() {
            cause.or(!implied.bits)
        } else if cause.follows_from(implied.bits) && graph.store.time_of(implied) < effect {
            return true;
        } else {
            cause
        };
        self.unimplied_part(rest, depth, graph).is_none()
    }
}

pub fn level_bit(level: u32) -> u64 {
    1 << (level % u64::BITS)
}
