//! The search against brute force.

mod random_core;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::{Solver, Verdict};
use crate::control::Control;
use crate::model::{Evaluator, ExprId, Model};
use crate::solutions::Solutions;
use crate::testing::brute;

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
    solutions.for_each_distinct(given, exprs, &mut visit).unwrap();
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
    let worlds: Vec<_> = worlds.iter().filter(|world| values(model, world, &[given]) == [1]).collect();
    let expected: BTreeSet<_> = worlds.iter().map(|world| values(model, world, exprs)).collect();
    assert_eq!(listed(solutions, given, exprs), Vec::from_iter(expected), "{case}");
    assert_eq!(solutions.count(given, None).unwrap(), worlds.len().into(), "{case}");
}

fn check_verdict(solver: &mut Solver, model: &Model, worlds: &[Vec<i64>], assumptions: &[(ExprId, bool)], case: &str) {
    let fits = |world: &[i64], assumptions: &[(ExprId, bool)]| {
        assumptions.iter().all(|&(expr, value)| values(model, world, &[expr]) == [i64::from(value)])
    };
    match solver.solve(assumptions).unwrap() {
        Verdict::Solved(world) => assert!(worlds.contains(&world) && fits(&world, assumptions), "{case}"),
        Verdict::Impossible(core) => {
            assert!(core.iter().all(|assumption| assumptions.contains(assumption)), "{case}");
            assert!(!worlds.iter().any(|world| fits(world, &core)), "{case}");
        }
    }
}

#[test]
fn any_graph_of_core_nodes_agrees_with_brute_force() {
    let control = Control::default();
    for seed in seeds(40) {
        let (mut rng, case) = (Rng::with_seed(seed), format!("seed {seed}"));
        let random_core::Sample { model, truths, numbers } = random_core::sample(&mut rng);
        let all = brute::worlds(&model, &[]);
        // Most facts are true of one hidden world, so that most samples have solutions.
        let hidden = rng.choice(&all).unwrap();
        let mut facts = truths.clone();
        rng.shuffle(&mut facts);
        facts.retain(|&fact| values(&model, hidden, &[fact]) == [1] || rng.u8(..20) == 0);
        facts.truncate(rng.usize(..5));
        let worlds: Vec<_> = all.iter().filter(|world| !values(&model, world, &facts).contains(&0)).cloned().collect();
        let mut solver = Solver::new(&model, &facts, &control).unwrap();
        for _ in 0..12 {
            let assumptions: Vec<_> =
                (0..rng.usize(..5)).map(|_| (*rng.choice(&truths).unwrap(), rng.bool())).collect();
            check_verdict(&mut solver, &model, &worlds, &assumptions, &case);
        }
        for _ in 0..2 {
            let exprs: Vec<_> = (0..rng.usize(..3)).map(|_| *rng.choice(&numbers).unwrap()).collect();
            check_answers(&mut solver, &model, &worlds, *rng.choice(&truths).unwrap(), &exprs, &case);
        }
        check_answers(&mut solver, &model, &worlds, ExprId::TRUE, &model.world_exprs(), &case);
    }
}
