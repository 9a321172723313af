//! The variable ordering. A BDD stays small when variables that belong together lie close together.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::id::Table;
use crate::model::{AgentId, ExprId, Model, Node, StepKind, VarId};

/// The most variables in a group that is worth keeping together.
const GROUP: usize = 8;

/// For each agent, the expressions that set it apart: it sees them and most do not, or the other
/// way round.
pub type DistinctiveSights = Table<AgentId, Vec<ExprId>>;

/// The variables that an expression depends on, in order, if they are few enough to be a group.
type SmallSupport = Option<Vec<VarId>>;

pub fn distinctive_sights(model: &Model) -> DistinctiveSights {
    let mut sights: DistinctiveSights = model.agents.ids().map(|_| Vec::new()).collect();
    for (expr, viewers) in viewers(model) {
        if 2 * viewers.len() <= model.agents.len() {
            for agent in viewers {
                sights[agent].push(expr);
            }
        } else {
            for agent in model.agents.ids().filter(|it| !viewers.contains(it)) {
                sights[agent].push(expr);
            }
        }
    }
    sights
}

/// The agents who see each expression, at any point in the story.
fn viewers(model: &Model) -> FxHashMap<ExprId, FxHashSet<AgentId>> {
    let mut viewers: FxHashMap<ExprId, FxHashSet<AgentId>> = FxHashMap::default();
    model.for_each_step(|step| {
        let (StepKind::See(sightings) | StepKind::Say { sightings, .. }) = &step.kind else {
            return;
        };
        for sighting in sightings {
            for &expr in &sighting.exprs {
                viewers.entry(expr).or_default().insert(sighting.agent);
            }
        }
    });
    viewers
}

/// Every variable, from the top down. Next comes the one that those already placed pull hardest,
/// and a small group pulls harder than a large one.
pub fn arrange(model: &Model, sights: &DistinctiveSights) -> Vec<VarId> {
    let groups = groups(model, sights);
    let mut groups_of: Table<VarId, Vec<&[VarId]>> = model.vars.ids().map(|_| Vec::new()).collect();
    for group in &groups {
        for &var in group {
            groups_of[var].push(group);
        }
    }

    // A variable that has been placed has no pull on it.
    let mut pulls: Table<VarId, Option<usize>> = model.vars.ids().map(|_| Some(0)).collect();
    let mut waiting: BinaryHeap<_> = model.vars.ids().map(|var| (0, Reverse(var))).collect();
    let mut order = Vec::new();
    while let Some((_, Reverse(var))) = waiting.pop() {
        if pulls[var].take().is_none() {
            continue;
        }
        order.push(var);

        for &group in &groups_of[var] {
            for &other in group {
                if let Some(pull) = &mut pulls[other] {
                    *pull += 1 << (GROUP - group.len());
                    waiting.push((*pull, Reverse(other)));
                }
            }
        }
    }
    order
}

/// The small sets of variables that one expression, or what sets one agent apart, ties together.
fn groups(model: &Model, sights: &DistinctiveSights) -> FxHashSet<Vec<VarId>> {
    let mut supports: Table<ExprId, SmallSupport> = Table::default();
    for expr in model.graph.ids() {
        let support = match &model.graph[expr] {
            Node::Var(var) => Some(vec![*var]),
            // Who knows what says nothing of how the variables bear on each other.
            node if node.needs_story() => None,
            node => {
                let mut operands = Vec::new();
                node.for_each_operand(|operand| operands.push(operand));
                joint_support(&operands, &supports)
            }
        };
        supports.push(support);
    }

    let of_exprs = supports.iter().cloned();
    let of_agents = sights.iter().map(|exprs| joint_support(exprs, &supports));
    let groups = of_exprs.chain(of_agents).flatten();
    groups.filter(|group| group.len() > 1).collect()
}

fn joint_support(exprs: &[ExprId], supports: &Table<ExprId, SmallSupport>) -> SmallSupport {
    let mut union = Vec::new();
    for &expr in exprs {
        for &var in supports[expr].as_ref()? {
            if let Err(place) = union.binary_search(&var) {
                union.insert(place, var);
            }
        }
        if union.len() > GROUP {
            return None;
        }
    }
    Some(union)
}
