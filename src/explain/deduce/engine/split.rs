//! Taking a fact apart into what it states outright, the unknowns that it keeps apart, and the rest.

use rustc_hash::FxHashSet;

use super::board::{Board, SlotId};
use crate::model::{Comparison, ExprId, Member, Node, Role, VarId};
use crate::wording::{Finding, as_members, as_pair};

/// The parts of a fact, which all hold.
#[derive(Default)]
pub struct Parts {
    pub stated: Vec<Finding>,
    pub groups: Vec<Vec<(SlotId, i64)>>,
    /// Truth values, each with the value that it has.
    pub rest: Vec<(ExprId, bool)>,
}

pub fn split(board: &Board, fact: ExprId) -> Parts {
    let (model, mut parts) = (board.model, Parts::default());
    let (mut pending, mut seen) = (vec![(fact, true)], FxHashSet::default());
    while let Some((expr, holds)) = pending.pop() {
        let apart = |a: Member, b: Member| {
            (a.domain != b.domain).then(|| Finding::pair(model, a, b, false))
        };
        match (&model.graph[expr], holds) {
            _ if !seen.insert((expr, holds)) => {}
            (Node::Not(inner), _) => pending.push((*inner, !holds)),
            (Node::And(items), true) | (Node::Or(items), false) => {
                pending.extend(items.iter().rev().map(|&item| (item, holds)));
            }
            _ if let Some(finding) = as_finding(board, expr, holds) => parts.stated.push(finding),
            (Node::Distinct(items), true) if let Some(members) = as_members(model, items) => {
                for (at, &member) in members.iter().enumerate() {
                    parts.stated.extend(
                        members[at + 1..]
                            .iter()
                            .filter_map(|&other| apart(member, other)),
                    );
                }
            }
            (Node::Distinct(items), true) if let Some(group) = as_group(board, items) => {
                parts.groups.push(group)
            }
            _ => parts.rest.push((expr, holds)),
        }
    }
    parts
}

fn as_finding(board: &Board, expr: ExprId, holds: bool) -> Option<Finding> {
    let (model, graph) = (board.model, &board.model.graph);
    if let Some((a, b)) = as_pair(model, expr) {
        return (a.domain != b.domain).then(|| Finding::pair(model, a, b, holds));
    }
    let (var, value) = match graph[expr] {
        Node::Var(_) => (as_unknown(board, expr)?, 1),
        Node::Compare(Comparison::Equal, left, right) => [(left, right), (right, left)]
            .into_iter()
            .find_map(|(unknown, value)| {
                Some((as_unknown(board, unknown)?, graph.constant(value)?))
            })?,
        _ => return None,
    };
    let finding = Finding::Value {
        var,
        value,
        holds: true,
    };
    if holds {
        Some(finding)
    } else {
        (!board.is_wide(var)).then(|| board.denial(finding))
    }
}

fn as_unknown(board: &Board, expr: ExprId) -> Option<VarId> {
    let Node::Var(var) = board.model.graph[expr] else {
        return None;
    };
    matches!(board.model.vars[var].role, Role::Element { .. }).then_some(var)
}

/// Different unknowns with few values, each perhaps shifted by a number.
fn as_group(board: &Board, items: &[ExprId]) -> Option<Vec<(SlotId, i64)>> {
    let mut seen = FxHashSet::default();
    let item = |&item: &ExprId| {
        let (unknown, shift) = match board.model.graph[item] {
            Node::Sum {
                ref terms,
                constant,
            } if let [(1, only)] = terms[..] => (only, constant),
            _ => (item, 0),
        };
        let var =
            as_unknown(board, unknown).filter(|&var| !board.is_wide(var) && seen.insert(var))?;
        Some((board.var_slot(var), shift))
    };
    items.iter().map(item).collect()
}
