//! Variables that the facts say are equal become one.

use rustc_hash::FxHashSet;

use crate::id::Table;
use crate::model::{Comparison, ExprId, Model, Node, VarId};

/// For each variable, the first that `facts` make equal to it.
pub fn leaders(model: &Model, facts: &[ExprId]) -> impl Iterator<Item = VarId> {
    let graph = &model.graph;
    let mut links: Table<VarId, VarId> = model.vars.ids().collect();
    let (mut pending, mut opened) = (facts.to_vec(), FxHashSet::default());
    while let Some(fact) = pending.pop() {
        match &graph[fact] {
            Node::And(parts) if opened.insert(fact) => pending.extend(parts),
            Node::Placed { meaning, .. } => pending.push(*meaning),
            &Node::Compare(Comparison::Equal, left, right) if graph.bounds(left) == graph.bounds(right) => {
                if let (&Node::Var(left), &Node::Var(right)) = (&graph[left], &graph[right]) {
                    let (left, right) = (leader(&mut links, left), leader(&mut links, right));
                    links[left.max(right)] = left.min(right);
                }
            }
            _ => {}
        }
    }
    model.vars.ids().map(move |var| leader(&mut links, var))
}

fn leader(links: &mut Table<VarId, VarId>, mut var: VarId) -> VarId {
    while links[var] != var {
        links[var] = links[links[var]];
        var = links[var];
    }
    var
}
