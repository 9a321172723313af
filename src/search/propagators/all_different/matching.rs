//! Régin's all-different: an item keeps a value only if some matching of all the items to different
//! values gives it that one.
//!
//! A *Hall set* is a set of values that just as many items are confined to, so that no other item
//! can have any of them. Given one matching, step from a value to the other values of its holder.
//! The values reached from a value are a Hall set, unless they include a free one. So an item keeps
//! the values that lead to a free value, or else those in its own strongly connected component.
//!
//! See Régin, "A filtering algorithm for constraints of difference in CSPs" (1994), and Downing,
//! Feydy and Stuckey, "Explaining alldifferent" (2012).

use std::rc::Rc;

use super::items::AllDifferentItems;
use super::value_set::ValueSet;
use crate::search::engine::{Conflict, IntVar, Lit, Past, Priority, Propagator, Schedule, Store};

/// An item, or a value.
type Vertex = u16;
const NOBODY: Vertex = Vertex::MAX;

pub struct ReginMatching<const WORDS: usize> {
    items: Rc<AllDifferentItems<WORDS>>,
    domains: Vec<ValueSet<WORDS>>,
    /// The holder of each value in the last full matching, which stays valid on backtracking.
    holders: Vec<Vertex>,
    /// For each item, the value that it holds.
    held: Vec<Vertex>,
    /// The holders in the matching that is being repaired.
    draft_holders: Vec<Vertex>,
    /// While looking for an augmenting path: the item from which each value was reached.
    reached_from: Vec<Vertex>,
}

/// An item whose values are all in a Hall set of other items.
struct HallViolation<const WORDS: usize> {
    item: usize,
    hall_set: ValueSet<WORDS>,
}

impl<const WORDS: usize> ReginMatching<WORDS> {
    pub fn new(items: Rc<AllDifferentItems<WORDS>>, value_count: usize) -> Self {
        // There are at least as many values as items, so each item starts with the value of its own
        // number, whether or not it can have it.
        let held = Vec::from_iter(0..items.len() as Vertex);
        let mut holders = held.clone();
        holders.resize(value_count, NOBODY);
        Self {
            domains: vec![ValueSet::EMPTY; items.len()],
            holders,
            held,
            draft_holders: vec![NOBODY; value_count],
            reached_from: vec![NOBODY; value_count],
            items,
        }
    }

    fn holder(&self, value: usize) -> usize {
        self.holders[value].into()
    }

    /// The values that are one step on from a value which is held.
    fn successors(&self, value: usize) -> ValueSet<WORDS> {
        self.domains[self.holder(value)]
    }

    /// Finds new values for the holders of those `lost`, and returns all the values then held.
    fn repair(
        &mut self,
        lost: ValueSet<WORDS>,
        mut matched: ValueSet<WORDS>,
    ) -> Result<ValueSet<WORDS>, HallViolation<WORDS>> {
        self.draft_holders.copy_from_slice(&self.holders);
        for value in lost.iter() {
            self.draft_holders[value] = NOBODY;
        }
        for value in lost.iter() {
            let newly_held = self.augment(self.holder(value), matched)?;
            matched |= ValueSet::only(newly_held);
        }
        std::mem::swap(&mut self.holders, &mut self.draft_holders);
        Ok(matched)
    }

    /// Goes back to the last full matching, after a repair that failed.
    fn abandon_repair(&mut self) {
        for (value, &holder) in (0..).zip(&self.holders) {
            if holder != NOBODY {
                self.held[usize::from(holder)] = value;
            }
        }
    }

    /// Gives an item a value by moving others along an augmenting path, and returns the free value
    /// at the end of that.
    fn augment(
        &mut self,
        unmatched: usize,
        matched: ValueSet<WORDS>,
    ) -> Result<usize, HallViolation<WORDS>> {
        let mut item = unmatched;
        let mut reached = ValueSet::EMPTY;
        let mut visited = ValueSet::EMPTY;
        let free = loop {
            if let Some(free) = (self.domains[item] & !matched).first() {
                break free;
            }
            for value in (self.domains[item] & !reached).iter() {
                self.reached_from[value] = item as Vertex;
            }
            reached |= self.domains[item];
            let Some(next) = (reached & !visited).first() else {
                return Err(HallViolation {
                    item: unmatched,
                    hall_set: reached,
                });
            };
            visited |= ValueSet::only(next);
            item = self.draft_holders[next].into();
        };

        let mut value = free;
        loop {
            self.draft_holders[value] = item as Vertex;
            value = std::mem::replace(&mut self.held[item], value as Vertex).into();
            if item == unmatched {
                return Ok(free);
            }
            item = self.reached_from[value].into();
        }
    }

