//! All-different by forward checking: a value that one item has taken is no other's.

use std::rc::Rc;

use super::items::AllDifferentItems;
use super::value_set::ValueSet;
use crate::search::engine::{Conflict, IntVar, Lit, Past, Propagator, Schedule, Store, Trigger};

pub struct ForwardChecking<const WORDS: usize> {
    items: Rc<AllDifferentItems<WORDS>>,
    domains: Vec<ValueSet<WORDS>>,
    /// For each value that has been pruned from the others, the item that has it.
    holders: Vec<usize>,
}

impl<const WORDS: usize> ForwardChecking<WORDS> {
    pub fn new(items: Rc<AllDifferentItems<WORDS>>, value_count: usize) -> Self {
        Self {
            domains: vec![ValueSet::EMPTY; items.len()],
            holders: vec![0; value_count],
            items,
        }
    }

    /// The items whose domains pass a test.
    fn select(&self, test: impl Fn(ValueSet<WORDS>) -> bool) -> ValueSet<WORDS> {
        let mut passed = ValueSet::EMPTY;
        for (item, &domain) in self.domains.iter().enumerate() {
            passed |= ValueSet::only(item).when(test(domain));
        }
        passed
    }

    /// Prunes values that fixed items have taken from all the others.
    fn prune(&mut self, taken: ValueSet<WORDS>, store: &mut Store) -> Result<(), Conflict> {
        let mut result = Ok(());
        // Every holder must be noted, even after a conflict, which they may have to explain.
        for item in self.select(|domain| domain.meets(taken)).iter() {
            if let Some(value) = self.domains[item].single() {
                self.holders[value] = item;
            } else if result.is_ok() {
                result = self.items.remove(item, taken, store);
            }
        }
        result
    }
}

impl<const WORDS: usize> Propagator for ForwardChecking<WORDS> {
    fn vars(&self) -> Vec<IntVar> {
        self.items.vars()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            trigger: Trigger::Fixing,
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let items = &*self.items;
        if store.is_false(items.guard) {
            return Ok(());
        }

        let mut taken = ValueSet::EMPTY;
        let mut taken_twice = ValueSet::EMPTY;
        let mut of_unfixed = ValueSet::EMPTY;
        items.read_domains(store, &mut self.domains, |_, domain| {
            let fixed = domain.when(domain.is_single());
            taken_twice |= taken & fixed;
            taken |= fixed;
            of_unfixed |= domain & !fixed;
        });

        if let Some(value) = taken_twice.first() {
            let value = ValueSet::only(value);
            let rivals = self.select(|domain| domain == value).iter().take(2);
            let causes = rivals.flat_map(|item| items.within(item, value));
            return store.infer_from(!items.guard, causes);
        }
        let newly_taken = taken & of_unfixed;
        if newly_taken.is_empty() || !store.is_true(items.guard) {
            return Ok(());
        }
        self.prune(newly_taken, store)
    }

    fn explain(&self, slice: usize, needed: Lit, _past: Past, causes: &mut Vec<Lit>) -> Lit {
        let pruned = self.items.ruled_out(slice, needed);
        // As many items as values: it does not matter which has which.
        for value in pruned.iter() {
            causes.extend(self.items.within(self.holders[value], pruned));
        }
        causes.extend(self.items.condition());
        needed
    }
}
