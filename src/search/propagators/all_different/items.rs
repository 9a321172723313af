//! The items of an all-different, whose domains are read and pruned as sets of shared values.

use std::ops::Range;

use super::value_set::ValueSet;
use crate::search::engine::{Conflict, IntVar, Lit, Store};

/// Some of an item's values, as bits of a bitset variable.
#[derive(Clone, Copy)]
pub struct DomainSlice {
    pub var: IntVar,
    /// The bits that stand for values.
    pub mask: u64,
    /// The value that bit 0 would stand for.
    pub start: i64,
}

/// Items that must all differ, with values below `64 * WORDS`. No two share a variable.
pub struct AllDifferentItems<const WORDS: usize> {
    pub(super) guard: Lit,
    slices: Vec<DomainSlice>,
    /// Where each item's slices start, and where the last one's end.
    starts: Vec<usize>,
}

impl<const WORDS: usize> AllDifferentItems<WORDS> {
    pub fn new(guard: Lit) -> Self {
        Self {
            guard,
            slices: Vec::new(),
            starts: vec![0],
        }
    }

    /// Adds an item, whose domain is made up of these slices.
    pub fn push(&mut self, slices: &[DomainSlice]) {
        self.slices.extend_from_slice(slices);
        self.starts.push(self.slices.len());
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn vars(&self) -> Vec<IntVar> {
        let vars = self.slices.iter().map(|slice| slice.var);
        vars.chain([self.guard.var()]).collect()
    }

    /// The guard, unless it is always true.
    pub(super) fn condition(&self) -> Option<Lit> {
        (self.guard != Lit::TRUE).then_some(self.guard)
    }

    /// The positions of an item's slices. An item that fits a word has just one.
    #[inline]
    fn slices_of(&self, item: usize) -> Range<usize> {
        if WORDS == 1 {
            item..item + 1
        } else {
            self.starts[item]..self.starts[item + 1]
        }
    }

    /// An item's domain, from those of the variables.
    #[inline]
    pub(super) fn domain(&self, item: usize, values: impl Fn(IntVar) -> u64) -> ValueSet<WORDS> {
        let mut domain = ValueSet::EMPTY;
        for slice in &self.slices[self.slices_of(item)] {
            domain.add_word(values(slice.var) & slice.mask, slice.start);
        }
        domain
    }

    /// Writes down the domain of each item, and shows it to `visit` on the way.
    #[inline(always)]
    pub(super) fn read_domains(
        &self,
        store: &Store,
        domains: &mut [ValueSet<WORDS>],
        mut visit: impl FnMut(usize, ValueSet<WORDS>),
    ) {
        // With the lengths known to agree, no index needs checking.
        assert!(domains.len() <= self.slices.len());
        for (item, domain) in domains.iter_mut().enumerate() {
            *domain = self.domain(item, |var| store.values(var));
            visit(item, *domain);
        }
    }

    /// The literal, about one slice, that its item has none of these values.
    #[inline]
    pub(super) fn avoiding(&self, slice: usize, values: &ValueSet<WORDS>) -> Lit {
        let DomainSlice { var, mask, start } = self.slices[slice];
        var.among(!(values.word(start) & mask))
    }

    /// Literals that together say that an item has one of these values.
    #[inline]
    pub(super) fn within(&self, item: usize, values: ValueSet<WORDS>) -> impl Iterator<Item = Lit> {
        let slices = self.slices_of(item);
        slices.map(move |slice| self.avoiding(slice, &!values))
    }

    /// Prunes values from an item. Each inference is tagged with its slice.
    #[inline(always)]
    pub(super) fn remove(
        &self,
        item: usize,
        values: ValueSet<WORDS>,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        for slice in self.slices_of(item) {
            store.infer(self.avoiding(slice, &values), slice)?;
        }
        Ok(())
    }

    /// The values that a literal about a slice rules out.
    #[inline]
    pub(super) fn ruled_out(&self, slice: usize, lit: Lit) -> ValueSet<WORDS> {
        let mut values = ValueSet::EMPTY;
        values.add_word(!lit.bits, self.slices[slice].start);
        values
    }
}
