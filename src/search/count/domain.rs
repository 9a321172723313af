//! The values left to a number, in a form in which bitset and bounds variables can be compared.

use crate::model::Bounds;
use crate::search::engine::Store;
use crate::search::propagators::IntView;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ViewDomain {
    bounds: Bounds,
    /// A bit for each value within the bounds that is missing, counted from the least.
    holes: u64,
}

impl ViewDomain {
    #[inline]
    pub fn of(view: IntView, store: &Store) -> Self {
        let mut holes = 0;
        if view.var.is_bitset() {
            let (low, high) = store.range(view.var);
            let below_high = (1 << high) - 1;
            holes = (below_high & !store.values(view.var)) >> low;
        }
        let bounds = view.bounds(store);
        Self { bounds, holes }
    }

    #[inline]
    pub fn size(self) -> u128 {
        self.bounds.size() - u128::from(self.holes.count_ones())
    }

    /// Whether it has every value that the other has.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        if self.bounds.union(other.bounds) != self.bounds {
            return false;
        }
        if self.holes == 0 {
            return true;
        }
        let own_holes = self.holes >> other.bounds.low.abs_diff(self.bounds.low);
        let other_range = u64::MAX >> (64 - other.bounds.size());
        own_holes & other_range & !other.holes == 0
    }

    #[inline]
    fn contains(self, value: i64) -> bool {
        let bounds = Bounds::exactly(value);
        self.covers(Self { bounds, holes: 0 })
    }

    /// The values of a sorted list that it has.
    pub fn among(self, sorted: &[i64]) -> impl Iterator<Item = i64> {
        let first = sorted.partition_point(|&value| value < self.bounds.low);
        let from_low = sorted[first..].iter().copied();
        let within = from_low.take_while(move |&value| value <= self.bounds.high);
        within.filter(move |&value| self.contains(value))
    }
}
