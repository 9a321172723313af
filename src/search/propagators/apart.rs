//! All-different over ranges too wide to list: no item's bound rests on a value that another has taken.

use rustc_hash::FxHashMap;

use super::Int;
use crate::model::Bounds;
use crate::search::engine::{Conflict, Lit, Propagator, Schedule, Store, Var};

pub struct Apart {
    guard: Lit,
    items: Vec<Int>,
    holders: FxHashMap<i64, Int>,
}

impl Apart {
    pub fn new(guard: Lit, items: Vec<Int>) -> Self {
        Self {
            guard,
            items,
            holders: FxHashMap::default(),
        }
    }
}

impl Propagator for Apart {
    fn vars(&self) -> Vec<Var> {
        self.items
            .iter()
            .map(|item| item.var)
            .chain([self.guard.var()])
            .collect()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            slow: true,
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.holders.clear();
        for &item in &self.items {
            let bounds = item.bounds(store);
            if bounds.low == bounds.high
                && let Some(rival) = self.holders.insert(bounds.low, item)
            {
                return store.infer_from(
                    !self.guard,
                    [item, rival]
                        .into_iter()
                        .flat_map(|item| item.within(bounds)),
                );
            }
        }
        if !store.is_true(self.guard) {
            return Ok(());
        }
        for &item in &self.items {
            let Bounds { low, high } = item.bounds(store);
            let ends = [
                (low, item.at_least(low), item.at_most(low)),
                (high, item.at_most(high), item.at_least(high)),
            ];
            for (end, reached, stays) in ends.into_iter().filter(|_| low < high) {
                if let Some(holder) = self.holders.get(&end) {
                    let causes = holder
                        .within(Bounds::exactly(end))
                        .into_iter()
                        .chain([reached, self.guard]);
                    store.infer_from(!stays, causes)?;
                }
            }
        }
        Ok(())
    }
}
