//! The model's interval evaluation and its splitting of conjunctions, which the encoder and the
//! counter rely on, against the plain evaluator.

use fastrand::Rng;

use super::random_core::RandomGraph;
use super::seeds;
use crate::id::{Id, Table};
use crate::model::{Bounds, Evaluator, ExprId, Literal, Model, Node};

/// A value for each variable, with no regard to grids.
fn random_world(model: &Model, rng: &mut Rng) -> Vec<i64> {
    let bounds = model.vars.iter().map(|var| var.bounds);
    bounds.map(|it| rng.i64(it.low..=it.high)).collect()
}

/// Just the value, or else some part of the bounds that has it.
fn bounds_around(value: i64, whole: Bounds, rng: &mut Rng) -> Bounds {
    if rng.bool() {
        Bounds::exactly(value)
    } else {
        Bounds::new(rng.i64(whole.low..=value), rng.i64(value..=whole.high))
    }
}

#[test]
fn interval_evaluation_never_loses_the_value() {
    for seed in seeds(200) {
        let rng = &mut Rng::with_seed(seed);
        let model = RandomGraph::new(rng).model;
        let graph = &model.graph;
        let world = random_world(&model, rng);
        let mut evaluator = Evaluator::new(graph, &world);

        let mut known = Table::<ExprId, Bounds>::default();
        for expr in graph.ids() {
            let whole = graph.bounds(expr);
            let bounds = match &graph[expr] {
                Node::Var(var) => bounds_around(world[var.index()], whole, rng),
                node => node.bounds(|operand| known[operand]).unwrap_or(whole),
            };
            assert!(bounds.contains(evaluator.value(expr)), "seed {seed}");
            known.push(bounds);
        }
    }
}

#[test]
fn conjuncts_all_hold_just_when_their_root_does() {
    for seed in seeds(200) {
        let rng = &mut Rng::with_seed(seed);
        let sample = RandomGraph::new(rng);
        let graph = &sample.model.graph;
        let world = random_world(&sample.model, rng);
        let mut evaluator = Evaluator::new(graph, &world);
        let mut is_met = |(expr, holds): Literal| evaluator.holds(expr) == holds;

        for &truth in &sample.truths {
            let root = (truth, rng.bool());
            let expected = is_met(root);
            let conjuncts = || graph.conjuncts([root], |_| true);
            assert_eq!(conjuncts().all(&mut is_met), expected, "seed {seed}");
            let mut backwards = conjuncts().backwards();
            assert_eq!(backwards.all(&mut is_met), expected, "seed {seed}");
        }
    }
}
