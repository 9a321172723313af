//! All-different, the quick half: a value that one item has taken is no other's.

use std::rc::Rc;

use super::value_set::ValueSet;
use crate::search::engine::{Conflict, Lit, Past, Propagator, Schedule, Store, Var};

/// Some of an item's values, as bits of a narrow variable.
#[derive(Clone, Copy)]
pub struct Window {
    pub var: Var,
    /// The bits that stand for values.
    pub mask: u64,
    /// The value that bit 0 would stand for.
    pub start: i64,
}

/// Items that must all differ, with values below `64 * WORDS`. No two share a variable.
pub struct Items<const WORDS: usize> {
    pub(super) guard: Lit,
    windows: Vec<Window>,
    /// Where each item's windows start, and where the last one's end.
    starts: Vec<usize>,
}

impl<const WORDS: usize> Items<WORDS> {
    /// Takes each window with the item that it belongs to, in order.
    pub fn new(guard: Lit, windows: &[(usize, Window)]) -> Rc<Self> {
        let ends = (1..=windows.len()).filter(|&end| windows.get(end).is_none_or(|next| next.0 != windows[end - 1].0));
        let starts = [0].into_iter().chain(ends).collect();
        Rc::new(Self { guard, windows: windows.iter().map(|&(_, window)| window).collect(), starts })
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn vars(&self) -> Vec<Var> {
        self.windows.iter().map(|window| window.var).chain([self.guard.var()]).collect()
    }

    /// The positions of an item's windows. An item that fits a word has just one.
    fn windows(&self, item: usize) -> std::ops::Range<usize> {
        if WORDS == 1 { item..item + 1 } else { self.starts[item]..self.starts[item + 1] }
    }

    #[inline]
    pub(super) fn values(&self, item: usize, values: impl Fn(Var) -> u64) -> ValueSet<WORDS> {
        let mut set = ValueSet::EMPTY;
        for window in &self.windows[self.windows(item)] {
            set.add_word(values(window.var) & window.mask, window.start);
        }
        set
    }

    /// The statement, in one window, that its item has none of these values.
    pub(super) fn avoiding(&self, window: usize, values: &ValueSet<WORDS>) -> Lit {
        let Window { var, mask, start } = self.windows[window];
        var.among(!(values.word(start) & mask))
    }

    /// Statements that together say that an item has one of these values.
    pub(super) fn within(&self, item: usize, values: ValueSet<WORDS>) -> impl Iterator<Item = Lit> {
        self.windows(item).map(move |window| self.avoiding(window, &!values))
    }

    /// Takes values from an item. Each inference is tagged with its window.
    #[inline]
    pub(super) fn remove(&self, item: usize, values: ValueSet<WORDS>, store: &mut Store) -> Result<(), Conflict> {
        self.windows(item).try_for_each(|window| store.infer(self.avoiding(window, &values), window))
    }

    /// The item that a window belongs to, and the values that a statement about the window rules out.
    pub(super) fn ruled_out(&self, window: usize, lit: Lit) -> (usize, ValueSet<WORDS>) {
        let mut values = ValueSet::EMPTY;
        values.add_word(!lit.bits, self.windows[window].start);
        (if WORDS == 1 { window } else { self.starts.partition_point(|&start| start <= window) - 1 }, values)
    }
}

pub struct Distinct<const WORDS: usize> {
    items: Rc<Items<WORDS>>,
    /// The items that have several values left, with those values.
    open: Vec<(usize, ValueSet<WORDS>)>,
}

impl<const WORDS: usize> Distinct<WORDS> {
    pub fn new(items: Rc<Items<WORDS>>) -> Self {
        Self { open: Vec::with_capacity(items.len()), items }
    }
}

impl<const WORDS: usize> Propagator for Distinct<WORDS> {
    fn vars(&self) -> Vec<Var> {
        self.items.vars()
    }

    fn schedule(&self) -> Schedule {
        Schedule { on_fixing: true, ..Schedule::default() }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let items = &*self.items;
        if store.is_false(items.guard) {
            return Ok(());
        }
        let mut taken = ValueSet::EMPTY;
        self.open.clear();
        for item in 0..items.len() {
            let values = items.values(item, |var| store.values(var));
            if !values.is_single() {
                self.open.push((item, values));
            } else if values.meets(taken) {
                let rival = (0..item).find(|&rival| items.values(rival, |var| store.values(var)) == values);
                let both = rival.into_iter().chain([item]).flat_map(|item| items.within(item, values));
                return store.infer_from(!items.guard, both);
            } else {
                taken |= values;
            }
        }
        if store.is_true(items.guard) {
            for &(item, values) in self.open.iter().filter(|(_, values)| values.meets(taken)) {
                items.remove(item, values & taken, store)?;
            }
        }
        Ok(())
    }

    fn explain(&self, window: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let (loser, lost) = self.items.ruled_out(window, needed);
        let mut unexplained = lost;
        for item in (0..self.items.len()).filter(|&item| item != loser) {
            let values = self.items.values(item, |var| past.values(var));
            if values.is_single() && values.meets(unexplained) {
                // As many items as values: it does not matter which has which.
                causes.extend(self.items.within(item, lost));
                unexplained = unexplained & !values;
                if unexplained.is_empty() {
                    break;
                }
            }
        }
        causes.push(self.items.guard);
        needed
    }
}
