//! Constraints that are added to a solver which has already answered queries.

use fastrand::Rng;

use super::*;
use crate::model::Comparison;
use crate::testing::brute;

#[test]
fn constraints_added_between_queries_agree_with_brute_force() {
    let control = Control::default();
    for seed in seeds(15) {
        let mut rng = Rng::with_seed(seed);
        let case = format!("seed {seed}");
        let sample = random_core::sample(&mut rng);
        let model = &sample.model;
        let mut worlds = brute::worlds(model, &[]);
        let mut solver = Solver::new(model, &[], &control).unwrap();
        for _ in 0..3 {
            let assumption = (*rng.choice(&sample.truths).unwrap(), rng.bool());
            check_verdict(&mut solver, model, &worlds, &[assumption], &case);

            let constraint = *rng.choice(&sample.truths).unwrap();
            solver.add_constraint(constraint).unwrap();
            worlds.retain(|world| values(model, world, &[constraint]) == [1]);

            let asked = [*rng.choice(&sample.numbers).unwrap()];
            check_answers(&mut solver, model, &worlds, ExprId::TRUE, &asked, &case);
        }
    }
}

#[test]
fn branch_and_bound_finds_the_least_value() {
    let control = Control::default();
    for seed in seeds(15) {
        let mut rng = Rng::with_seed(seed);
        let sample = random_core::sample(&mut rng);
        let model = &sample.model;
        let cost = *rng.choice(&sample.numbers).unwrap();
        let fact = *rng.choice(&sample.truths).unwrap();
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
