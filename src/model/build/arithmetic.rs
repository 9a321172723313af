//! Sums and the other operations on numbers, any of which may overflow.

use crate::model::{BinaryOp, Bounds, ExprId, Graph, Node, Overflow, UnaryOp};

impl Graph {
    /// Adds up `factor * expr`, from left to right.
    pub fn sum(
        &mut self,
        terms: impl IntoIterator<Item = (i64, ExprId)>,
    ) -> Result<ExprId, Overflow> {
        let mut bounds = Bounds::exactly(0);
        let mut constant = 0i64;
        let mut varying = Vec::new();
        for (factor, expr) in terms {
            bounds = bounds.plus(factor, self.bounds(expr))?;
            match self.constant(expr) {
                Some(value) => constant = constant.wrapping_add(factor.wrapping_mul(value)),
                None => varying.push((factor, expr)),
            }
        }

        if let [(1, only)] = varying[..]
            && constant == 0
        {
            return Ok(only);
        }
        let terms = varying.into();
        Ok(self.intern(Node::Sum { terms, constant }, bounds))
    }

    /// The number of true items.
    pub fn count(&mut self, items: impl IntoIterator<Item = ExprId>) -> ExprId {
        let terms = items.into_iter().map(|item| (1, item));
        self.sum(terms).expect("a count is small")
    }

    pub fn unary(&mut self, op: UnaryOp, operand: ExprId) -> Result<ExprId, Overflow> {
        let bounds = self.bounds(operand).unary(op)?;
        Ok(match self.constant(operand) {
            Some(value) => self.number(op.apply(value)),
            None => self.intern(Node::Unary(op, operand), bounds),
        })
    }

    pub fn binary(
        &mut self,
        op: BinaryOp,
        left: ExprId,
        right: ExprId,
    ) -> Result<ExprId, Overflow> {
        match (op, self.constant(left), self.constant(right)) {
            (BinaryOp::Multiply, Some(factor), _) => self.sum([(factor, right)]),
            (BinaryOp::Multiply, _, Some(factor)) => self.sum([(factor, left)]),
            _ => {
                let bounds = self.bounds(left).binary(op, self.bounds(right))?;
                Ok(self.intern(Node::Binary(op, left, right), bounds))
            }
        }
    }

    /// Joins the items by an associative operation, as a balanced tree so that a long list is not a
    /// deep one.
    pub fn fold(
        &mut self,
        op: BinaryOp,
        items: &[ExprId],
        if_empty: ExprId,
    ) -> Result<ExprId, Overflow> {
        if items.len() < 2 {
            return Ok(items.first().copied().unwrap_or(if_empty));
        }
        let (left, right) = items.split_at(items.len() / 2);
        let left = self.fold(op, left, if_empty)?;
        let right = self.fold(op, right, if_empty)?;
        self.binary(op, left, right)
    }
}
