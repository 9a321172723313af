//! The element constraint, `result = items[index]`, kept domain consistent over bitset variables.

use crate::search::engine::{Conflict, IntVar, Lit, Past, Propagator, Store, members, shifted};

/// An item, and what its variable is raised by to give the result's.
#[derive(Clone, Copy)]
pub struct ElementItem {
    pub var: IntVar,
    pub shift: i64,
}

pub struct ElementPropagator {
    pub index: IntVar,
    /// One for each value of the index.
    pub items: Vec<ElementItem>,
    pub result: IntVar,
}

/// The tags of inferences about the index and the result. Any other is the position of an item.
const INDEX: usize = 64;
const RESULT: usize = 65;

impl ElementItem {
    /// The literal that it gives none of these results.
    fn avoiding(self, results: u64) -> Lit {
        self.var.among(!shifted(results, -self.shift))
    }
}

impl Propagator for ElementPropagator {
    fn vars(&self) -> Vec<IntVar> {
        let items = self.items.iter().map(|item| item.var);
        items.chain([self.index, self.result]).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let wanted = store.values(self.result);
        let mut positions = 0u64;
        let mut results = 0;
        for position in members(store.values(self.index)) {
            let item = self.items[position];
            let offered = shifted(store.values(item.var), item.shift);
            positions |= u64::from(offered & wanted != 0) << position;
            results |= offered;
        }
        store.infer(self.index.among(positions), INDEX)?;
        store.infer(self.result.among(results), RESULT)?;
        if positions.is_power_of_two() {
            let position = positions.trailing_zeros() as usize;
            let item = self.items[position];
            store.infer(item.var.among(shifted(wanted, -item.shift)), position)?;
        }
        Ok(())
    }

    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let pruned = !needed.bits;
        match tag {
            INDEX => {
                let wanted = past.values(self.result);
                causes.push(self.result.among(wanted));
                causes
                    .extend(members(pruned).map(|position| self.items[position].avoiding(wanted)));
            }
            RESULT => {
                let mut positions = 0;
                for (position, &item) in self.items.iter().enumerate() {
                    if past.values(self.index) >> position & 1 != 0 {
                        causes.push(item.avoiding(pruned));
                        positions |= 1 << position;
                    }
                }
                causes.push(self.index.among(positions));
            }
            position => {
                causes.push(self.index.among(1 << position));
                causes.push(
                    self.result
                        .among(!shifted(pruned, self.items[position].shift)),
                );
            }
        }
        needed
    }
}
