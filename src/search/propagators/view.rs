//! Offset views, through which the engine's variables stand for any whole numbers.

use crate::model::Bounds;
use crate::search::engine::{IntVar, Lit, Store};

/// A number of the puzzle: a variable, which counts from 0, plus an offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntView {
    pub var: IntVar,
    pub offset: i64,
}

impl IntView {
    pub fn of(var: IntVar) -> Self {
        Self { var, offset: 0 }
    }

    pub fn constant(value: i64) -> Self {
        Self::of(IntVar::ZERO).shifted(value)
    }

    pub fn shifted(self, gap: i64) -> Self {
        Self {
            var: self.var,
            offset: self.offset.wrapping_add(gap),
        }
    }

    pub fn is_constant(self) -> bool {
        self.var == IntVar::ZERO
    }

    /// Its value when its variable has this one.
    pub fn value_at(self, value: u64) -> i64 {
        self.offset.wrapping_add_unsigned(value)
    }

    #[inline]
    pub fn bounds(self, store: &Store) -> Bounds {
        let (low, high) = store.range(self.var);
        Bounds::new(self.value_at(low), self.value_at(high))
    }

    /// The bounds that it had before any propagation.
    pub fn initial_bounds(self, store: &Store) -> Bounds {
        Bounds::new(self.offset, self.value_at(store.initial_max(self.var)))
    }

    #[inline]
    pub fn at_most(self, value: i64) -> Lit {
        if value < self.offset {
            Lit::FALSE
        } else {
            self.var.at_most(value.abs_diff(self.offset))
        }
    }

    #[inline]
    pub fn at_least(self, value: i64) -> Lit {
        if value <= self.offset {
            Lit::TRUE
        } else {
            self.var.at_least(value.abs_diff(self.offset))
        }
    }

    #[inline]
    pub fn within(self, bounds: Bounds) -> [Lit; 2] {
        [self.at_least(bounds.low), self.at_most(bounds.high)]
    }
}
