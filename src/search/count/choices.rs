//! The values left to a number, in a form in which narrow and wide ones can be compared.

use crate::model::Bounds;
use crate::search::engine::Store;
use crate::search::propagators::Int;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choices {
    bounds: Bounds,
    /// A bit for each value within the bounds that is missing, counted from the least.
    holes: u64,
}

impl Choices {
    pub fn of(int: Int, store: &Store) -> Self {
        let (low, high) = store.range(int.var);
        let holes = if int.var.is_narrow() {
            (!store.values(int.var) & ((1 << high) - 1)) >> low
        } else {
            0
        };
        Self {
            bounds: int.bounds(store),
            holes,
        }
    }

    pub fn size(self) -> u128 {
        self.bounds.size() - u128::from(self.holes.count_ones())
    }

    /// Whether it has every value that the other has.
    pub fn covers(self, other: Self) -> bool {
        let holes_in_other = || {
            let span = u64::MAX >> (64 - other.bounds.size());
            self.holes >> other.bounds.low.abs_diff(self.bounds.low) & span & !other.holes
        };
        self.bounds.union(other.bounds) == self.bounds && (self.holes == 0 || holes_in_other() == 0)
    }

    /// The values of a sorted list that it has.
    pub fn among(self, sorted: &[i64]) -> impl Iterator<Item = i64> {
        let Bounds { low, high } = self.bounds;
        let within = sorted[sorted.partition_point(|&value| value < low)..]
            .iter()
            .take_while(move |&&value| value <= high);
        within.copied().filter(move |&value| {
            self.covers(Self {
                bounds: Bounds::exactly(value),
                holes: 0,
            })
        })
    }
}
