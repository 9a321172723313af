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
    is_open: bool,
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
    /// The id of a node; of a constant, if its bounds leave one value and can be trusted.
    pub(super) fn intern(&mut self, node: Node, mut bounds: Bounds) -> ExprId {
        let is_folded = bounds.is_exact() && !matches!(node, Node::Const(_));
        if is_folded && self.summarise(&node, bounds).is_open {
            bounds = bounds.loosened();
        }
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
            is_open: false,
        };
        node.for_each_operand(|operand| {
            let inner = &self.summaries[operand];
            summary.depth = summary.depth.max(inner.depth + 1);
            summary.needs_story |= inner.needs_story;
            summary.is_open |= inner.is_open;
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

    /// Whether it depends on an unknown with no upper bound. Its bounds then hold only as far as
    /// worlds are ever listed, so nothing may be concluded from them.
    #[inline]
    pub fn is_open(&self, expr: ExprId) -> bool {
        self.summaries[expr].is_open
    }

    /// Makes an expression [open](Self::is_open), before anything is built from it.
    pub fn mark_open(&mut self, expr: ExprId) {
        self.summaries[expr].is_open = true;
    }

    /// Gives each open variable an upper bound, and narrows the bounds of what depends on them.
    pub(super) fn close_at(&mut self, high: i64) {
        for expr in self.ids() {
            let NodeSummary {
                bounds, is_open, ..
            } = self.summaries[expr];
            let narrower = match &self[expr] {
                node if !is_open || node.needs_story() => None,
                Node::Var(_) => Some(Bounds { high, ..bounds }),
                node => node.bounds(|operand| self.bounds(operand)),
            };
            let summary = &mut self.summaries[expr];
            summary.bounds = narrower.filter(|it| !it.is_exact()).unwrap_or(bounds);
            summary.is_open = false;
        }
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
