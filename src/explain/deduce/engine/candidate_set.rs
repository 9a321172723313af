//! The values that one slot may still have.

use crate::model::Bounds;

/// The most candidates that are kept track of one by one.
pub const MOST_CANDIDATES: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CandidateSet {
    /// `first + k` for each bit k that is set.
    Few { first: i64, bits: u64 },
    /// Too many to cross out singly, so only the ends move.
    Range(Bounds),
}

impl CandidateSet {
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
        let values = bounds.into_iter().flat_map(|it| it.low..=it.high);
        values.filter(move |&value| self.contains(value))
    }

    /// Adds one of this set's values to a subset of it, which is none while it is empty.
    pub fn add_to_subset(self, subset: &mut Option<Self>, value: i64) {
        let grown = match (*subset, self) {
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
        };
        *subset = Some(grown);
    }
}

/// The bit that stands for a value, or none if it is out of range.
pub fn bit_for(first: i64, value: i64) -> u64 {
    let position = value.abs_diff(first);
    if value >= first && position < MOST_CANDIDATES as u64 {
        1 << position
    } else {
        0
    }
}

pub fn has_bit(bits: u64, position: usize) -> bool {
    (bits >> position) & 1 != 0
}

/// The positions of the bits that are set.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let next = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        next
    })
}

/// The lowest `count` bits, from 1 to 64 of them.
pub fn low_bits(count: usize) -> u64 {
    u64::MAX >> (MOST_CANDIDATES - count)
}
