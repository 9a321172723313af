//! The values that are still open for something.

use crate::model::Bounds;

/// The most values that are kept track of one by one.
pub const MOST_OPTIONS: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Options {
    /// `first + k` for each bit k that is set.
    Few { first: i64, bits: u64 },
    /// Too many to cross out singly, so only the ends move.
    Range(Bounds),
}

impl Options {
    pub fn count(self) -> u128 {
        match self {
            Self::Few { bits, .. } => bits.count_ones().into(),
            Self::Range(bounds) => bounds.size(),
        }
    }

    /// The least and the greatest. There must be one.
    pub fn bounds(self) -> Bounds {
        match self {
            Self::Few { first, bits } => Bounds {
                low: first + i64::from(bits.trailing_zeros()),
                high: first + i64::from(bits.ilog2()),
            },
            Self::Range(bounds) => bounds,
        }
    }

    pub fn contains(self, value: i64) -> bool {
        match self {
            Self::Few { first, bits } => bits & bit_for(first, value) != 0,
            Self::Range(bounds) => bounds.contains(value),
        }
    }

    pub fn iter(self) -> impl Iterator<Item = i64> {
        let bounds = (self.count() > 0).then(|| self.bounds());
        bounds
            .into_iter()
            .flat_map(|bounds| bounds.low..=bounds.high)
            .filter(move |&value| self.contains(value))
    }

    /// The least set of the same kind that holds `value` and all of `others`.
    pub fn gather(self, others: Option<Self>, value: i64) -> Self {
        match (others, self) {
            (Some(Self::Few { first, bits }), _) => Self::Few {
                first,
                bits: bits | bit_for(first, value),
            },
            (Some(Self::Range(bounds)), _) => Self::Range(bounds.union(Bounds::exactly(value))),
            (None, Self::Few { first, .. }) => Self::Few {
                first,
                bits: bit_for(first, value),
            },
            (None, Self::Range(_)) => Self::Range(Bounds::exactly(value)),
        }
    }
}

/// The bit that stands for a value, or none if it is out of range.
pub fn bit_for(first: i64, value: i64) -> u64 {
    if value >= first && value.abs_diff(first) < MOST_OPTIONS as u64 {
        1 << value.abs_diff(first)
    } else {
        0
    }
}

/// The positions of the bits that are set.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let next = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        next
    })
}

/// The first `count` bits, from 1 to 64 of them.
pub fn all_of(count: usize) -> u64 {
    u64::MAX >> (MOST_OPTIONS - count)
}
