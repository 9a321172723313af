//! Making expressions. Each constructor works out the bounds and folds what is already decided.

mod arithmetic;
mod knowledge;
mod list;
mod logic;
mod pattern;
mod placement;
mod score;

use super::{Bounds, ExprId, Graph, Node, VarId};

impl Graph {
    pub fn number(&mut self, value: i64) -> ExprId {
        self.intern(Node::Const(value), Bounds::exactly(value))
    }

    pub fn truth(value: bool) -> ExprId {
        if value { ExprId::TRUE } else { ExprId::FALSE }
    }

    pub fn var(&mut self, var: VarId, bounds: Bounds) -> ExprId {
        self.intern(Node::Var(var), bounds)
    }
}
