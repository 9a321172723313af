//! The store of expressions, in which equal expressions are one node.
//!
//! Forty definitions that each use the last twice are forty nodes here but 2^40 as a tree, so every walk over the graph
//! must visit a node once.

use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Bounds, Node, VarId};
use crate::id::{Id, Table, id_type};

id_type!(ExprId);

impl ExprId {
    /// Also the number 0.
    pub const FALSE: Self = Self(0);
    /// Also the number 1.
    pub const TRUE: Self = Self(1);
}

#[derive(Clone, Debug)]
pub struct Graph {
    nodes: IndexSet<Node, FxBuildHasher>,
    summaries: Table<ExprId, Summary>,
}

/// What is known of an expression without looking inside it.
#[derive(Clone, Copy, Debug)]
struct Summary {
    bounds: Bounds,
    depth: u32,
    needs_story: bool,
}

impl Default for Graph {
    fn default() -> Self {
        let mut graph = Self {
            nodes: IndexSet::default(),
            summaries: Table::default(),
        };
        graph.number(0);
        graph.number(1);
        graph
    }
}

impl Index<ExprId> for Graph {
    type Output = Node;

    fn index(&self, expr: ExprId) -> &Node {
        &self.nodes[expr.index()]
    }
}

impl Graph {
    /// The id of a node; of a constant, if its bounds leave one value.
    pub(super) fn intern(&mut self, node: Node, bounds: Bounds) -> ExprId {
        let node = if bounds.low == bounds.high {
            Node::Const(bounds.low)
        } else {
            node
        };
        let (index, is_new) = self.nodes.insert_full(node);
        if is_new {
            let node = &self.nodes[index];
            let mut summary = Summary {
                bounds,
                depth: 1,
                needs_story: node.needs_story(),
            };
            node.for_each_operand(|operand| {
                summary.depth = summary.depth.max(self.summaries[operand].depth + 1);
                summary.needs_story |= self.summaries[operand].needs_story;
            });
            self.summaries.push(summary);
        }
        ExprId::new(index)
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Every expression, operands first.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = ExprId> + use<> {
        self.summaries.ids()
    }

    pub fn bounds(&self, expr: ExprId) -> Bounds {
        self.summaries[expr].bounds
    }

    pub fn depth(&self, expr: ExprId) -> usize {
        self.summaries[expr].depth as usize
    }

    /// Whether there is knowledge, or anything else that depends on the story, anywhere inside.
    pub fn needs_story(&self, expr: ExprId) -> bool {
        self.summaries[expr].needs_story
    }

    pub fn constant(&self, expr: ExprId) -> Option<i64> {
        let bounds = self.bounds(expr);
        (bounds.low == bounds.high).then_some(bounds.low)
    }

    /// The roots and all that they depend on, each once, operands first.
    pub fn reachable(&self, roots: &[ExprId]) -> Vec<ExprId> {
        let mut seen = FxHashSet::default();
        let mut found: Vec<ExprId> = roots
            .iter()
            .copied()
            .filter(|&root| seen.insert(root))
            .collect();
        let mut next = 0;
        while let Some(&expr) = found.get(next) {
            self[expr]
                .for_each_operand(|operand| found.extend(seen.insert(operand).then_some(operand)));
            next += 1;
        }
        found.sort_unstable();
        found
    }

    /// The variables that appear in the roots, each once, in order.
    pub fn vars(&self, roots: &[ExprId]) -> Vec<VarId> {
        let var = |expr| {
            if let Node::Var(var) = self[expr] {
                Some(var)
            } else {
                None
            }
        };
        self.reachable(roots).into_iter().filter_map(var).collect()
    }
}
