//! Presolving: numbers that are said to differ pair by pair get an all-different as well, if they
//! have no values to spare. Clause learning alone takes exponential time over the pigeonhole
//! principle.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::Encoder;
use crate::control::Stop;
use crate::model::{Bounds, Comparison, ExprId, Graph, Literal, Node};
use crate::search::engine::Lit;

/// A smaller clique is dealt with as quickly by the search.
const MIN_CLIQUE: usize = 5;
/// The most edges that are looked up.
const MAX_STEPS: usize = 1 << 21;

impl Encoder<'_, '_> {
    pub(super) fn enforce_cliques(&mut self, conjuncts: &[Literal]) -> Result<(), Stop> {
        for clique in greedy_cliques(&disequality_graph(self.graph, conjuncts)) {
            let bounds = clique.iter().map(|&item| self.graph.bounds(item));
            let values = bounds.reduce(Bounds::union).map_or(0, Bounds::size);
            if clique.len() >= MIN_CLIQUE && clique.len() as u128 >= values {
                self.enforce_distinct(Lit::TRUE, &clique, true)?;
            }
        }
        Ok(())
    }
}

/// For each number, those that it must differ from.
type DisequalityGraph = BTreeMap<ExprId, BTreeSet<ExprId>>;

fn disequality_graph(graph: &Graph, conjuncts: &[Literal]) -> DisequalityGraph {
    let mut neighbours = DisequalityGraph::new();
    for &(expr, holds) in conjuncts {
        if let (&Node::Compare(Comparison::Equal, left, right), false) = (&graph[expr], holds)
            && graph.constant(left).or(graph.constant(right)).is_none()
        {
            neighbours.entry(left).or_default().insert(right);
            neighbours.entry(right).or_default().insert(left);
        }
    }
    neighbours
}

/// Grows a maximal clique from each edge that is not yet in one.
fn greedy_cliques(neighbours: &DisequalityGraph) -> Vec<Vec<ExprId>> {
    let mut cliques = Vec::new();
    let mut covered = FxHashSet::default();
    let mut steps = 0;
    for (&first, others) in neighbours {
        for &second in others.range(first..) {
            if steps > MAX_STEPS || covered.contains(&(first, second)) {
                continue;
            }
            let mut clique = vec![first, second];
            for &next in others.intersection(&neighbours[&second]) {
                let of_next = &neighbours[&next];
                steps += clique.len();
                if clique.iter().all(|member| of_next.contains(member)) {
                    clique.push(next);
                }
            }
            steps += others.len();
            for &member in &clique {
                covered.extend(clique.iter().map(|&other| (member, other)));
            }
            cliques.push(clique);
        }
    }
    cliques
}
