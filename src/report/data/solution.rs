//! One solution.

use serde::{Serialize, Serializer};

use crate::model::{Grid, Model, Value, World};
use crate::report::read;

/// A value for every unknown, and an arrangement of every grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Keyed by names such as `x`, `hat[Ann]` and `cell[1, 2]`.
    pub unknowns: Entries,
    /// Each grid is a list of rows, by position or else in the order of its first domain. A row is
    /// keyed by domain.
    pub grids: Vec<Vec<Entries>>,
}

/// Values by name, in the order of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries(Vec<(String, Value)>);

impl Solution {
    pub(crate) fn new(model: &Model, world: &World) -> Self {
        let mut unknowns = Vec::new();
        for unknown in model.unknowns.iter() {
            let values = read::elements(model, unknown, world);
            for (index, value) in values.into_iter().enumerate() {
                unknowns.push((unknown.element_name(index), value));
            }
        }
        let grids = model.grids.iter().map(|grid| rows(model, grid, world));
        Self {
            unknowns: Entries(unknowns),
            grids: grids.collect(),
        }
    }
}

fn rows(model: &Model, grid: &Grid, world: &World) -> Vec<Entries> {
    let named = |row| Entries(read::headings(model, grid).zip(row).collect());
    let rows = read::rows(model, grid, world);
    rows.into_iter().map(named).collect()
}

impl Entries {
    /// The value that has this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter()
            .find_map(|(key, value)| (key == name).then_some(value))
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }
}

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
