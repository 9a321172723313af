//! The hash-consed store of expressions, in which equal expressions are one node.
//!
//! Forty definitions that each use the last twice are forty nodes here but 2^40 as a tree, so every
//! walk over the graph must visit a node once.

use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Bounds, Node, VarId};
use crate::id::{Id, Table, id_type};

id_type!(ExprId);

impl ExprId {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const FALSE: Self = Self::ZERO;
    pub const TRUE: Self = Self::ONE;
}

/// Every expression of a puzzle. Its constructors are in the `build` module.
#[derive(Clone, Debug)]
pub struct Graph {
    nodes: IndexSet<Node, FxBuildHasher>,
    summaries: Table<ExprId, NodeSummary>,
}

/// What is known of an expression without looking inside it.
#[derive(Clone, Copy, Debug)]
struct NodeSummary {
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

    #[inline]
    fn index(&self, expr: ExprId) -> &Node {
        &self.nodes[expr.index()]
    }
}

impl Graph {
    /// The id of a node; of a constant, if its bounds leave one value.
    pub(super) fn intern(&mut self, node: Node, bounds: Bounds) -> ExprId {
        let node = bounds.value().map_or(node, Node::Const);
        let (index, is_new) = self.nodes.insert_full(node);
        if is_new {
            let summary = self.summarise(&self.nodes[index], bounds);
            self.summaries.push(summary);
        }
        ExprId::new(index)
    }

    fn summarise(&self, node: &Node, bounds: Bounds) -> NodeSummary {
        let mut summary = NodeSummary {
            bounds,
            depth: 1,
            needs_story: node.needs_story(),
        };
        node.for_each_operand(|operand| {
            let inner = &self.summaries[operand];
            summary.depth = summary.depth.max(inner.depth + 1);
            summary.needs_story |= inner.needs_story;
        });
        summary
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Every expression, operands first.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = ExprId> + use<> {
        self.summaries.ids()
    }

    #[inline]
    pub fn bounds(&self, expr: ExprId) -> Bounds {
        self.summaries[expr].bounds
    }

    pub fn depth(&self, expr: ExprId) -> usize {
        self.summaries[expr].depth as usize
    }

    /// Whether there is knowledge, or anything else that depends on the story, anywhere inside.
    #[inline]
    pub fn needs_story(&self, expr: ExprId) -> bool {
        self.summaries[expr].needs_story
    }

    #[inline]
    pub fn constant(&self, expr: ExprId) -> Option<i64> {
        self.bounds(expr).value()
    }

    /// The roots and all that they depend on, each once, operands first.
    pub fn reachable(&self, roots: &[ExprId]) -> Vec<ExprId> {
        let mut seen = FxHashSet::default();
        let mut found = roots.to_vec();
        found.retain(|&root| seen.insert(root));
        let mut next = 0;
        while let Some(&expr) = found.get(next) {
            self[expr].for_each_operand(|operand| {
                if seen.insert(operand) {
                    found.push(operand);
                }
            });
            next += 1;
        }
        found.sort_unstable();
        found
    }

    /// The variables that appear in the roots, each once, in order.
    pub fn vars(&self, roots: &[ExprId]) -> Vec<VarId> {
        let mut vars = Vec::new();
        for expr in self.reachable(roots) {
            if let Node::Var(var) = self[expr] {
                vars.push(var);
            }
        }
        vars
    }
}
