//! Reading a core expression back into the proposition that it most likely came from.

mod amount;
mod grid_forms;
mod listing;

use std::cell::Cell;

use super::places::{as_members, as_members_of, as_pair};
use super::{Amount, Property, Proposition, Sign, Wording};
use crate::model::{BinaryOp, Comparison, ExprId, Graph, Model, Node, Relation, UnaryOp};

/// The most nodes that one proposition is made of. A longer one would be no help to a reader.
const MOST_NODES: usize = 200;

impl Wording<'_> {
    /// What a truth value says, unless it is too long or has a shape with no wording.
    pub fn read(&self, expr: ExprId) -> Option<Proposition> {
        Decompiler::new(self).proposition(expr)
    }

    /// The same for a number or a member.
    pub fn read_value(&self, expr: ExprId) -> Option<Amount> {
        Decompiler::new(self).value(expr)
    }
}

/// Reads one expression. Each method gives nothing if some part has no wording.
struct Decompiler<'a> {
    wording: &'a Wording<'a>,
    model: &'a Model,
    nodes_left: Cell<usize>,
}

impl<'a> Decompiler<'a> {
    fn new(wording: &'a Wording<'a>) -> Self {
        Self {
            wording,
            model: wording.model,
            nodes_left: Cell::new(MOST_NODES),
        }
    }

    /// Looks at one more node, unless that is too many.
    fn visit(&self, expr: ExprId) -> Option<&'a Node> {
        let nodes_left = self.nodes_left.get().checked_sub(1)?;
        self.nodes_left.set(nodes_left);
        Some(&self.model.graph[expr])
    }

    fn proposition(&self, expr: ExprId) -> Option<Proposition> {
        let node = self.visit(expr)?;
        if let Some((a, b)) = as_pair(self.model, expr) {
            return Some(Proposition::same(a, b, true));
        }
        if let Some(listed) = self.by_listing(expr) {
            return Some(listed);
        }

        match *node {
            Node::Not(inner) => self.proposition(inner).map(grid_forms::not),
            Node::And(ref items) => self.conjunction(items),
            Node::Or(ref items) => self.disjunction(items),
            Node::Placed {
                relation,
                grid,
                ref places,
                ..
            } if relation != Relation::Distance => Some(Proposition::Placed {
                relation,
                members: as_members_of(self.model, grid, places)?,
                holds: true,
            }),
            Node::Distinct(ref items) => self.distinct(items),
            Node::Compare(Comparison::Equal, left, right) => self.equation(left, right),
            Node::Compare(Comparison::Less, left, right) => self.compare(left, Sign::Less, right),
            Node::Compare(Comparison::AtMost, left, right) => {
                self.compare(left, Sign::AtMost, right)
            }
            Node::Unary(UnaryOp::IsPrime, operand) => self.has(operand, Property::Prime, true),
            Node::Unary(UnaryOp::IsSquare, operand) => self.has(operand, Property::Square, true),
            _ => None,
        }
    }

    fn propositions(&self, exprs: &[ExprId]) -> Option<Vec<Proposition>> {
        exprs.iter().map(|&expr| self.proposition(expr)).collect()
    }

    fn sides(&self, left: ExprId, right: ExprId) -> Option<Box<[Proposition; 2]>> {
        let left = self.proposition(left)?;
        let right = self.proposition(right)?;
        Some(Box::new([left, right]))
    }

    fn conjunction(&self, items: &[ExprId]) -> Option<Proposition> {
        let items = without_guards(&self.model.graph, items);
        self.propositions(&items).map(grid_forms::all)
    }

    fn disjunction(&self, items: &[ExprId]) -> Option<Proposition> {
        // `a implies b` is lowered to `not a or b`.
        if let [unless, result] = *items
            && let Node::Not(condition) = self.model.graph[unless]
        {
            return self.sides(condition, result).map(Proposition::If);
        }
        self.propositions(items).map(grid_forms::any)
    }

    fn distinct(&self, items: &[ExprId]) -> Option<Proposition> {
        if let Some(members) = as_members(self.model, items) {
            return Some(Proposition::Apart(members));
        }
        let amounts = self.comparable(items, Sign::Unequal)?;
        Some(Proposition::Distinct(amounts))
    }

    fn equation(&self, left: ExprId, right: ExprId) -> Option<Proposition> {
        if self.is_truth(left) && self.is_truth(right) {
            let sides = self.sides(left, right)?;
            return Some(Proposition::Iff { sides, holds: true });
        }

        let graph = &self.model.graph;
        if let Node::Binary(BinaryOp::Modulo, operand, divisor) = graph[left]
            && graph.constant(divisor) == Some(2)
            && let Some(remainder) = graph.constant(right)
        {
            return self.has(operand, Property::Even, remainder == 0);
        }
        self.compare(left, Sign::Equal, right)
    }

    fn compare(&self, left: ExprId, sign: Sign, right: ExprId) -> Option<Proposition> {
        let amounts = self.comparable(&[left, right], sign)?;
        let [left, right]: [Amount; 2] = amounts.try_into().ok()?;

        // A bare number reads better on the right.
        Some(if left.terms.is_empty() && !right.terms.is_empty() {
            grid_forms::compare(right, sign.reversed(), left)
        } else {
            grid_forms::compare(left, sign, right)
        })
    }

    fn has(&self, operand: ExprId, property: Property, holds: bool) -> Option<Proposition> {
        Some(Proposition::Has {
            amount: self.number(operand)?,
            property,
            holds,
        })
    }

    fn is_truth(&self, expr: ExprId) -> bool {
        match self.model.graph[expr] {
            Node::Not(_) | Node::And(_) | Node::Or(_) => true,
            Node::Compare(..) | Node::Distinct(_) | Node::Pattern(..) => true,
            Node::Unary(op, _) => op != UnaryOp::Abs,
            Node::Placed { relation, .. } => relation != Relation::Distance,
            _ => self.wording.is_unknown_truth(expr),
        }
    }
}

/// Leaves out the tests that a shifted member is within its domain, where the last item says that
/// it equals a member anyway.
fn without_guards(graph: &Graph, items: &[ExprId]) -> Vec<ExprId> {
    let mut items = items.to_vec();
    let last = items.last().map(|&last| &graph[last]);
    let Some(&Node::Compare(Comparison::Equal, a, b)) = last else {
        return items;
    };

    // Given the equation, each of its sides is within the bounds of the other.
    let bounds = |expr| match expr {
        _ if expr == a => graph.bounds(b),
        _ if expr == b => graph.bounds(a),
        _ => graph.bounds(expr),
    };
    let is_implied = |item| match graph[item] {
        Node::Compare(comparison, left, right) => {
            bounds(left).compare(comparison, bounds(right)) == Some(true)
        }
        _ => false,
    };
    items.retain(|&item| !is_implied(item));
    items
}
