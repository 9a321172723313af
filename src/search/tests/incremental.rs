//! Constraints that are added to a solver which has already answered queries.

use fastrand::Rng;

use super::oracle::BruteOracle;
use super::random_core::RandomGraph;
use super::{seeds, values};
use crate::control::Control;
use crate::model::{Comparison, ExprId};
use crate::search::{Solver, Verdict};
use crate::testing::brute;

#[test]
fn constraints_added_between_queries_agree_with_brute_force() {
    let control = Control::default();
    for seed in seeds(15) {
        let rng = &mut Rng::with_seed(seed);
        let sample = RandomGraph::new(rng);
        let mut oracle = BruteOracle::new(&sample.model, &[], format!("seed {seed}"));
        let mut solver = Solver::new(&sample.model, &[], &control).unwrap();
        for _ in 0..3 {
            oracle.check_verdict(&mut solver, &[sample.literal(rng)]);

            let constraint = sample.truth(rng);
            solver.add_constraint(constraint).unwrap();
            oracle.add_constraints(&[constraint]);
            oracle.check_answers(&mut solver, ExprId::TRUE, &[sample.number(rng)]);
        }
    }
}

#[test]
fn branch_and_bound_finds_the_least_value() {
    let control = Control::default();
    for seed in seeds(15) {
        let rng = &mut Rng::with_seed(seed);
        let sample = RandomGraph::new(rng);
        let model = &sample.model;
        let cost = sample.number(rng);
        let fact = sample.truth(rng);
        let cost_in = |world: &[i64]| values(model, world, &[cost])[0];

        let mut solver = Solver::new(model, &[fact], &control).unwrap();
        let mut best = None;
        while let Verdict::Solved(world) = solver.solve(&[]).unwrap() {
            let found = cost_in(&world);
            assert!(best.is_none_or(|best| found < best), "seed {seed}");
            best = Some(found);
            let graph = solver.graph_mut();
            let bound = graph.number(found);
            let is_better = graph.compare(Comparison::Less, cost, bound);
            solver.add_constraint(is_better).unwrap();
        }

        let worlds = brute::worlds(model, &[fact]);
        let least = worlds.iter().map(|world| cost_in(world)).min();
        assert_eq!(best, least, "seed {seed}");
    }
}
