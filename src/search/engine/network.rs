//! The constraints, and running them until none can narrow anything.

use super::agenda::Agenda;
use super::clauses::Clauses;
use super::linear::Linear;
use super::links::{self, Links};
use super::lit::{Lit, Var};
use super::store::{Change, Conflict, Past, Reason, Store};
use crate::id::{Id, Table, id_type};

id_type!(PropagatorId);

/// A constraint that narrows variables. It must find a conflict, at the latest, when they are all fixed.
pub trait Propagator {
    fn vars(&self) -> Vec<Var>;

    fn schedule(&self) -> Schedule {
        Schedule::default()
    }

    fn as_linear(&self) -> Option<&Linear> {
        None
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
    cost: u32,
}

#[derive(Clone, Copy)]
struct Listener {
    id: PropagatorId,
    slow: bool,
    idempotent: bool,
}

/// The propagators that a variable wakes.
#[derive(Default)]
struct Listeners {
    on_change: Vec<Listener>,
    on_fixing: Vec<Listener>,
}

#[derive(Default)]
pub struct Network {
    pub clauses: Clauses,
    pub links: Links,
    entries: Table<PropagatorId, Entry>,
    listeners: Vec<Listeners>,
    /// The quick propagators that are due, then the slow ones.
    agendas: [Agenda<PropagatorId>; 2],
    /// The time of the first change that has not been acted on.
    heard: usize,
}

impl Network {
    pub fn grow(&mut self, cell_count: usize) {
        self.clauses.grow(cell_count);
        self.links.grow(cell_count);
        self.listeners.resize_with(cell_count, Listeners::default);
    }

    pub fn add(&mut self, propagator: Box<dyn Propagator>) {
        let (
            vars,
            Schedule {
                slow,
                on_fixing,
                idempotent,
            },
        ) = (propagator.vars(), propagator.schedule());
        let id = self.entries.push(Entry {
            propagator,
            cost: vars.len() as u32,
        });
        self.agendas.iter_mut().for_each(Agenda::grow);
        self.agendas[usize::from(slow)].add_if(id, true);
        for var in vars.into_iter().filter(|&var| var != Var::ZERO) {
            let listeners = &mut self.listeners[var.index()];
            let list = if on_fixing && var.is_narrow() {
                &mut listeners.on_fixing
            } else {
                &mut listeners.on_change
            };
            list.push(Listener {
                id,
                slow,
                idempotent,
            });
        }
    }

    /// Propagates until nothing is left to do, which gives `true`, or until `budget` is used up.
    /// A change is skipped if its cell has changed again, since the later change will do for both.
    pub fn run(&mut self, store: &mut Store, budget: &mut i64) -> Result<bool, Conflict> {
        loop {
            let mut followed = self.heard;
            while followed < store.now() {
                let &Change { cell, new, .. } = store.change(followed);
                followed += 1;
                if store.state(cell) == new {
                    self.links.follow(cell, new, store)?;
                }
            }
            let mut work = 0;
            for time in std::mem::replace(&mut self.heard, followed)..followed {
                work += self.hear(time, store)?;
            }
            *budget -= work as i64;
            if self.heard < store.now() {
                continue;
            }
            if *budget <= 0 {
                return Ok(false);
            }
            let Some(id) = self.agendas.iter_mut().find_map(Agenda::pop) else {
                return Ok(true);
            };
            let entry = &mut self.entries[id];
            *budget -= i64::from(entry.cost);
            store.running = id;
            entry.propagator.propagate(store)?;
        }
    }

    /// Acts on a change, and returns the work that took.
    #[inline(always)]
    fn hear(&mut self, time: usize, store: &mut Store) -> Result<usize, Conflict> {
        let &Change {
            cell, new, reason, ..
        } = store.change(time);
        if store.state(cell) != new {
            return Ok(1);
        }
        let author = if let Reason::Propagator(id, _) = reason {
            id.index()
        } else {
            usize::MAX
        };
        let Listeners {
            on_change,
            on_fixing,
        } = &self.listeners[cell.var().index()];
        let mut wake = |&Listener {
                            id,
                            slow,
                            idempotent,
                        }: &Listener| {
            self.agendas[usize::from(slow)].add_if(id, !(idempotent & (author == id.index())));
        };
        on_change.iter().for_each(&mut wake);
        if new.is_power_of_two() {
            on_fixing.iter().for_each(wake);
        }
        let watches = self.clauses.watch_count(cell);
        if watches > 0 {
            self.clauses.propagate(cell, store)?;
        }
        Ok(2 + on_change.len() + watches)
    }

    pub fn propagator(&self, id: PropagatorId) -> &dyn Propagator {
        &*self.entries[id].propagator
    }

    /// Empties the trail of level 0, all of which has been heard, and returns the length that it had.
    pub fn drop_history(&mut self, store: &mut Store) -> usize {
        let length = store.now();
        store.drop_history();
        self.heard = store.now();
        length
    }

    /// Drops the work that is due, after the store has gone back to a state in which there was none.
    pub fn rest(&mut self, store: &Store) {
        self.heard = store.now();
        while self.agendas.iter_mut().find_map(Agenda::pop).is_some() {}
    }

    /// Adds the `causes` of an inference made at `time`, and returns what they prove, which is at least `needed`.
    pub fn explain(
        &self,
        store: &Store,
        time: usize,
        reason: Reason,
        needed: Lit,
        causes: &mut Vec<Lit>,
    ) -> Lit {
        match reason {
            Reason::Chosen => unreachable!("a choice has no cause"),
            Reason::Propagator(id, tag) => self.entries[id].propagator.explain(
                tag as usize,
                needed,
                store.before(time),
                causes,
            ),
            Reason::Link(from, turns) => links::explain(from, turns, needed, causes),
            Reason::Listed(start, end) => {
                causes.extend(store.causes(start, end));
                needed
            }
            Reason::Clause(id) => {
                let mut proved = needed;
                for &lit in self.clauses.lits(id) {
                    if lit.cell == needed.cell {
                        proved = lit
                    } else {
                        causes.push(!lit)
                    }
                }
                proved
            }
        }
    }
}
