//! The constraint network, and the loop that propagates it: arcs and disequalities first, then
//! cardinalities and clauses, then the propagators by priority.

use super::arcs::{self, GapArcs};
use super::cardinality::Cardinalities;
use super::clauses::ClauseDatabase;
use super::disequality::Disequalities;
use super::lit::{IntVar, Lit};
use super::propagator::{Priority, Propagator, PropagatorId, Trigger};
use super::queue::PropagationQueue;
use super::store::{Conflict, Reason, Store, TrailEntry};
use crate::id::Table;

struct PostedPropagator {
    propagator: Box<dyn Propagator>,
    /// The steps of work that one run is counted as.
    cost: u32,
}

#[derive(Clone, Copy)]
struct Subscriber {
    id: PropagatorId,
    priority: Priority,
    is_idempotent: bool,
}

/// The propagators that a domain word wakes.
#[derive(Default)]
struct Subscribers {
    on_change: Vec<Subscriber>,
    on_fixing: Vec<Subscriber>,
}

/// How a propagation ended, if not in a conflict.
pub enum Propagation {
    Fixpoint,
    OutOfBudget,
}

#[derive(Default)]
pub struct Network {
    pub clauses: ClauseDatabase,
    pub arcs: GapArcs,
    pub disequalities: Disequalities,
    pub cardinalities: Cardinalities,
    propagators: Table<PropagatorId, PostedPropagator>,
    /// Indexed by domain word.
    subscribers: Vec<Subscribers>,
    /// Indexed by [`Priority`].
    queues: [PropagationQueue; 2],
    /// The time of the first trail entry that has not been propagated.
    trail_head: usize,
}

impl Network {
    pub fn grow(&mut self, word_count: usize) {
        self.clauses.grow(word_count);
        self.arcs.grow(word_count);
        self.disequalities.grow(word_count);
        self.cardinalities.grow(word_count);
        self.subscribers
            .resize_with(word_count, Subscribers::default);
    }

    /// Adds a propagator, and queues it.
    pub fn add(&mut self, propagator: Box<dyn Propagator>) {
        let words = propagator.words();
        let schedule = propagator.schedule();
        let cost = propagator.cost() as u32;
        let id = self.propagators.push(PostedPropagator { propagator, cost });
        for queue in &mut self.queues {
            queue.grow();
        }
        self.queues[schedule.priority as usize].push_if(id, true);

        let subscriber = Subscriber {
            id,
            priority: schedule.priority,
            is_idempotent: schedule.is_idempotent,
        };
        for word in words.into_iter().filter(|it| it.var() != IntVar::ZERO) {
            let subscribers = &mut self.subscribers[word.index()];
            if schedule.trigger == Trigger::Fixing && word.is_bitset() {
                subscribers.on_fixing.push(subscriber);
            } else {
                subscribers.on_change.push(subscriber);
            }
        }
    }

    /// Propagates until nothing is left to do, or until `budget` is used up.
    ///
    /// A trail entry is skipped if its word has changed again: the later one will do for both.
    pub fn run(&mut self, store: &mut Store, budget: &mut i64) -> Result<Propagation, Conflict> {
        loop {
            self.revise_arcs(store)?;
            let new_entries = self.trail_head..store.now();
            self.trail_head = new_entries.end;
            let mut work = 0;
            for time in new_entries {
                work += self.notify(time, store)?;
            }
            *budget -= work as i64;
            if self.trail_head < store.now() {
                continue;
            }
            if *budget <= 0 {
                return Ok(Propagation::OutOfBudget);
            }
            let Some(id) = self.pop_queued() else {
                return Ok(Propagation::Fixpoint);
            };
            let posted = &mut self.propagators[id];
            *budget -= i64::from(posted.cost);
            store.running = id;
            posted.propagator.propagate(store)?;
        }
    }

    /// Runs the arcs and disequalities alone to their fixpoint.
    #[inline(always)]
    fn revise_arcs(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut time = self.trail_head;
        while time < store.now() {
            let &TrailEntry { word, new, .. } = store.entry(time);
            if store.state(word) == new {
                self.arcs.revise(word, new, store)?;
                if new.is_power_of_two() {
                    self.disequalities.propagate(word, store)?;
                }
            }
            time += 1;
        }
        Ok(())
    }

    /// Wakes the propagators and visits the clauses that a trail entry concerns, and returns the
    /// work that took.
    #[inline(always)]
    fn notify(&mut self, time: usize, store: &mut Store) -> Result<usize, Conflict> {
        let counting = self.cardinalities.propagate(time, store)?;
        let entry = *store.entry(time);
        let watches = self.clauses.watch_count(entry.word);
        if watches > 0 {
            self.clauses
                .propagate(entry.word, [entry.old, entry.new], store)?;
        }
        if store.state(entry.word) != entry.new {
            return Ok(1 + counting + watches / 2);
        }
        let author = match entry.reason {
            Reason::Lazy { propagator, .. } => Some(propagator),
            _ => None,
        };
        let subscribers = &self.subscribers[entry.word.index()];
        wake(&subscribers.on_change, author, &mut self.queues);
        if entry.new.is_power_of_two() {
            wake(&subscribers.on_fixing, author, &mut self.queues);
        }
        Ok(2 + counting + subscribers.on_change.len() + watches / 2)
    }

    #[inline(always)]
    fn pop_queued(&mut self) -> Option<PropagatorId> {
        self.queues.iter_mut().find_map(PropagationQueue::pop)
    }

    pub fn propagator(&self, id: PropagatorId) -> &dyn Propagator {
        &*self.propagators[id].propagator
    }

    /// Empties the trail of level 0, all of which has been propagated, and returns its length.
    pub fn drop_root_trail(&mut self, store: &mut Store) -> usize {
        let length = store.now();
        store.drop_root_trail();
        self.trail_head = store.now();
        length
    }

    /// Drops the work that is due, after the store has gone back to a fixpoint.
    pub fn clear_queues(&mut self, store: &Store) {
        self.trail_head = store.now();
        self.cardinalities.rewind(store.now());
        while self.pop_queued().is_some() {}
    }

    /// Adds the `causes` of an inference made at `time`, and returns what they prove, which is at
    /// least `needed`.
    pub fn explain(
        &self,
        store: &Store,
        time: usize,
        reason: Reason,
        needed: Lit,
        causes: &mut Vec<Lit>,
    ) -> Lit {
        match reason {
            Reason::Decision => unreachable!("a decision has no cause"),
            Reason::Clause(id) => self.clauses.explain(id, needed, causes),
            Reason::Arc(from, rotations) => arcs::explain(from, rotations, needed, causes),
            Reason::Differs(word, position) => self
                .disequalities
                .get(word, position)
                .explain(needed, store, causes),
            Reason::Cardinality(id, position) => self.cardinalities.explain(id, position, causes),
            Reason::Lazy { propagator, tag } => {
                let propagator = self.propagator(propagator);
                propagator.explain(tag as usize, needed, store.before(time), causes)
            }
            Reason::Eager { start, end } => {
                causes.extend(store.causes(start, end));
                needed
            }
        }
    }
}

/// Queues the subscribers to an inference, which one of them may have made.
#[inline(always)]
fn wake(
    subscribers: &[Subscriber],
    author: Option<PropagatorId>,
    queues: &mut [PropagationQueue; 2],
) {
    for subscriber in subscribers {
        let is_needless = subscriber.is_idempotent & (author == Some(subscriber.id));
        queues[subscriber.priority as usize].push_if(subscriber.id, !is_needless);
    }
}
