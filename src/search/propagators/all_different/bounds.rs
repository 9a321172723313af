//! All-different over ranges too wide to list: no bound rests on a value that is taken.

use rustc_hash::FxHashMap;

use crate::model::Bounds;
use crate::search::engine::{Conflict, IntVar, Lit, Priority, Propagator, Schedule, Store};
use crate::search::propagators::IntView;

pub struct BoundsChecking {
    guard: Lit,
    items: Vec<IntView>,
    /// The fixed items, by their values.
    holders: FxHashMap<i64, IntView>,
}

impl BoundsChecking {
    pub fn new(guard: Lit, items: Vec<IntView>) -> Self {
        Self {
            guard,
            items,
            holders: FxHashMap::default(),
        }
    }

    /// Moves each bound of an unfixed item one step on, if its value is taken.
    fn prune(&self, item: IntView, store: &mut Store) -> Result<(), Conflict> {
        let Bounds { low, high } = item.bounds(store);
        if low == high {
            return Ok(());
        }
        let ends = [
            (low, item.at_least(low), !item.at_most(low)),
            (high, item.at_most(high), !item.at_least(high)),
        ];
        for (value, bound, tighter_bound) in ends {
            if let Some(holder) = self.holders.get(&value) {
                let [from, to] = holder.within(Bounds::exactly(value));
                store.infer_from(tighter_bound, [from, to, bound, self.guard])?;
            }
        }
        Ok(())
    }
}

impl Propagator for BoundsChecking {
    fn vars(&self) -> Vec<IntVar> {
        let vars = self.items.iter().map(|item| item.var);
        vars.chain([self.guard.var()]).collect()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            priority: Priority::Low,
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.holders.clear();
        for &item in &self.items {
            let bounds = item.bounds(store);
            if let Some(value) = bounds.value()
                && let Some(rival) = self.holders.insert(value, item)
            {
                let causes = [item.within(bounds), rival.within(bounds)];
                return store.infer_from(!self.guard, causes.into_iter().flatten());
            }
        }

        if store.is_true(self.guard) {
            for &item in &self.items {
                self.prune(item, store)?;
            }
        }
        Ok(())
    }
}
