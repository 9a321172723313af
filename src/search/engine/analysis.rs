//! Conflict analysis: working back along the trail from a conflict to a clause that prevents it.
//!
//! It keeps a *nogood*: literals that all hold now, but cannot all hold in a solution. Resolution
//! replaces the latest of them by its causes, until only one is of the latest decision level. That
//! one is the first unique implication point (1-UIP), and the nogood's negation is learned.
//!
//! See Zhang, Madigan, Moskewicz and Malik, "Efficient conflict driven learning in a Boolean
//! satisfiability solver" (2001).

use super::lit::{DomainWord, Lit};
use super::minimise::{Minimiser, level_bit};
use super::network::Network;
use super::store::{BEGINNING, Conflict, Reason, Store};

/// The nogood's literal about one domain word: it has at most one about each.
#[derive(Clone, Copy, Default)]
struct NogoodLit {
    bits: u64,
    /// When it came to hold; the beginning if the nogood says nothing about the word.
    time: usize,
    level: u32,
    /// The word has been in the nogood during this conflict.
    is_seen: bool,
    /// Of a bitset, every value that the nogood has ruled out during this conflict.
    ever_ruled_out: u64,
}

#[derive(Default)]
pub struct ConflictAnalysis {
    /// Indexed by domain word.
    nogood: Vec<NogoodLit>,
    seen_words: Vec<DomainWord>,
    /// The decision level that is being resolved.
    level: u32,
    /// The number of the nogood's literals that came to hold in that level.
    lits_at_level: usize,
    /// Literals that are about to join the nogood.
    causes: Vec<Lit>,
    minimiser: Minimiser,
}

/// An asserting clause: back at `backjump_level`, all its literals but the first are false.
pub struct LearnedClause {
    pub lits: Vec<Lit>,
    pub backjump_level: usize,
    /// The literal block distance: the number of decision levels among those false literals.
    pub lbd: u32,
}

impl ConflictAnalysis {
    /// The 1-UIP clause of a conflict, or none if the conflict depends on no decision.
    /// It rewinds the store as it goes.
    pub fn analyse(
        &mut self,
        conflict: Conflict,
        store: &mut Store,
        network: &mut Network,
    ) -> Option<LearnedClause> {
        if store.level() == 0 {
            return None;
        }
        self.start_from(conflict, store, network);
        let mut time = store.now();
        loop {
            // With lazy explanations, a nogood may have no literal of the current level.
            if self.lits_at_level == 0 {
                self.level = self.levels().max()?;
                self.lits_at_level = self.levels().filter(|&level| level == self.level).count();
            }
            time = self.latest_before(time, store)?;
            let entry = *store.entry(time);
            if self.lits_at_level == 1 {
                return Some(self.learned_clause(entry.word, store, network));
            }
            if let Reason::Clause(id) = entry.reason {
                network.clauses.mark_used(id);
            }
            store.rewind(time + 1);
            self.resolve(time, store, network);
        }
    }

    /// The levels whose decisions made a literal hold, latest first.
    pub fn decisions_behind(&mut self, lit: Lit, store: &Store, network: &Network) -> Vec<usize> {
        self.clear(store);
        self.causes.push(lit);
        self.add_causes(store);
        let mut levels = Vec::new();
        let mut time = store.now();
        while let Some(latest) = self.latest_before(time, store) {
            time = latest;
            let entry = store.entry(time);
            if entry.reason == Reason::Decision {
                levels.push(entry.level as usize);
                self.remove_proved(entry.part_of(self.lit(entry.word)), store);
            } else {
                self.resolve(time, store, network);
            }
        }
        levels
    }

    /// A literal for each word that took part in the last conflict. Of a bound, only the word counts.
    pub fn seen_lits(&self) -> impl Iterator<Item = Lit> {
        self.seen_words.iter().map(|&word| Lit {
            word,
            bits: !self.nogood[word.index()].ever_ruled_out,
        })
    }

    /// The first nogood: the causes of the failed literal, and the negation of what they prove.
    fn start_from(&mut self, conflict: Conflict, store: &Store, network: &Network) {
        self.clear(store);
        let Conflict { lit, reason } = conflict;
        let needed = match reason {
            // It is enough to explain why the values that are left must go.
            Reason::Lazy { .. } | Reason::Arc(..) => {
                let word = lit.word.opposite();
                let bits = store.state(word);
                !Lit { word, bits }
            }
            _ => lit,
        };
        let proved = network.explain(store, store.now(), reason, needed, &mut self.causes);
        self.causes.push(!proved);
        self.add_causes(store);
    }

