//! Connectives, comparisons and `if`.

use crate::model::{Bounds, Comparison, ExprId, Graph, Node};

impl Graph {
    pub fn not(&mut self, expr: ExprId) -> ExprId {
        match self[expr] {
            Node::Const(value) => Self::truth(value == 0),
            Node::Not(inner) => inner,
            _ => self.intern(Node::Not(expr), Bounds::TRUTH),
        }
    }

    pub fn and(&mut self, items: impl IntoIterator<Item = ExprId>) -> ExprId {
        self.connect(items, ExprId::TRUE, Node::And)
    }

    pub fn or(&mut self, items: impl IntoIterator<Item = ExprId>) -> ExprId {
        self.connect(items, ExprId::FALSE, Node::Or)
    }

    /// Joins truth values by a connective, for which one constant is neutral and the other decides.
    fn connect(
        &mut self,
        items: impl IntoIterator<Item = ExprId>,
        neutral: ExprId,
        node: fn(Box<[ExprId]>) -> Node,
    ) -> ExprId {
        let items: Vec<ExprId> = items.into_iter().filter(|&item| item != neutral).collect();
        if let Some(&decisive) = items.iter().find(|&&item| self.constant(item).is_some()) {
            return decisive;
        }
        match items[..] {
            [] => neutral,
            [only] => only,
            _ => self.intern(node(items.into()), Bounds::TRUTH),
        }
    }

    pub fn implies(&mut self, condition: ExprId, result: ExprId) -> ExprId {
        let unmet = self.not(condition);
        self.or([unmet, result])
    }

    pub fn iff(&mut self, left: ExprId, right: ExprId) -> ExprId {
        match (left, right) {
            (ExprId::TRUE, other) | (other, ExprId::TRUE) => other,
            (ExprId::FALSE, other) | (other, ExprId::FALSE) => self.not(other),
            _ => self.equal(left, right),
        }
    }

    pub fn exactly_one(&mut self, items: &[ExprId]) -> ExprId {
        if let &[left, right] = items {
            let same = self.iff(left, right);
            return self.not(same);
        }
        let count = self.count(items.iter().copied());
        self.equal(count, ExprId::ONE)
    }

    pub fn equal(&mut self, left: ExprId, right: ExprId) -> ExprId {
        self.compare(Comparison::Equal, left, right)
    }

    pub fn compare(&mut self, comparison: Comparison, left: ExprId, right: ExprId) -> ExprId {
        let decided = self.bounds(left).compare(comparison, self.bounds(right));
        match decided.filter(|_| !self.is_open(left) && !self.is_open(right)) {
            Some(decided) => Self::truth(decided),
            None if left == right => Self::truth(comparison != Comparison::Less),
            None => self.intern(Node::Compare(comparison, left, right), Bounds::TRUTH),
        }
    }

    /// `low <= value <= high`.
    pub fn within(&mut self, value: ExprId, low: ExprId, high: ExprId) -> ExprId {
        let from_low = self.compare(Comparison::AtMost, low, value);
        let to_high = self.compare(Comparison::AtMost, value, high);
        self.and([from_low, to_high])
    }

    /// `if condition then … else …`.
    pub fn choose(&mut self, condition: ExprId, then: ExprId, otherwise: ExprId) -> ExprId {
        if condition == ExprId::FALSE {
            return otherwise;
        }
        if condition == ExprId::TRUE || then == otherwise {
            return then;
        }
        let bounds = self.bounds(then).union(self.bounds(otherwise));
        let node = Node::If {
            condition,
            then,
            otherwise,
        };
        self.intern(node, bounds)
    }
}
