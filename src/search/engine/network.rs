//! The constraints, and running them until none can narrow anything.

use std::collections::VecDeque;

use super::clauses::Clauses;
use super::lit::{Lit, Var};
use super::store::{Conflict, Past, Reason, Store};
use crate::id::{Table, id_type};

id_type!(PropagatorId);

/// A constraint that narrows variables. It must find a conflict, at the latest, when they are all fixed.
pub trait Propagator {
    fn vars(&self) -> Vec<Var>;

    fn schedule(&self) -> Schedule {
        Schedule::default()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict>;

    /// Gives the reason for a call of [`Store::infer`], of which only `needed` matters. It adds `causes` that held in
    /// the `past`, and returns what they prove: a statement about the same cell, at least as strong as `needed`.
    fn explain(&self, _tag: usize, _needed: Lit, _past: Past, _causes: &mut Vec<Lit>) -> Lit {
        unreachable!("this propagator lists its causes as it goes")
    }
}

/// When a propagator runs.
#[derive(Clone, Copy, Default)]
pub struct Schedule {
    /// Only once the quick ones have nothing to do.
    pub slow: bool,
    /// Only when a narrow variable is down to one value.
    pub on_fixing: bool,
    /// Not for its own changes, since a second run would add nothing.
    pub idempotent: bool,
}

struct Entry {
    propagator: Box<dyn Propagator>,
    schedule: Schedule,
    cost: u32,
    queued: bool,
}

#[derive(Default)]
pub struct Network {
    pub clauses: Clauses,
    entries: Table<PropagatorId, Entry>,
    /// For each variable, the propagators to wake.
    listeners: Vec<Vec<PropagatorId>>,
    /// The quick propagators that are due, then the slow ones.
    queues: [VecDeque<PropagatorId>; 2],
    /// The time of the first change that has not been acted on.
    heard: usize,
}

impl Network {
    pub fn grow(&mut self, cell_count: usize) {
        self.clauses.grow(cell_count);
        self.listeners.resize_with(cell_count, Vec::new);
    }

    pub fn add(&mut self, propagator: Box<dyn Propagator>) {
        let (vars, schedule) = (propagator.vars(), propagator.schedule());
        let id = self.entries.push(Entry { propagator, schedule, cost: vars.len() as u32, queued: true });
        self.queues[usize::from(schedule.slow)].push_back(id);
        for var in vars.into_iter().filter(|&var| var != Var::ZERO) {
            self.listeners[var.index()].push(id);
        }
    }

    /// Propagates until nothing is left to do, which gives `true`, or until `budget` is used up.
    pub fn run(&mut self, store: &mut Store, budget: &mut i64) -> Result<bool, Conflict> {
        while *budget > 0 {
            if self.heard < store.now() {
                *budget -= self.hear(store)? as i64;
            } else if let Some(id) = self.queues.iter_mut().find_map(VecDeque::pop_front) {
                let entry = &mut self.entries[id];
                *budget -= i64::from(entry.cost);
                (entry.queued, store.running) = (false, id);
                entry.propagator.propagate(store)?;
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Acts on the next change, and returns the work that took.
    fn hear(&mut self, store: &mut Store) -> Result<usize, Conflict> {
        let change = *store.change(self.heard);
        self.heard += 1;
        let author = if let Reason::Propagator(id, _) = change.reason { Some(id) } else { None };
        let unfixed = change.cell.is_set() && change.new & (change.new - 1) != 0;
        let listeners = &self.listeners[change.cell.var().index()];
        for &id in listeners {
            let Entry { schedule, queued, .. } = &mut self.entries[id];
            if !(*queued | (schedule.on_fixing & unfixed) | (schedule.idempotent & (author == Some(id)))) {
                *queued = true;
                self.queues[usize::from(schedule.slow)].push_back(id);
            }
        }
        let watches = self.clauses.watch_count(change.cell);
        // A later change of the same cell will do for both.
        if watches > 0 && store.state(change.cell) == change.new {
            self.clauses.propagate(change.cell, store)?;
        }
        Ok(1 + listeners.len() + watches)
    }

    /// Drops the work that is due, after the store has gone back to a state in which there was none.
    pub fn rest(&mut self, store: &Store) {
        self.heard = store.now();
        for queue in &mut self.queues {
            queue.drain(..).for_each(|id| self.entries[id].queued = false);
        }
    }

    /// Adds the `causes` of an inference made at `time`, and returns what they prove, which is at least `needed`.
    pub fn explain(&self, store: &Store, time: usize, reason: Reason, needed: Lit, causes: &mut Vec<Lit>) -> Lit {
        match reason {
            Reason::Chosen => unreachable!("a choice has no cause"),
            Reason::Propagator(id, tag) => {
                self.entries[id].propagator.explain(tag as usize, needed, store.before(time), causes)
            }
            Reason::Listed(start, end) => {
                causes.extend(store.causes(start, end));
                needed
            }
            Reason::Clause(id) => {
                let mut proved = needed;
                for &lit in self.clauses.lits(id) {
                    if lit.cell == needed.cell { proved = lit } else { causes.push(!lit) }
                }
                proved
            }
        }
    }
}