    /// There are more items than values in a Hall set, so the guard is false.
    fn fail(&mut self, violation: HallViolation<WORDS>, store: &mut Store) -> Result<(), Conflict> {
        self.abandon_repair();
        let HallViolation { item, hall_set } = violation;
        let holders = hall_set
            .iter()
            .map(|value| self.draft_holders[value].into());
        let confined = holders.chain([item]);
        let causes = confined.flat_map(|item| self.items.within(item, hall_set));
        store.infer_from(!self.items.guard, causes)
    }

    /// The values of `among` that lead to `targets`, and the targets themselves.
    fn leading_to(&self, mut targets: ValueSet<WORDS>, among: ValueSet<WORDS>) -> ValueSet<WORDS> {
        loop {
            let before = targets;
            for value in (among & !targets).iter() {
                let leads_there = self.successors(value).meets(targets);
                targets |= ValueSet::only(value).when(leads_there);
            }
            if targets == before || (among & !targets).is_empty() {
                return targets;
            }
        }
    }

    /// Prunes the unfixed items, whose values are the `open` ones. Forward checking has dealt with
    /// the fixed items.
    fn prune(
        &self,
        open: ValueSet<WORDS>,
        matched: ValueSet<WORDS>,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        let mut rest = open & matched;
        if rest != open {
            let leading_to_free = self.leading_to(open & !matched, rest);
            if leading_to_free != open {
                self.confine_holders(rest & leading_to_free, leading_to_free, store)?;
            }
            rest = rest & !leading_to_free;
        }
        while let Some(value) = rest.first() {
            let start = ValueSet::only(value);
            let onward = reachable(start, rest, |value| self.successors(value));
            let component = self.leading_to(start, onward);
            if component != open {
                self.confine_holders(component, component, store)?;
            }
            rest = rest & !component;
        }
        Ok(())
    }

    /// Leaves the holders of some values only those that are `allowed`.
    fn confine_holders(
        &self,
        values: ValueSet<WORDS>,
        allowed: ValueSet<WORDS>,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        for value in values.iter() {
            let pruned = self.successors(value) & !allowed;
            if !pruned.is_empty() {
                self.items.remove(self.holder(value), pruned, store)?;
            }
        }
        Ok(())
    }
}

/// The values of `among` that are reached from `start` in any number of steps.
fn reachable<const WORDS: usize>(
    start: ValueSet<WORDS>,
    among: ValueSet<WORDS>,
    successors: impl Fn(usize) -> ValueSet<WORDS>,
) -> ValueSet<WORDS> {
    let mut reached = start;
    let mut visited = ValueSet::EMPTY;
    while reached != among
        && let Some(value) = (reached & !visited).first()
    {
        visited |= ValueSet::only(value);
        reached |= successors(value) & among;
    }
    reached
}

impl<const WORDS: usize> Propagator for ReginMatching<WORDS> {
    fn vars(&self) -> Vec<IntVar> {
        self.items.vars()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            priority: Priority::Low,
            is_idempotent: true,
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let items = &*self.items;
        if !store.is_true(items.guard) {
            return Ok(());
        }

        let mut open = ValueSet::EMPTY;
        let mut matched = ValueSet::EMPTY;
        let mut still_matched = ValueSet::EMPTY;
        let held = &self.held[..self.domains.len()];
        items.read_domains(store, &mut self.domains, |item, domain| {
            let value = ValueSet::only(held[item].into());
            open |= domain.when(!domain.is_single());
            matched |= value;
            still_matched |= value & domain;
        });

        if still_matched != matched {
            match self.repair(matched & !still_matched, still_matched) {
                Ok(repaired) => matched = repaired,
                Err(violation) => return self.fail(violation, store),
            }
        }
        self.prune(open, matched, store)
    }

    /// The values that were pruned lay in a Hall set.
    fn explain(&self, slice: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let pruned = self.items.ruled_out(slice, needed);
        let past_domain = |item| self.items.domain(item, |var| past.values(var));
        let hall_set = reachable(pruned, !ValueSet::EMPTY, |value| {
            past_domain(self.holder(value))
        });
        for value in hall_set.iter() {
            causes.extend(self.items.within(self.holder(value), hall_set));
        }
        causes.extend(self.items.condition());
        self.items.avoiding(slice, &hall_set)
    }
}
