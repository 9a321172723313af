//! The search against brute force, the filter, and counts that are known by formula.

mod agreement;
mod counting;
mod incremental;
mod large;
mod random_core;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::{Solver, Verdict};
use crate::control::Control;
use crate::model::{Evaluator, ExprId, Model};
use crate::solutions::Solutions;

/// How many seeds each property is tried on. `SEARCH_SEEDS` asks for more.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SEARCH_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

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

fn values(model: &Model, world: &[i64], exprs: &[ExprId]) -> Vec<i64> {
    let mut evaluator = Evaluator::new(&model.graph, world);
    exprs.iter().map(|&expr| evaluator.value(expr)).collect()
}

/// Checks the lists and the count under a condition against `worlds`, which are all the solutions.
fn check_answers(
    solutions: &mut dyn Solutions,
    model: &Model,
    worlds: &[Vec<i64>],
    given: ExprId,
    exprs: &[ExprId],
    case: &str,
) {
    let worlds: Vec<_> = worlds
        .iter()
        .filter(|world| values(model, world, &[given]) == [1])
        .collect();
    let expected: BTreeSet<_> = worlds
        .iter()
        .map(|world| values(model, world, exprs))
        .collect();
    assert_eq!(
        listed(solutions, given, exprs),
        Vec::from_iter(expected),
        "{case}"
    );
    assert_eq!(
        solutions.count(given, None).unwrap(),
        worlds.len().into(),
        "{case}"
    );
}

fn check_verdict(
    solver: &mut Solver,
    model: &Model,
    worlds: &[Vec<i64>],
    assumptions: &[(ExprId, bool)],
    case: &str,
) {
    let fits = |world: &[i64], assumptions: &[(ExprId, bool)]| {
        assumptions
            .iter()
            .all(|&(expr, value)| values(model, world, &[expr]) == [i64::from(value)])
    };
    match solver.solve(assumptions).unwrap() {
        Verdict::Solved(world) => assert!(
            worlds.contains(&world) && fits(&world, assumptions),
            "{case}"
        ),
        Verdict::Impossible(core) => {
            assert!(
                core.iter()
                    .all(|assumption| assumptions.contains(assumption)),
                "{case}"
            );
            assert!(!worlds.iter().any(|world| fits(world, &core)), "{case}");
        }
    }
}

fn facts(model: &Model) -> Vec<ExprId> {
    model.facts.iter().map(|fact| fact.expr).collect()
}

/// A handle that stops a search which has lost its way, at the same point on every machine.
fn patient() -> Control {
    Control::default().with_budget(50_000_000)
}
