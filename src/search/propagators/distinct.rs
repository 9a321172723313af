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
        let ends = (1..=windows.len()).filter(|&end| {
            windows
                .get(end)
                .is_none_or(|next| next.0 != windows[end - 1].0)
        });
        let starts = [0].into_iter().chain(ends).collect();
        Rc::new(Self {
            guard,
            windows: windows.iter().map(|&(_, window)| window).collect(),
            starts,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn vars(&self) -> Vec<Var> {
        self.windows
            .iter()
            .map(|window| window.var)
            .chain([self.guard.var()])
            .collect()
    }

    /// The guard, if there is one.
    pub(super) fn condition(&self) -> Option<Lit> {
        (self.guard != Lit::TRUE).then_some(self.guard)
    }

    /// The positions of an item's windows. An item that fits a word has just one.
    fn windows(&self, item: usize) -> std::ops::Range<usize> {
        if WORDS == 1 {
            item..item + 1
        } else {
            self.starts[item]..self.starts[item + 1]
        }
    }

    #[inline]
    pub(super) fn values(&self, item: usize, values: impl Fn(Var) -> u64) -> ValueSet<WORDS> {
        let mut set = ValueSet::EMPTY;
        for window in &self.windows[self.windows(item)] {
            set.add_word(values(window.var) & window.mask, window.start);
        }
        set
    }

    /// Writes down the values left to each item, and shows them to `visit` on the way.
    #[inline(always)]
    pub(super) fn read(
        &self,
        store: &Store,
        all: &mut [ValueSet<WORDS>],
        mut visit: impl FnMut(usize, ValueSet<WORDS>),
    ) {
        // With the lengths known to agree, no index needs checking.
        assert!(all.len() <= self.windows.len());
        for (item, values) in all.iter_mut().enumerate() {
            *values = self.values(item, |var| store.values(var));
            visit(item, *values);
        }
    }

    /// The statement, in one window, that its item has none of these values.
    pub(super) fn avoiding(&self, window: usize, values: &ValueSet<WORDS>) -> Lit {
        let Window { var, mask, start } = self.windows[window];
        var.among(!(values.word(start) & mask))
    }

    /// Statements that together say that an item has one of these values.
    pub(super) fn within(&self, item: usize, values: ValueSet<WORDS>) -> impl Iterator<Item = Lit> {
        self.windows(item)
            .map(move |window| self.avoiding(window, &!values))
    }

    /// Takes values from an item. Each inference is tagged with its window.
    #[inline(always)]
    pub(super) fn remove(
        &self,
        item: usize,
        values: ValueSet<WORDS>,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        for window in self.windows(item) {
            store.infer(self.avoiding(window, &values), window)?;
        }
        Ok(())
    }

    /// The item that a window belongs to, and the values that a statement about the window rules out.
    pub(super) fn ruled_out(&self, window: usize, lit: Lit) -> (usize, ValueSet<WORDS>) {
        let mut values = ValueSet::EMPTY;
        values.add_word(!lit.bits, self.windows[window].start);
        (
            if WORDS == 1 {
                window
            } else {
                self.starts.partition_point(|&start| start <= window) - 1
            },
            values,
        )
    }
}

pub struct Distinct<const WORDS: usize> {
    items: Rc<Items<WORDS>>,
    /// The values left to each item.
    values: Vec<ValueSet<WORDS>>,
    /// For each value that has been taken from the others, the item that has it.
    holders: Vec<usize>,
}

impl<const WORDS: usize> Distinct<WORDS> {
    pub fn new(items: Rc<Items<WORDS>>, value_count: usize) -> Self {
        Self {
            values: vec![ValueSet::EMPTY; items.len()],
            holders: vec![0; value_count],
            items,
        }
    }

    /// The items whose values pass a test.
    fn select(&self, test: impl Fn(ValueSet<WORDS>) -> bool) -> ValueSet<WORDS> {
        let mut passed = ValueSet::EMPTY;
        self.values
            .iter()
            .enumerate()
            .for_each(|(item, &values)| passed |= ValueSet::only(item).when(test(values)));
        passed
    }
}

impl<const WORDS: usize> Propagator for Distinct<WORDS> {
    fn vars(&self) -> Vec<Var> {
        self.items.vars()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            on_fixing: true,
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let items = &*self.items;
        if store.is_false(items.guard) {
            return Ok(());
        }
        let [mut taken, mut repeated, mut wanted] = [ValueSet::EMPTY; 3];
        items.read(store, &mut self.values, |_, values| {
            let single = values.when(values.is_single());
            repeated |= taken & single;
            taken |= single;
            wanted |= values & !single;
        });
        if let Some(value) = repeated.first().map(ValueSet::only) {
            let rivals = self.select(|values| values == value).iter().take(2);
            return store.infer_from(
                !items.guard,
                rivals.flat_map(|item| items.within(item, value)),
            );
        }
        // Every holder must be noted, even after a conflict, which they may have to explain.
        let (fresh, mut outcome) = (taken & wanted, Ok(()));
        if !fresh.is_empty() && store.is_true(items.guard) {
            for item in self.select(|values| values.meets(fresh)).iter() {
                match self.values[item]
                    .first()
                    .filter(|_| self.values[item].is_single())
                {
                    Some(value) => self.holders[value] = item,
                    None => outcome = outcome.and_then(|()| items.remove(item, fresh, store)),
                }
            }
        }
        outcome
    }

    fn explain(&self, window: usize, needed: Lit, _past: Past, causes: &mut Vec<Lit>) -> Lit {
        let (_, lost) = self.items.ruled_out(window, needed);
        // As many items as values: it does not matter which has which.
        lost.iter()
            .for_each(|value| causes.extend(self.items.within(self.holders[value], lost)));
        causes.extend(self.items.condition());
        needed
    }
}
