//! All-different at full strength: an item keeps a value only if some matching of all the items gives it that value.
//!
//! A *Hall set* is a set of values that just as many items are confined to, so that no other item can have any of them.
//! Given one matching, step from a value to the other values of its holder. The values reached from a value are a Hall
//! set, unless they include one that nobody holds.

use std::rc::Rc;

use super::distinct::Items;
use super::value_set::ValueSet;
use crate::search::engine::{Conflict, Lit, Past, Propagator, Schedule, Store, Var};

/// An item, or a value.
type Small = u16;
const NOBODY: Small = Small::MAX;

pub struct Matching<const WORDS: usize> {
    items: Rc<Items<WORDS>>,
    /// The holder of each value in the last full matching, which stays valid as the search goes back.
    holders: Vec<Small>,
    /// For each item, the value that it holds.
    held: Vec<Small>,
    /// The values left to each item.
    values: Vec<ValueSet<WORDS>>,
    /// The holders in the matching that is being repaired.
    draft: Vec<Small>,
    /// While looking for a free value: the item from which each value was reached.
    reached_from: Vec<Small>,
}

impl<const WORDS: usize> Matching<WORDS> {
    pub fn new(items: Rc<Items<WORDS>>, value_count: usize) -> Self {
        let (nobody, count) = (vec![NOBODY; value_count], items.len());
        // There are at least as many values as items, so each starts with its own, whether or not it can have it.
        let (values, held) = (
            vec![ValueSet::EMPTY; count],
            Vec::from_iter(0..count as Small),
        );
        let holders = [&held, &nobody[count..]].concat();
        Self {
            items,
            holders,
            held,
            values,
            draft: nobody.clone(),
            reached_from: nobody,
        }
    }

    fn holder_values(&self, value: usize) -> ValueSet<WORDS> {
        self.values[usize::from(self.holders[value])]
    }

    /// Finds new values for the holders of those `lost`, and returns all the values held.
    /// Fails with an item and the Hall set that shuts it out.
    fn repair(
        &mut self,
        lost: ValueSet<WORDS>,
        mut taken: ValueSet<WORDS>,
    ) -> Result<ValueSet<WORDS>, (usize, ValueSet<WORDS>)> {
        self.draft.copy_from_slice(&self.holders);
        lost.iter().for_each(|value| self.draft[value] = NOBODY);
        for value in lost.iter() {
            let item = self.holders[value].into();
            match self.augment(item, taken) {
                Ok(free) => taken |= ValueSet::only(free),
                Err(hall) => {
                    let holders = (0..)
                        .zip(&self.holders)
                        .filter(|&(_, &holder)| holder != NOBODY);
                    holders.for_each(|(value, &holder)| self.held[usize::from(holder)] = value);
                    return Err((item, hall));
                }
            }
        }
        std::mem::swap(&mut self.holders, &mut self.draft);
        Ok(taken)
    }

    /// Gives an item a value by moving others along, and returns the free value that this used up.
    fn augment(
        &mut self,
        newcomer: usize,
        taken: ValueSet<WORDS>,
    ) -> Result<usize, ValueSet<WORDS>> {
        let (mut item, mut reached, mut visited) = (newcomer, ValueSet::EMPTY, ValueSet::EMPTY);
        let free = loop {
            if let Some(free) = (self.values[item] & !taken).first() {
                break free;
            }
            (self.values[item] & !reached)
                .iter()
                .for_each(|value| self.reached_from[value] = item as Small);
            reached |= self.values[item];
            let next = (reached & !visited).first().ok_or(reached)?;
            visited |= ValueSet::only(next);
            item = self.draft[next].into();
        };
        let mut value = free;
        loop {
            self.draft[value] = item as Small;
            value = std::mem::replace(&mut self.held[item], value as Small).into();
            if item == newcomer {
                return Ok(free);
            }
            item = self.reached_from[value].into();
        }
    }

    /// The values of `among` that lead to `targets`, and the targets themselves.
    fn leading_to(&self, mut targets: ValueSet<WORDS>, among: ValueSet<WORDS>) -> ValueSet<WORDS> {
        loop {
            let before = targets;
            for value in (among & !targets).iter() {
                targets |= ValueSet::only(value).when(self.holder_values(value).meets(targets));
            }
            if targets == before || (among & !targets).is_empty() {
                return targets;
            }
        }
    }

    /// `contested` are the values of the items that have several. The quick half has dealt with the other items.
    fn prune(
        &self,
        contested: ValueSet<WORDS>,
        taken: ValueSet<WORDS>,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        let mut confine = |group: ValueSet<WORDS>, allowed: ValueSet<WORDS>| {
            if allowed == contested {
                return Ok(());
            }
            group
                .iter()
                .try_for_each(|value| match self.holder_values(value) & !allowed {
                    lost if lost.is_empty() => Ok(()),
                    lost => self.items.remove(self.holders[value].into(), lost, store),
                })
        };
        let mut rest = contested & taken;
        if rest != contested {
            let loose = self.leading_to(contested & !taken, rest);
            confine(rest & loose, loose)?;
            rest = rest & !loose;
        }
        while let Some(value) = rest.first() {
            let onward = closure(ValueSet::only(value), rest, |value| {
                self.holder_values(value)
            });
            let cycle = self.leading_to(ValueSet::only(value), onward);
            confine(cycle, cycle)?;
            rest = rest & !cycle;
        }
        Ok(())
    }
}

/// The values of `among` that are reached from `start` in any number of steps.
fn closure<const WORDS: usize>(
    start: ValueSet<WORDS>,
    among: ValueSet<WORDS>,
    step: impl Fn(usize) -> ValueSet<WORDS>,
) -> ValueSet<WORDS> {
    let (mut reached, mut visited) = (start, ValueSet::EMPTY);
    while let Some(value) = (reached & !visited).first().filter(|_| reached != among) {
        visited |= ValueSet::only(value);
        reached |= step(value) & among;
    }
    reached
}

impl<const WORDS: usize> Propagator for Matching<WORDS> {
    fn vars(&self) -> Vec<Var> {
        self.items.vars()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            slow: true,
            idempotent: true,
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if !store.is_true(self.items.guard) {
            return Ok(());
        }
        let [mut contested, mut taken, mut kept] = [ValueSet::EMPTY; 3];
        let held = &self.held[..self.values.len()];
        self.items.read(store, &mut self.values, |item, values| {
            let held = ValueSet::only(held[item].into());
            contested |= values.when(!values.is_single());
            taken |= held;
            kept |= held & values;
        });
        match if kept == taken {
            Ok(taken)
        } else {
            self.repair(taken & !kept, kept)
        } {
            Ok(taken) => self.prune(contested, taken, store),
            Err((item, hall)) => {
                let crowd = hall
                    .iter()
                    .map(|value| self.draft[value].into())
                    .chain([item]);
                store.infer_from(
                    !self.items.guard,
                    crowd.flat_map(|item| self.items.within(item, hall)),
                )
            }
        }
    }

    fn explain(&self, window: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let holder = |value: usize| usize::from(self.holders[value]);
        let (_, lost) = self.items.ruled_out(window, needed);
        let hall = closure(lost, !ValueSet::EMPTY, |value| {
            self.items.values(holder(value), |var| past.values(var))
        });
        hall.iter()
            .for_each(|value| causes.extend(self.items.within(holder(value), hall)));
        causes.extend(self.items.condition());
        self.items.avoiding(window, &hall)
    }
}
