//! One solution.

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};

use crate::model::{Grid, Model, Unknown, Value, World};
use crate::prose::joined;
use crate::report::read;
use crate::syntax::written;

/// A value for every unknown, and an arrangement of every grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Keyed by names such as `x`, `hat[Ann]` and `cell[1, 2]`. Names that would be the same
    /// have their quotes, as in `x["a, b", c]` and `x[a, "b, c"]`.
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
        let values = |unknown| read::elements(model, unknown, world);
        let values = model.unknowns.iter().flat_map(values);
        let unknowns = distinct_names(model).into_iter().zip(values).collect();
        let grids = model.grids.iter().map(|grid| rows(model, grid, world));
        Self {
            unknowns: Entries(unknowns),
            grids: grids.collect(),
        }
    }
}

/// A name of its own for each element of each unknown.
fn distinct_names(model: &Model) -> Vec<String> {
    let elements = || {
        let unknowns = model.unknowns.iter();
        unknowns.flat_map(|it| (0..it.elements.len()).map(move |index| (it, index)))
    };
    let plain = elements().map(|(unknown, index)| unknown.element_name(index));
    let mut names: Vec<String> = plain.collect();

    let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
    for name in &names {
        *uses.entry(name).or_default() += 1;
    }
    if uses.len() < names.len() {
        let distinct = |(name, (unknown, index)): (&String, _)| match uses[name.as_str()] {
            1 => name.clone(),
            _ => quoted_name(unknown, index),
        };
        names = names.iter().zip(elements()).map(distinct).collect();
    }
    names
}

/// An element as a file would name it. No two are alike, since a name cannot hold a quote.
fn quoted_name(unknown: &Unknown, index: usize) -> String {
    let quoted = |key: &Value| match key {
        Value::Name(name) => written(name).into_owned(),
        other => other.to_string(),
    };
    let name = written(&unknown.name);
    match unknown.keys(index) {
        keys if keys.is_empty() => name.into_owned(),
        keys => format!("{name}[{}]", joined(keys.into_iter().map(quoted), ", ")),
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
