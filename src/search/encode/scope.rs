//! Finding the expressions that depend on only one or two small numbers, and so can be tabulated.

use rustc_hash::FxHashMap;

use crate::model::{ExprId, Graph, Node};

/// The most steps of evaluation spent on one table.
const MAX_STEPS: u32 = 1 << 15;

/// The small numbers that an expression depends on: its *leaves*.
#[derive(Clone, Copy, Debug)]
pub struct TableScope {
    /// The first `leaf_count` of these.
    leaves: [ExprId; 2],
    leaf_count: usize,
    /// The steps that one evaluation takes, with no sharing.
    cost: u32,
    dependence: LeafDependence,
}

/// How an expression depends on its leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LeafDependence {
    /// It is a leaf plus a constant.
    Shifted,
    /// It depends only on the difference between the two leaves.
    Gap,
    Other,
}

impl TableScope {
    /// The scope of a node before its operands are joined to it.
    const EMPTY: Self = Self {
        leaves: [ExprId::FALSE; 2],
        leaf_count: 0,
        cost: 1,
        dependence: LeafDependence::Shifted,
    };

    fn leaf(expr: ExprId) -> Self {
        Self {
            leaves: [expr, ExprId::FALSE],
            leaf_count: 1,
            ..Self::EMPTY
        }
    }

    pub fn leaves(&self) -> &[ExprId] {
        &self.leaves[..self.leaf_count]
    }

    pub fn is_unary(&self) -> bool {
        self.leaf_count == 1
    }

    pub fn depends_only_on_gap(&self) -> bool {
        self.dependence == LeafDependence::Gap
    }

    /// The leaves of both, unless there are more than two.
    fn joined(mut self, other: Self) -> Option<Self> {
        for &leaf in other.leaves() {
            if !self.leaves().contains(&leaf) {
                *self.leaves.get_mut(self.leaf_count)? = leaf;
                self.leaf_count += 1;
            }
        }
        self.cost = self.cost.saturating_add(other.cost);
        Some(self)
    }

    /// The steps that it takes to fill the table.
    pub fn steps(&self, graph: &Graph) -> u32 {
        let size = |&leaf: &ExprId| graph.bounds(leaf).size() as u32;
        let sizes = self.leaves().iter().map(size);
        let evaluations = if self.depends_only_on_gap() {
            sizes.sum()
        } else {
            sizes.product()
        };
        self.cost.saturating_mul(evaluations)
    }

    /// The value of an expression when the leaves have these values.
    pub fn evaluate(&self, graph: &Graph, expr: ExprId, values: [i64; 2]) -> i64 {
        match self.leaves().iter().position(|&leaf| leaf == expr) {
            Some(position) => values[position],
            None => graph[expr].evaluate(|operand| self.evaluate(graph, operand, values)),
        }
    }
}

/// The scope of each expression that has been looked at, if it has one. A leaf has at most
/// `LEAF_SIZE` values.
#[derive(Default)]
pub struct TableScopes<const LEAF_SIZE: u64>(FxHashMap<ExprId, Option<TableScope>>);

/// The operands of a node that are not constant, counted by how they depend on their leaves.
#[derive(Default)]
struct OperandCounts {
    all: usize,
    shifted: usize,
    by_gap: usize,
}

impl<const LEAF_SIZE: u64> TableScopes<LEAF_SIZE> {
    /// The scope of an expression that is worth tabulating, as a leaf itself is not.
    pub fn for_table(&mut self, graph: &Graph, expr: ExprId) -> Option<TableScope> {
        self.of(graph, expr).filter(|scope| scope.leaves[0] != expr)
    }

    fn of(&mut self, graph: &Graph, expr: ExprId) -> Option<TableScope> {
        let node = &graph[expr];
        let size = graph.bounds(expr).size();
        let is_small = size <= LEAF_SIZE.into();
        if let Node::Var(_) = node {
            return is_small.then(|| TableScope::leaf(expr));
        }
        if let Some(&scope) = self.0.get(&expr) {
            return scope;
        }

        // A sum is better left to the sums that it is part of, and a truth value to clauses.
        let can_be_leaf = is_small && size > 2 && !matches!(node, Node::Sum { .. });
        let as_leaf = can_be_leaf.then(|| TableScope::leaf(expr));
        let scope = Self::joined(graph, node, |operand| self.of(graph, operand))
            .or_else(|| self.over_sums(graph, node))
            .or(as_leaf);
        self.0.insert(expr, scope);
        scope
    }

    /// The scope of an operation that is not linear, with the small sums in it as its leaves.
    fn over_sums(&mut self, graph: &Graph, node: &Node) -> Option<TableScope> {
        if !matches!(
            node,
            Node::Unary(..) | Node::Binary(..) | Node::Element { .. }
        ) {
            return None;
        }
        Self::joined(graph, node, |operand| {
            let is_small = graph.bounds(operand).size() <= LEAF_SIZE.into();
            let unary = self.of(graph, operand).filter(TableScope::is_unary);
            unary.or(is_small.then(|| TableScope::leaf(operand)))
        })
    }

    /// The scope of a node, from those of its operands.
    fn joined(
        graph: &Graph,
        node: &Node,
        mut scope_of: impl FnMut(ExprId) -> Option<TableScope>,
    ) -> Option<TableScope> {
        let mut joined = Some(TableScope::EMPTY);
        let mut counts = OperandCounts::default();
        node.for_each_operand(|operand| {
            if graph.constant(operand).is_some() {
                return;
            }
            joined = joined.and_then(|so_far| {
                let scope = scope_of(operand)?;
                counts.all += 1;
                counts.shifted += usize::from(scope.dependence == LeafDependence::Shifted);
                counts.by_gap += usize::from(scope.depends_only_on_gap());
                so_far.joined(scope)
            });
        });

        let mut scope = joined.filter(|scope| scope.leaf_count > 0)?;
        let own_cost = match node {
            Node::IndexOf { items, .. } | Node::Distinct(items) | Node::Pattern(_, items) => {
                items.len() as u32
            }
            _ => 1,
        };
        scope.cost = scope.cost.saturating_add(own_cost);
        scope.dependence = dependence(node, &counts, scope.leaf_count);
        (scope.steps(graph) <= MAX_STEPS).then_some(scope)
    }
}

fn dependence(node: &Node, operands: &OperandCounts, leaf_count: usize) -> LeafDependence {
    let is_over_both_leaves = operands.shifted == 2 && leaf_count == 2;
    match node {
        _ if operands.shifted == 1 && node.as_shift().is_some() => LeafDependence::Shifted,
        Node::Sum { terms, .. } if is_over_both_leaves && is_difference(terms) => {
            LeafDependence::Gap
        }
        Node::Compare(..) if is_over_both_leaves => LeafDependence::Gap,
        Node::IndexOf { .. } | Node::Distinct(_) => LeafDependence::Other,
        _ if operands.by_gap == operands.all => LeafDependence::Gap,
        _ => LeafDependence::Other,
    }
}

/// Whether the terms are a multiple of one expression less another.
fn is_difference(terms: &[(i64, ExprId)]) -> bool {
    matches!(terms, &[(first, _), (second, _)] if first.checked_neg() == Some(second))
}
