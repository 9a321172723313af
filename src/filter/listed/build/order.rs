//! The order in which variables are set: next is always the one that is expected to leave the fewest partial worlds.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::facts::Facts;
use crate::control::{Control, Stop};
use crate::id::Table;
use crate::limits;
use crate::model::{Comparison, ExprId, Graph, Model, Node, VarId};

/// How much of a fact's strength counts for a variable, by the number of the fact's variables that are not yet set.
const SHARES: [f64; 5] = [0.0, 1.0, 0.25, 0.08, 0.04];

/// The variables that appear in some fact.
pub fn constrained_vars(
    model: &Model,
    graph: &Graph,
    facts: &Facts,
    control: &Control,
) -> Result<Vec<VarId>, Stop> {
    let chances = chances(graph, &facts.exprs);
    let mut unset: Vec<usize> = facts.vars.iter().map(Vec::len).collect();
    // The logarithm of the factor by which setting the variable is expected to multiply the number of partial worlds.
    let growth = |var: VarId, unset: &[usize]| {
        let size = model.vars[var].bounds.size() as f64;
        let (mut taken, mut pruning) = (0, 0.0);
        for &fact in &facts.of_var[var] {
            match graph[facts.exprs[fact]] {
                Node::Distinct(_) => taken = taken.max(facts.vars[fact].len() - unset[fact]),
                _ => {
                    let strength = -chances[&facts.exprs[fact]].max(1.0 / size).ln();
                    pruning += strength * SHARES.get(unset[fact]).unwrap_or(&0.0);
                }
            }
        }
        (1024.0 * ((size - taken as f64).max(1.0).ln() - pruning)) as i64
    };
    let mut growths: Table<VarId, i64> = model.vars.ids().map(|var| growth(var, &unset)).collect();
    let constrained = model
        .vars
        .ids()
        .filter(|&var| !facts.of_var[var].is_empty());
    let mut waiting: BTreeSet<(i64, VarId)> = constrained.map(|var| (growths[var], var)).collect();
    let mut order = Vec::new();
    while let Some((_, next)) = waiting.pop_first() {
        order.push(next);
        let mut affected = BTreeSet::new();
        for &fact in &facts.of_var[next] {
            unset[fact] -= 1;
            let is_distinct = matches!(graph[facts.exprs[fact]], Node::Distinct(_));
            if unset[fact]
                < if is_distinct {
                    limits::GRID_SIZE
                } else {
                    SHARES.len()
                }
            {
                affected.extend(facts.vars[fact].iter().copied());
            }
        }
        for var in affected {
            control.advance(1)?;
            if waiting.remove(&(growths[var], var)) {
                growths[var] = growth(var, &unset);
                waiting.insert((growths[var], var));
            }
        }
    }
    Ok(order)
}

/// A rough chance that each truth value is true, taking its parts to be independent.
fn chances(graph: &Graph, facts: &[ExprId]) -> FxHashMap<ExprId, f64> {
    let mut chances: FxHashMap<ExprId, f64> = FxHashMap::default();
    for expr in graph.reachable(facts) {
        let chance = match &graph[expr] {
            Node::Not(inner) => 1.0 - chances[inner],
            Node::Placed { meaning, .. } => chances[meaning],
            Node::And(items) => items.iter().map(|item| chances[item]).product(),
            Node::Or(items) => {
                1.0 - items
                    .iter()
                    .map(|item| 1.0 - chances[item])
                    .product::<f64>()
            }
            Node::Compare(Comparison::Equal, left, right) => {
                1.0 / graph.bounds(*left).size().max(graph.bounds(*right).size()) as f64
            }
            _ => 0.5,
        };
        chances.insert(expr, chance);
    }
    chances
}
