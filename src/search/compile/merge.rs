//! Variables that the facts say are equal become one.

use rustc_hash::FxHashSet;

use crate::id::Id;
use crate::model::{Comparison, ExprId, Model, Node, VarId};
use crate::search::partition::Partition;

/// For each variable, the first that `facts` make equal to it.
pub fn leaders(model: &Model, facts: &[ExprId]) -> impl Iterator<Item = VarId> {
    let graph = &model.graph;
    let mut partition = Partition::new(model.vars.len());
    let (mut pending, mut opened) = (facts.to_vec(), FxHashSet::default());
    while let Some(fact) = pending.pop() {
        match &graph[fact] {
            Node::And(parts) if opened.insert(fact) => pending.extend(parts),
            Node::Placed { meaning, .. } => pending.push(*meaning),
            &Node::Compare(Comparison::Equal, left, right) if graph.bounds(left) == graph.bounds(right) => {
                if let (&Node::Var(left), &Node::Var(right)) = (&graph[left], &graph[right]) {
                    partition.join(left.index(), right.index());
                }
            }
            _ => {}
        }
    }
    (0..model.vars.len()).map(move |var| VarId::new(partition.leader(var)))
}
