//! The members of grids that no clue speaks of.

use rustc_hash::FxHashSet;

use crate::explain::story::{clauses, sightings};
use crate::model::{DomainId, ExprId, GridId, Kind, Layout, Member, Model, Node, Role, StepKind};
use crate::wording::is_position;

/// Places, numbers, and the values and indexes of unknowns are left out: the model does not show
/// when those are named.
pub fn unmentioned(model: &Model) -> Vec<Member> {
    let mentioned = mentioned(model);
    let mut members = Vec::new();
    for &domain in model.grids.iter().flat_map(|grid| &grid.domains) {
        if model.domains[domain].numbers.is_none() && !is_used_by_unknown(model, domain) {
            members.extend(model.members(domain));
        }
    }
    members.retain(|&member| !is_position(model, member) && !mentioned.contains(&member));
    members
}

fn is_used_by_unknown(model: &Model, domain: DomainId) -> bool {
    let first = model.domains[domain].member(0);
    let speaks = model.speakers.iter().any(|it| it.member.domain == domain);
    speaks
        || model.unknowns.iter().any(|unknown| {
            let is_index = unknown.dimensions.iter().any(|keys| keys.contains(&first));
            is_index || unknown.kind == Kind::Member(domain)
        })
}

fn mentioned(model: &Model) -> FxHashSet<Member> {
    let mut members = FxHashSet::default();
    let mut seen = FxHashSet::default();
    let mut pending = exprs_of_clues(model);
    while let Some(expr) = pending.pop() {
        if !seen.insert(expr) {
            continue;
        }
        match &model.graph[expr] {
            Node::Placed { grid, places, .. } => {
                for &place in places {
                    members.extend(fixed_member(model, *grid, place));
                    pending.push(place);
                }
            }
            // `pet of Ann` looks through all the pets, but speaks only of Ann.
            Node::IndexOf { value, items } => {
                let first = placed_member(model, items[0]);
                let grid = first.and_then(|member| model.domains[member.domain].grid);
                members.extend(grid.and_then(|grid| fixed_member(model, grid, *value)));
                pending.push(*value);
            }
            node => {
                members.extend(placed_member(model, expr));
                node.for_each_operand(|operand| pending.push(operand));
            }
        }
    }
    members
}

/// All that the facts, the objectives and the story say, show or remember.
fn exprs_of_clues(model: &Model) -> Vec<ExprId> {
    let mut exprs: Vec<ExprId> = model.facts.iter().map(|fact| fact.expr).collect();
    exprs.extend(model.objectives.iter().flat_map(|it| it.score.parts()));
    model.for_each_step(|step| {
        exprs.extend(clauses(step).iter().map(|(clause, _)| clause.said));
        exprs.extend(sightings(step).iter().flat_map(|sighting| &sighting.exprs));
        if let StepKind::Remember(kept) = &step.kind {
            exprs.extend(kept.iter().map(|&(_, expr)| expr));
        }
    });
    exprs
}

/// The member whose place variable an expression reads.
fn placed_member(model: &Model, expr: ExprId) -> Option<Member> {
    match model.graph[expr] {
        Node::Var(var) if let Role::Place(member) = model.vars[var].role => Some(member),
        _ => None,
    }
}

/// The first domain of a `match` has fixed places, so its members show as constants.
fn fixed_member(model: &Model, grid: GridId, place: ExprId) -> Option<Member> {
    let grid = &model.grids[grid];
    let index = model.graph.constant(place)? as usize;
    let domain = grid.axis();
    (grid.layout == Layout::Match).then_some(Member { domain, index })
}
