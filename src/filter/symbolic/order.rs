//! The order of the variables. A diagram stays small when variables that belong together lie close together.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::id::{Id, Table};
use crate::model::{AgentId, ExprId, Model, Node, StepKind, StoryStep, VarId};

/// The most variables in a group that is worth keeping together.
const GROUP: usize = 8;

/// For each agent, the expressions that set it apart: it sees them and most do not, or the other way round.
pub fn peculiarities(model: &Model) -> Table<AgentId, Vec<ExprId>> {
    let mut viewers = FxHashMap::default();
    model.for_each_step(|step| collect_viewers(step, &mut viewers));
    let mut peculiar: Table<AgentId, Vec<ExprId>> =
        model.agents.iter().map(|_| Vec::new()).collect();
    for (expr, viewers) in viewers {
        if 2 * viewers.len() <= model.agents.len() {
            viewers
                .into_iter()
                .for_each(|agent| peculiar[agent].push(expr));
        } else {
            model
                .agents
                .ids()
                .filter(|agent| !viewers.contains(agent))
                .for_each(|agent| peculiar[agent].push(expr));
        }
    }
    peculiar
}

fn collect_viewers(step: &StoryStep, viewers: &mut FxHashMap<ExprId, FxHashSet<AgentId>>) {
    if let StepKind::See(sightings) | StepKind::Say { sightings, .. } = &step.kind {
        for sighting in sightings {
            sighting
                .exprs
                .iter()
                .for_each(|&expr| _ = viewers.entry(expr).or_default().insert(sighting.agent));
        }
    }
}

/// Every variable, from the top down.
pub fn arrange(model: &Model, peculiarities: &Table<AgentId, Vec<ExprId>>) -> Vec<VarId> {
    let groups = groups(model, peculiarities);
    let mut memberships: Table<VarId, Vec<&[VarId]>> =
        model.vars.iter().map(|_| Vec::new()).collect();
    for group in &groups {
        group.iter().for_each(|&var| memberships[var].push(group));
    }

    // Next comes the variable that those already placed pull hardest; a small group pulls harder than a large one.
    let mut pulls: Table<VarId, Option<usize>> = model.vars.iter().map(|_| Some(0)).collect();
    let mut waiting: BinaryHeap<_> = model.vars.ids().map(|var| (0, Reverse(var))).collect();
    let mut order = Vec::new();
    while let Some((_, Reverse(var))) = waiting.pop() {
        if pulls[var].take().is_none() {
            continue;
        }
        order.push(var);
        for group in &memberships[var] {
            for &other in *group {
                if let Some(pull) = &mut pulls[other] {
                    *pull += 1 << (GROUP - group.len());
                    waiting.push((*pull, Reverse(other)));
                }
            }
        }
    }
    order
}

/// The small sets of variables that one expression, or one agent's peculiarities, tie together.
fn groups(model: &Model, peculiarities: &Table<AgentId, Vec<ExprId>>) -> FxHashSet<Vec<VarId>> {
    let mut supports: Vec<Option<Vec<VarId>>> = Vec::new();
    for expr in model.graph.ids() {
        let support = match &model.graph[expr] {
            Node::Var(var) => Some(vec![*var]),
            // Who knows what says nothing of how the variables bear on each other.
            node if node.needs_story() => None,
            node => {
                let mut operands = Vec::new();
                node.for_each_operand(|operand| operands.push(operand));
                small_union(&operands, &supports)
            }
        };
        supports.push(support);
    }
    let of_agents: Vec<_> = peculiarities
        .iter()
        .map(|exprs| small_union(exprs, &supports))
        .collect();
    supports
        .into_iter()
        .chain(of_agents)
        .flatten()
        .filter(|group| group.len() > 1)
        .collect()
}

fn small_union(exprs: &[ExprId], supports: &[Option<Vec<VarId>>]) -> Option<Vec<VarId>> {
    exprs.iter().try_fold(Vec::new(), |mut union, expr| {
        union.extend(supports[expr.index()].as_ref()?);
        union.sort_unstable();
        union.dedup();
        (union.len() <= GROUP).then_some(union)
    })
}
