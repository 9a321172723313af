//! Tests of a line or a board of truth values.

use crate::model::{Bounds, ExprId, Graph, Node, Pattern};

impl Graph {
    /// The true cells of a board, given along its rows, form one piece or there are none.
    pub fn connected(&mut self, width: usize, cells: Vec<ExprId>) -> ExprId {
        let width = width.max(1);
        self.pattern(Pattern::Connected { width }, cells)
    }

    /// The runs of true cells have exactly these positive lengths, in order.
    pub fn has_runs(&mut self, cells: Vec<ExprId>, lengths: Vec<usize>) -> ExprId {
        // Each run but the last has a gap after it.
        let with_gaps = lengths.iter().map(|&length| length as u128 + 1);
        if with_gaps.sum::<u128>() > cells.len() as u128 + 1 || lengths.contains(&0) {
            return ExprId::FALSE;
        }
        self.pattern(Pattern::Runs(lengths.into()), cells)
    }

    fn pattern(&mut self, pattern: Pattern, cells: Vec<ExprId>) -> ExprId {
        let node = Node::Pattern(Box::new(pattern), cells.into());
        let bounds = node.bounds(|cell| self.bounds(cell));
        self.intern(node, bounds.unwrap_or(Bounds::TRUTH))
    }
}
