//! Reading a test of one variable as the few values that pass it, or that fail it.

use super::Decompiler;
use crate::model::{ExprId, Member, Node, Relation, Role, VarId};
use crate::wording::unknowns::value_when;
use crate::wording::{Pick, Proposition};

/// The most values of a variable that are tried one by one.
const MOST_TRIED: u128 = 200;
/// The most values that are then listed.
const MOST_LISTED: usize = 5;
/// So many values that pass are listed even if fewer fail, unless the test is a denial.
const FEW: usize = 3;

impl Decompiler<'_> {
    pub(super) fn by_listing(&self, expr: ExprId) -> Option<Proposition> {
        let graph = &self.model.graph;
        let [var] = graph.vars(&[expr])[..] else {
            return None;
        };
        let bounds = self.model.vars[var].bounds;
        if bounds.size() > MOST_TRIED || self.has_better_wording(expr) {
            return None;
        }

        let passes = |&raw: &i64| value_when(graph, expr, raw) != 0;
        let (passing, failing): (Vec<i64>, Vec<i64>) = (bounds.low..=bounds.high).partition(passes);
        if passing.is_empty() || failing.is_empty() {
            return None;
        }

        let holds = match graph[expr] {
            Node::Not(_) => passing.len() < failing.len(),
            _ => passing.len() <= failing.len().max(FEW),
        };
        let values = if holds { passing } else { failing };
        if values.len() > MOST_LISTED {
            return None;
        }
        self.among(var, values, holds)
    }

    /// Whether a test has some part, such as `prime` or `next_to`, that a list would hide.
    fn has_better_wording(&self, expr: ExprId) -> bool {
        let graph = &self.model.graph;
        let parts = graph.reachable(&[expr]);
        parts.into_iter().any(|part| match &graph[part] {
            Node::Placed { relation, .. } => *relation != Relation::Same,
            Node::Sum { terms, .. } => terms.iter().any(|&(_, term)| self.is_truth(term)),
            Node::Unary(..) | Node::Binary(..) => true,
            node => node.needs_story(),
        })
    }

    fn among(&self, var: VarId, values: Vec<i64>, holds: bool) -> Option<Proposition> {
        let Role::Place(subject) = self.model.vars[var].role else {
            return Some(Proposition::Among { var, values, holds });
        };

        let grid = self.model.domains[subject.domain].grid?;
        let position = |place| Member {
            domain: self.model.grids[grid].axis(),
            index: place as usize,
        };
        Some(Proposition::Choice {
            subject,
            pick: Pick::any(holds),
            choices: values.into_iter().map(position).collect(),
        })
    }
}