    fn clear(&mut self, store: &Store) {
        self.nogood.resize(store.word_count(), NogoodLit::default());
        for word in self.seen_words.drain(..) {
            self.nogood[word.index()] = NogoodLit::default();
        }
        self.level = u32::MAX;
        self.lits_at_level = 0;
    }

    fn lit(&self, word: DomainWord) -> Lit {
        let bits = self.nogood[word.index()].bits;
        Lit { word, bits }
    }

    /// The decision level of each literal in the nogood.
    fn levels(&self) -> impl Iterator<Item = u32> {
        self.seen_words
            .iter()
            .map(|word| self.nogood[word.index()].level)
            .filter(|&level| level > 0)
    }

    /// The last time before this one at which a literal of the nogood came to hold.
    fn latest_before(&self, before: usize, store: &Store) -> Option<usize> {
        let (time, _) = store
            .entries_above_root(before)
            .rfind(|(time, entry)| self.nogood[entry.word.index()].time == *time)?;
        Some(time)
    }

    /// One step of resolution: replaces what the entry at this time brought about by its causes.
    fn resolve(&mut self, time: usize, store: &Store, network: &Network) {
        let entry = store.entry(time);
        let needed = entry.part_of(self.lit(entry.word));
        let proved = network.explain(store, time, entry.reason, needed, &mut self.causes);
        self.remove_proved(proved, store);
        self.add_causes(store);
    }

    /// Takes out of the nogood what has been proved from other literals. Of a bitset, the values
    /// that were pruned for other reasons remain.
    fn remove_proved(&mut self, proved: Lit, store: &Store) {
        let rest = if proved.word.is_bitset() {
            self.lit(proved.word).or(!proved.bits)
        } else {
            proved.with_bits(u64::MAX)
        };
        self.replace(rest, store);
    }

    fn add_causes(&mut self, store: &Store) {
        while let Some(cause) = self.causes.pop() {
            let present = self.nogood[cause.word.index()];
            if present.time == BEGINNING {
                self.replace(cause, store);
            } else if !cause.follows_from(present.bits) {
                self.replace(cause.and(present.bits), store);
            }
        }
    }

    /// Makes this the nogood's literal about its word.
    fn replace(&mut self, lit: Lit, store: &Store) {
        debug_assert!(store.is_true(lit));
        let time = store.time_of(lit);
        let level = store.entry(time).level;
        let present = &mut self.nogood[lit.word.index()];
        self.lits_at_level += usize::from(level == self.level);
        self.lits_at_level -= usize::from(present.level == self.level);
        if level > 0 && !present.is_seen {
            present.is_seen = true;
            self.seen_words.push(lit.word);
        }
        present.bits = lit.bits;
        present.ever_ruled_out |= !lit.bits;
        present.time = time;
        present.level = level;
    }

    /// The minimised nogood's negation. It watches the UIP, and then the latest other literal.
    fn learned_clause(
        &mut self,
        uip: DomainWord,
        store: &Store,
        network: &Network,
    ) -> LearnedClause {
        let is_other = |&word: &DomainWord| word != uip && self.nogood[word.index()].level > 0;
        let others = self.seen_words.iter().copied().filter(is_other);
        let mut lits = Vec::with_capacity(self.seen_words.len());
        lits.push(self.lit(uip));
        lits.extend(others.map(|word| self.lit(word)));
        self.minimiser.minimise(&mut lits, store, network);

        let mut backjump_level = 0;
        // Levels that are 64 apart count as one towards the LBD, which is only a guide.
        let mut levels = 0;
        for position in 1..lits.len() {
            let level = store.entry(store.time_of(lits[position])).level;
            levels |= level_bit(level);
            if level > backjump_level {
                lits.swap(1, position);
                backjump_level = level;
            }
        }
        LearnedClause {
            lits: lits.into_iter().map(|lit| !lit).collect(),
            backjump_level: backjump_level as usize,
            lbd: levels.count_ones(),
        }
    }
}
