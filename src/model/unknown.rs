//! Unknowns as they were declared: single, or arrays with keys.

use super::{ExprId, Kind, Value, VarId};
use crate::prose;
use crate::source::Span;

/// What an `unknown` statement declares under one name.
#[derive(Clone, Debug)]
pub struct Unknown {
    pub name: String,
    pub span: Span,
    /// The keys of each dimension; none for a single unknown.
    pub dimensions: Vec<Vec<Value>>,
    pub kind: Kind,
    /// The last dimension varies fastest.
    pub elements: Vec<Element>,
}

/// A single unknown.
#[derive(Clone, Copy, Debug)]
pub struct Element {
    pub var: VarId,
    /// Its value, which depends on `var` alone: over `{1, 7}`, `var` is 0 or 1 and this is 1 or 7.
    pub value: ExprId,
}

impl Unknown {
    /// The name of one element, such as `x`, `hat[Ann]` or `cell[1, 2]`.
    pub fn element_name(&self, index: usize) -> String {
        let keys = self.keys(index);
        if keys.is_empty() {
            self.name.clone()
        } else {
            format!("{}[{}]", self.name, prose::joined(keys, ", "))
        }
    }

    /// The key of one element in each dimension.
    pub fn keys(&self, mut index: usize) -> Vec<&Value> {
        let mut keys = Vec::new();
        for dimension in self.dimensions.iter().rev() {
            keys.insert(0, &dimension[index % dimension.len()]);
            index /= dimension.len();
        }
        keys
    }

    /// Whether the two are single, or lists with the same keys, and so can be shown in one table.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        self.dimensions.len() < 2 && self.dimensions == other.dimensions
    }
}
