//! Variables that the facts put a fixed gap apart, as `is` and `left_of` do, become one.

use rustc_hash::FxHashSet;

use crate::id::{Id, Table};
use crate::model::{Bounds, Comparison, ExprId, Graph, Model, Node, VarId};
use crate::search::engine::Engine;
use crate::search::propagators::Int;

/// Adds the model's variables to the engine. Each gets as much of its bounds as those that it is merged with leave it.
pub fn add_unknowns(
    model: &Model,
    graph: &Graph,
    facts: &[ExprId],
    engine: &mut Engine,
) -> Table<VarId, Int> {
    let mut ties: Vec<Vec<(VarId, i128)>> = vec![Vec::new(); model.vars.len()];
    for (from, to, gap) in gaps(graph, facts) {
        ties[from.index()].push((to, gap));
        ties[to.index()].push((from, -gap));
    }
    let mut ints: Table<VarId, Option<Int>> = model.vars.ids().map(|_| None).collect();
    let mut block = Vec::new();
    for leader in model.vars.ids() {
        if ints[leader].is_some() {
            continue;
        }
        // The members of the block with their gaps from the leader, and the values left to the leader.
        let (mut next, mut range) = (0, ends(model.vars[leader].bounds, 0));
        block.push((leader, 0));
        ints[leader] = Some(Int::constant(0));
        while let Some(&(member, at)) = block.get(next) {
            next += 1;
            for &(other, gap) in &ties[member.index()] {
                let (low, high) = ends(model.vars[other].bounds, at + gap);
                // A tie that cannot hold is left for its fact to refute.
                if ints[other].is_none() && low.max(range.0) <= high.min(range.1) {
                    range = (low.max(range.0), high.min(range.1));
                    block.push((other, at + gap));
                    ints[other] = Some(Int::constant(0));
                }
            }
        }
        let var = engine.add_unknown((range.1 - range.0) as u64);
        block.drain(..).for_each(|(member, at)| {
            ints[member] = Some(Int {
                var,
                offset: (range.0 + at) as i64,
            })
        });
    }
    ints.iter().flatten().copied().collect()
}

fn ends(bounds: Bounds, less: i128) -> (i128, i128) {
    (
        i128::from(bounds.low) - less,
        i128::from(bounds.high) - less,
    )
}

/// Each `to = from + gap` that the facts state outright.
fn gaps(graph: &Graph, facts: &[ExprId]) -> Vec<(VarId, VarId, i128)> {
    let shifted = |expr: ExprId| {
        let inner = match &graph[expr] {
            Node::Sum { terms, .. } if let [(1, term)] = terms[..] => term,
            _ => expr,
        };
        let Node::Var(var) = graph[inner] else {
            return None;
        };
        Some((
            var,
            i128::from(graph.bounds(expr).low) - i128::from(graph.bounds(inner).low),
        ))
    };
    let (mut pending, mut opened, mut gaps) = (facts.to_vec(), FxHashSet::default(), Vec::new());
    while let Some(fact) = pending.pop() {
        match &graph[fact] {
            Node::And(parts) if opened.insert(fact) => pending.extend(parts),
            Node::Placed { meaning, .. } => pending.push(*meaning),
            &Node::Compare(Comparison::Equal, left, right) => {
                gaps.extend(
                    shifted(left)
                        .zip(shifted(right))
                        .map(|((from, more), (to, less))| (from, to, more - less)),
                );
            }
            _ => {}
        }
    }
    gaps
}
