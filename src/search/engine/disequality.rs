//! Disequalities between bitset variables, as in `a != b + 2`. One can prune nothing until a side
//! is fixed, so it costs nothing until then.

use super::lit::{DomainWord, IntVar, Lit};
use super::store::{Conflict, Reason, Store};

/// One direction of a disequality: where the guard holds, a value of `from` rules out one of `to`.
#[derive(Clone, Copy)]
pub struct Disequality {
    /// Always true, or about a third variable that has two values.
    pub guard: Lit,
    pub from: IntVar,
    pub to: IntVar,
    /// The values of `from` that it applies to.
    pub values: u64,
    /// What turns each of those into the value that it rules out.
    pub rotation: u8,
}

impl Disequality {
    /// The other direction.
    pub fn reversed(self) -> Self {
        Self {
            guard: self.guard,
            from: self.to,
            to: self.from,
            values: self.values.rotate_left(self.rotation.into()),
            rotation: self.rotation.wrapping_neg(),
        }
    }

    /// The value that is ruled out, as a set of one or none.
    #[inline(always)]
    fn ruled_out(&self, store: &Store) -> u64 {
        let left = store.values(self.from);
        let fixed = if left & (left - 1) == 0 { left } else { 0 };
        (fixed & self.values).rotate_left(self.rotation.into())
    }

    #[inline(always)]
    fn revise(&self, reason: Reason, store: &mut Store) -> Result<(), Conflict> {
        let ruled_out = self.ruled_out(store);
        let left = store.values(self.to);
        if left & ruled_out == 0 {
            Ok(())
        } else if store.values(self.guard.var()) & !self.guard.bits == 0 {
            store.keep(self.to, !ruled_out, reason)
        } else if left == ruled_out {
            store.set(!self.guard, reason)
        } else {
            Ok(())
        }
    }

    /// Explains its inference about the word of `needed`: that of its end, or else of its guard.
    pub fn explain(&self, needed: Lit, store: &Store, causes: &mut Vec<Lit>) -> Lit {
        let is_equal = self.to.among(self.ruled_out(store));
        causes.push(self.from.among(store.values(self.from)));
        if needed.word != is_equal.word {
            causes.push(is_equal);
            return !self.guard;
        }
        if self.guard != Lit::TRUE {
            causes.push(self.guard);
        }
        !is_equal
    }
}

#[derive(Default)]
pub struct Disequalities {
    /// For each domain word, those that start at it or have it as their guard.
    lists: Vec<Vec<Disequality>>,
}

impl Disequalities {
    pub fn grow(&mut self, word_count: usize) {
        self.lists.resize_with(word_count, Vec::new);
    }

    /// Adds one direction at level 0, and revises it.
    pub fn add(&mut self, disequality: Disequality, store: &mut Store) -> Result<(), Conflict> {
        self.lists[disequality.from.index()].push(disequality);
        if disequality.guard != Lit::TRUE {
            self.lists[disequality.guard.word.index()].push(disequality);
        }
        disequality.revise(Reason::Decision, store)
    }

    /// Revises those that concern a word, which is down to one value.
    #[inline]
    pub fn propagate(&self, fixed: DomainWord, store: &mut Store) -> Result<(), Conflict> {
        for (position, disequality) in (0..).zip(&self.lists[fixed.index()]) {
            disequality.revise(Reason::Differs(fixed, position), store)?;
        }
        Ok(())
    }

    pub fn get(&self, word: DomainWord, position: u32) -> &Disequality {
        &self.lists[word.index()][position as usize]
    }
}
