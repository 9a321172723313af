//! The order in which variables are set. It is greedy: next is always the one that is expected to
//! leave the fewest partial worlds.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::{ConjunctId, FactIndex};
use crate::control::{Control, Stop};
use crate::id::Table;
use crate::limits;
use crate::model::{Comparison, ExprId, Graph, Model, Node, VarId};

/// How much of a fact's strength counts for a variable, by the number of the fact's variables that
/// are not yet set.
const SHARES: [f64; 5] = [0.0, 1.0, 0.25, 0.08, 0.04];
/// Growths are compared as whole numbers, in units of one over this.
const PRECISION: f64 = 1024.0;

/// The variables that appear in some fact.
pub fn constrained_vars(
    model: &Model,
    graph: &Graph,
    facts: &FactIndex,
    control: &Control,
) -> Result<Vec<VarId>, Stop> {
    let mut forecast = GrowthForecast::new(model, graph, facts);
    let mut growths: Table<VarId, i64> = model.vars.ids().map(|it| forecast.growth(it)).collect();
    let mut waiting = BTreeSet::new();
    for var in model.vars.ids() {
        if !facts.of_var[var].is_empty() {
            waiting.insert((growths[var], var));
        }
    }

    let mut order = Vec::new();
    while let Some((_, next)) = waiting.pop_first() {
        order.push(next);
        for var in forecast.set(next) {
            control.advance(1)?;
            if waiting.remove(&(growths[var], var)) {
                growths[var] = forecast.growth(var);
                waiting.insert((growths[var], var));
            }
        }
    }
    Ok(order)
}

struct GrowthForecast<'a> {
    model: &'a Model,
    graph: &'a Graph,
    facts: &'a FactIndex,
    selectivities: FxHashMap<ExprId, f64>,
    /// How many of each conjunct's variables are not yet set.
    unset: Table<ConjunctId, usize>,
}

impl<'a> GrowthForecast<'a> {
    fn new(model: &'a Model, graph: &'a Graph, facts: &'a FactIndex) -> Self {
        let exprs: Vec<ExprId> = facts.conjuncts.iter().map(|it| it.expr).collect();
        Self {
            model,
            graph,
            facts,
            selectivities: selectivities(graph, &exprs),
            unset: facts.conjuncts.iter().map(|it| it.vars.len()).collect(),
        }
    }

    /// The logarithm of the factor by which setting `var` should multiply the partial worlds.
    fn growth(&self, var: VarId) -> i64 {
        let size = self.model.vars[var].bounds.size() as f64;
        let mut values_taken = 0;
        let mut pruning = 0.0;
        for &id in &self.facts.of_var[var] {
            let conjunct = &self.facts.conjuncts[id];
            let unset = self.unset[id];
            if let Node::Distinct(_) = self.graph[conjunct.expr] {
                values_taken = values_taken.max(conjunct.vars.len() - unset);
            } else if let Some(share) = SHARES.get(unset) {
                let selectivity = self.selectivities[&conjunct.expr].max(1.0 / size);
                pruning += -selectivity.ln() * share;
            }
        }

        let values_left = (size - values_taken as f64).max(1.0);
        (PRECISION * (values_left.ln() - pruning)) as i64
    }

    /// Notes that `var` is set, and gives the variables whose growth that may change.
    fn set(&mut self, var: VarId) -> FxHashSet<VarId> {
        let mut affected = FxHashSet::default();
        for &id in &self.facts.of_var[var] {
            let conjunct = &self.facts.conjuncts[id];
            let matters_below = match self.graph[conjunct.expr] {
                Node::Distinct(_) => limits::GRID_SIZE,
                _ => SHARES.len(),
            };

            self.unset[id] -= 1;
            if self.unset[id] < matters_below {
                affected.extend(&conjunct.vars);
            }
        }
        affected
    }
}

/// A rough chance that each truth value is true, taking its parts to be independent.
fn selectivities(graph: &Graph, facts: &[ExprId]) -> FxHashMap<ExprId, f64> {
    let mut chances: FxHashMap<ExprId, f64> = FxHashMap::default();
    for expr in graph.reachable(facts) {
        let chance = match &graph[expr] {
            Node::Not(inner) => 1.0 - chances[inner],
            Node::Placed { meaning, .. } => chances[meaning],
            Node::And(items) => items.iter().map(|item| chances[item]).product(),
            Node::Or(items) => {
                let of_none: f64 = items.iter().map(|item| 1.0 - chances[item]).product();
                1.0 - of_none
            }
            Node::Compare(Comparison::Equal, left, right) => {
                let values = graph.bounds(*left).size().max(graph.bounds(*right).size());
                1.0 / values as f64
            }
            _ => 0.5,
        };
        chances.insert(expr, chance);
    }
    chances
}
