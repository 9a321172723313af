//! The members of grids that no clue speaks of.

use rustc_hash::FxHashSet;

use crate::model::{
    DomainId, ExprId, GridId, Kind, Layout, Member, Model, Node, Role, StepKind, StoryStep, Unknown,
};
use crate::wording::is_position;

/// Places, numbers, and the values and indexes of unknowns are left out: the model does not show when those are named.
pub fn unmentioned(model: &Model) -> Vec<Member> {
    let mentioned = mentioned(model);
    let is_in_unknown = |id: DomainId| {
        let first = model.domains[id].member(0);
        let uses = |unknown: &Unknown| {
            unknown.kind == Kind::Member(id)
                || unknown.dimensions.iter().any(|keys| keys.contains(&first))
        };
        model.unknowns.iter().any(uses)
    };
    let domains = model
        .grids
        .iter()
        .flat_map(|grid| &grid.domains)
        .filter(|&&id| model.domains[id].numbers.is_none() && !is_in_unknown(id));
    let members = domains.flat_map(|&domain| {
        (0..model.domains[domain].size()).map(move |index| Member { domain, index })
    });
    members
        .filter(|&member| !is_position(model, member) && !mentioned.contains(&member))
        .collect()
}

fn mentioned(model: &Model) -> FxHashSet<Member> {
    let mut pending: Vec<ExprId> = model.facts.iter().map(|fact| fact.expr).collect();
    model.for_each_step(|step| add_exprs(step, &mut pending));
    let (mut members, mut seen) = (FxHashSet::default(), FxHashSet::default());
    let member_at = |expr: ExprId| match model.graph[expr] {
        Node::Var(var) => {
            if let Role::Place(member) = model.vars[var].role {
                Some(member)
            } else {
                None
            }
        }
        _ => None,
    };
    // The first domain of a `match` has fixed places, so its members show as constants.
    let fixed_at = |grid: GridId, place: ExprId| {
        let grid = Some(&model.grids[grid]).filter(|grid| grid.layout == Layout::Match)?;
        Some(Member {
            domain: grid.axis(),
            index: model.graph.constant(place)? as usize,
        })
    };
    while let Some(expr) = pending.pop() {
        match &model.graph[expr] {
            _ if !seen.insert(expr) => {}
            Node::Placed { grid, places, .. } => {
                members.extend(places.iter().filter_map(|&place| fixed_at(*grid, place)));
                pending.extend(places);
            }
            // `pet of Ann` looks through all the pets, but speaks only of Ann.
            Node::IndexOf { value, items } => {
                let grid = member_at(items[0]).and_then(|member| model.domains[member.domain].grid);
                members.extend(grid.and_then(|grid| fixed_at(grid, *value)));
                pending.push(*value);
            }
            node => {
                members.extend(member_at(expr));
                node.for_each_operand(|operand| pending.push(operand));
            }
        }
    }
    members
}

fn add_exprs(step: &StoryStep, into: &mut Vec<ExprId>) {
    match &step.kind {
        StepKind::See(sightings) => {
            into.extend(sightings.iter().flat_map(|sighting| &sighting.exprs))
        }
        StepKind::Say {
            utterances,
            sightings,
        } => {
            into.extend(
                utterances
                    .iter()
                    .flat_map(|utterance| &utterance.clauses)
                    .map(|clause| clause.said),
            );
            into.extend(sightings.iter().flat_map(|sighting| &sighting.exprs));
        }
        StepKind::Actually(fact) => into.push(*fact),
        StepKind::Remember(kept) => into.extend(kept.iter().map(|&(_, expr)| expr)),
        StepKind::Repeat { .. } | StepKind::RepeatUntil { .. } => {}
    }
}
