//! Reading the values of unknowns and the rows of grids out of a world.

use crate::model::{Evaluator, Grid, Member, Model, Unknown, Value, World};

/// The value of each element of an unknown.
pub fn elements(model: &Model, unknown: &Unknown, world: &World) -> Vec<Value> {
    let mut evaluator = Evaluator::new(&model.graph, world);
    unknown
        .elements
        .iter()
        .map(|element| model.value(unknown.kind, evaluator.value(element.value)))
        .collect()
}

/// The names of a grid's domains.
pub fn headings(model: &Model, grid: &Grid) -> impl Iterator<Item = String> {
    grid.domains
        .iter()
        .map(|&domain| model.domains[domain].name.clone())
}

/// For each place in a grid, the member of each domain that is there.
pub fn rows(model: &Model, grid: &Grid, world: &World) -> Vec<Vec<Value>> {
    let mut rows = vec![Vec::with_capacity(grid.domains.len()); grid.size];
    for &domain in &grid.domains {
        for index in 0..grid.size {
            rows[model.place(Member { domain, index }, world)]
                .push(model.domains[domain].member(index));
        }
    }
    rows
}
