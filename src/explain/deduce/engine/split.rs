//! Sorting the conjuncts of a fact by the techniques that can use them.

use rustc_hash::FxHashSet;

use super::slots::{SlotId, Slots};
use crate::model::{Bounds, Comparison, ExprId, Graph, Literal, Member, Model, Node, Role, VarId};
use crate::wording::{Finding, as_members, as_pair};

/// The conjuncts of a fact, which all hold.
#[derive(Default)]
pub struct FactParts {
    /// What it states outright.
    pub stated: Vec<Finding>,
    /// Sets of unknowns that differ, each with its shift.
    pub all_different: Vec<Vec<(SlotId, i64)>>,
    pub rest: Vec<Literal>,
}

pub fn split(slots: &Slots, fact: ExprId) -> FactParts {
    let model = slots.model;
    // A relation between places is read as it was written, not as its arithmetic.
    let opens = |expr: ExprId| !matches!(model.graph[expr], Node::Placed { .. });

    let mut parts = FactParts::default();
    for (expr, holds) in model.graph.conjuncts([(fact, true)], opens) {
        match (&model.graph[expr], holds) {
            _ if let Some(finding) = as_finding(slots, expr, holds) => parts.stated.push(finding),
            (Node::Distinct(items), true) if let Some(members) = as_members(model, items) => {
                parts.stated.extend(crosses_between(model, &members));
            }
            (Node::Distinct(items), true) if let Some(items) = as_shifted_slots(slots, items) => {
                parts.all_different.push(items);
            }
            _ => parts.rest.push((expr, holds)),
        }
    }
    parts
}

/// The things of which a literal says that one is so, if it is an `or`, an `xor` or a count of one.
pub fn alternatives(graph: &Graph, (expr, holds): Literal) -> Vec<Literal> {
    let is_truth = |expr: ExprId| {
        use Node::{And, Compare, Not, Or, Placed};
        let is_test = matches!(
            graph[expr],
            Compare(..) | Not(_) | And(_) | Or(_) | Placed { .. }
        );
        is_test && graph.bounds(expr) == Bounds::TRUTH
    };
    match (&graph[expr], holds) {
        (Node::Or(items), true) | (Node::And(items), false) => {
            items.iter().map(|&item| (item, holds)).collect()
        }
        (Node::And(items), true) => {
            let mut of_each = items
                .iter()
                .filter(|&&it| !matches!(graph[it], Node::And(_)));
            let found = of_each
                .find_map(|&it| Some(alternatives(graph, (it, true))).filter(|it| !it.is_empty()));
            found.unwrap_or_default()
        }
        (&Node::Compare(Comparison::Equal, left, right), false)
            if is_truth(left) && is_truth(right) =>
        {
            vec![(left, true), (right, true)]
        }
        (&Node::Compare(Comparison::Equal, count, ExprId::ONE), true)
            if let Node::Sum { terms, constant: 0 } = &graph[count]
                && terms
                    .iter()
                    .all(|&(factor, it)| factor == 1 && is_truth(it)) =>
        {
            terms.iter().map(|&(_, term)| (term, true)).collect()
        }
        _ => Vec::new(),
    }
}

/// That no two of some members go together. Within one domain that goes without saying.
fn crosses_between(model: &Model, members: &[Member]) -> Vec<Finding> {
    let mut crosses = Vec::new();
    for (at, &member) in members.iter().enumerate() {
        for &other in &members[at + 1..] {
            if member.domain != other.domain {
                crosses.push(Finding::pair(model, member, other, false));
            }
        }
    }
    crosses
}

fn as_finding(slots: &Slots, expr: ExprId, holds: bool) -> Option<Finding> {
    let model = slots.model;
    if let Some((a, b)) = as_pair(model, expr) {
        return (a.domain != b.domain).then(|| Finding::pair(model, a, b, holds));
    }

    let (var, value) = as_assignment(model, expr)?;
    let tick = slots.tick(slots.of_var(var), value);
    if holds {
        Some(tick)
    } else {
        (!slots.is_wide(var)).then(|| slots.denial(tick))
    }
}

/// The variable of an unknown, and the value that a truth value says it has.
fn as_assignment(model: &Model, expr: ExprId) -> Option<(VarId, i64)> {
    let read = |unknown, value| Some((as_unknown(model, unknown)?, model.graph.constant(value)?));
    match model.graph[expr] {
        Node::Var(_) => read(expr, ExprId::TRUE),
        // An unknown over `{true, false}` is 1 less its variable.
        Node::Sum {
            ref terms,
            constant: 1,
        } if let [(-1, unknown)] = terms[..] => read(unknown, ExprId::FALSE),
        Node::Compare(Comparison::Equal, left, right) => {
            read(left, right).or_else(|| read(right, left))
        }
        _ => None,
    }
}

fn as_unknown(model: &Model, expr: ExprId) -> Option<VarId> {
    let Node::Var(var) = model.graph[expr] else {
        return None;
    };
    matches!(model.vars[var].role, Role::Element { .. }).then_some(var)
}

/// Different unknowns with few values, each perhaps shifted by a number.
fn as_shifted_slots(slots: &Slots, items: &[ExprId]) -> Option<Vec<(SlotId, i64)>> {
    let mut seen = FxHashSet::default();
    let mut shifted = Vec::new();
    for &item in items {
        let (unknown, shift) = match &slots.model.graph[item] {
            Node::Sum { terms, constant } if let [(1, only)] = terms[..] => (only, *constant),
            _ => (item, 0),
        };
        let var = as_unknown(slots.model, unknown)?;
        if slots.is_wide(var) || !seen.insert(var) {
            return None;
        }
        shifted.push((slots.of_var(var), shift));
    }
    Some(shifted)
}
