//! The constraints that are not clauses. Most take a *guard*: they bind only where that statement holds, and make it
//! false once they cannot be met.

mod apart;
mod arithmetic;
mod distinct;
mod matching;
mod page;
mod relation;
mod value_set;

pub use apart::Apart;
pub use arithmetic::{Arithmetic, Operation};
pub use distinct::{Distinct, Items, Window};
pub use matching::Matching;
pub use page::Page;
pub use relation::{Between, Gaps, Pairs, Related};

use super::engine::{Lit, Store, Var};
use crate::model::Bounds;

/// A number of the puzzle: a variable, which counts from 0, plus an offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Int {
    pub var: Var,
    pub offset: i64,
}

impl Int {
    pub fn constant(value: i64) -> Self {
        Self {
            var: Var::ZERO,
            offset: value,
        }
    }

    pub fn bounds(self, store: &Store) -> Bounds {
        let (low, high) = store.range(self.var);
        Bounds {
            low: self.offset.wrapping_add_unsigned(low),
            high: self.offset.wrapping_add_unsigned(high),
        }
    }

    pub fn at_most(self, value: i64) -> Lit {
        if value < self.offset {
            Lit::FALSE
        } else {
            self.var.at_most(value.abs_diff(self.offset))
        }
    }

    pub fn at_least(self, value: i64) -> Lit {
        if value <= self.offset {
            Lit::TRUE
        } else {
            self.var.at_least(value.abs_diff(self.offset))
        }
    }

    pub fn within(self, bounds: Bounds) -> [Lit; 2] {
        [self.at_least(bounds.low), self.at_most(bounds.high)]
    }
}
