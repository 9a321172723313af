//! The search against brute force, the filter, and counts that are known by formula.

mod agreement;
mod counting;
mod hard_grids;
mod incremental;
mod kinds;
mod large;
mod model_helpers;
mod optimum;
mod oracle;
mod patterns;
mod random_core;

use std::ops::{ControlFlow, Range};

use crate::control::Control;
use crate::model::{Evaluator, ExprId, Literal, Model, World};
use crate::solutions::Solutions;

/// The seeds that a property is tried on. `SEARCH_SEEDS` asks for more.
fn seeds(usual: u64) -> Range<u64> {
    0..std::env::var("SEARCH_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

/// The lists of values that a back end visits, sorted.
fn listed(solutions: &mut dyn Solutions, given: ExprId, exprs: &[ExprId]) -> Vec<Vec<i64>> {
    let mut lists = Vec::new();
    let mut visit = |values: &[i64]| {
        lists.push(values.to_vec());
        ControlFlow::Continue(())
    };
    solutions
        .for_each_distinct(given, exprs, &mut visit)
        .unwrap();
    lists.sort();
    lists
}

fn values(model: &Model, world: &World, exprs: &[ExprId]) -> Vec<i64> {
    let mut evaluator = Evaluator::new(&model.graph, world);
    exprs.iter().map(|&expr| evaluator.value(expr)).collect()
}

fn all_hold(model: &Model, world: &World, exprs: &[ExprId]) -> bool {
    !values(model, world, exprs).contains(&0)
}

fn constraints(model: &Model) -> Vec<ExprId> {
    model.constraints().map(|fact| fact.expr).collect()
}

fn assuming(exprs: &[ExprId]) -> Vec<Literal> {
    exprs.iter().map(|&expr| (expr, true)).collect()
}

/// A handle that stops a search which has lost its way, at the same point on every machine.
fn patient() -> Control {
    Control::default().with_budget(50_000_000)
}
