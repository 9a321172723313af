//! Expressions over a list: the item at an index, the index of an item, and all-different.

use crate::model::eval::{has_repeat, item_at};
use crate::model::{BinaryOp, Bounds, ExprId, Graph, Node, Numbers, Overflow};

impl Graph {
    /// The number at an index among some numbers.
    pub fn nth(&mut self, numbers: &Numbers, index: ExprId) -> Result<ExprId, Overflow> {
        match (numbers, self.constant(index)) {
            (&Numbers::Steps { first, step, .. }, _) => {
                self.sum([(first, ExprId::ONE), (step, index)])
            }
            (Numbers::Listed(listed), Some(index)) => Ok(self.number(item_at(listed, index))),
            (Numbers::Listed(listed), None) => {
                let items = listed.iter().map(|&number| self.number(number)).collect();
                Ok(self.element(index, items))
            }
        }
    }

    /// The index of `value` among some numbers, and whether it is among them at all.
    pub fn position(
        &mut self,
        numbers: &Numbers,
        value: ExprId,
    ) -> Result<(ExprId, ExprId), Overflow> {
        if let Some(value) = self.constant(value) {
            let index = numbers.position(value);
            let is_among = Self::truth(index.is_some());
            return Ok((self.number(index.unwrap_or(0) as i64), is_among));
        }
        match (numbers, numbers.bounds()) {
            (_, None) => Ok((ExprId::ZERO, ExprId::FALSE)),
            (&Numbers::Steps { first, step, .. }, Some(bounds)) => {
                self.position_in_steps(first, step, bounds, value)
            }
            (Numbers::Listed(listed), _) => Ok(self.position_in_list(listed, value)),
        }
    }

    fn position_in_list(&mut self, listed: &[i64], value: ExprId) -> (ExprId, ExprId) {
        let items: Vec<ExprId> = listed.iter().map(|&number| self.number(number)).collect();
        let matches: Vec<ExprId> = items.iter().map(|&item| self.equal(value, item)).collect();
        (self.index_of(value, items), self.or(matches))
    }

    fn position_in_steps(
        &mut self,
        first: i64,
        step: i64,
        bounds: Bounds,
        value: ExprId,
    ) -> Result<(ExprId, ExprId), Overflow> {
        let [first, step, low, high] =
            [first, step, bounds.low, bounds.high].map(|number| self.number(number));
        let offset = self.sum([(1, value), (-1, first)])?;
        let is_inside = self.within(value, low, high);
        if step == ExprId::ONE {
            return Ok((offset, is_inside));
        }

        let remainder = self.binary(BinaryOp::Modulo, offset, step)?;
        let is_on_a_step = self.equal(remainder, ExprId::ZERO);
        let index = self.binary(BinaryOp::Divide, offset, step)?;
        Ok((index, self.and([is_inside, is_on_a_step])))
    }

    /// `items[index]`, of which there is at least one.
    pub fn element(&mut self, index: ExprId, items: Vec<ExprId>) -> ExprId {
        if let Some(index) = self.constant(index) {
            return item_at(&items, index);
        }
        let each = items.iter().map(|&item| self.bounds(item));
        let bounds = each.reduce(Bounds::union).expect("there is an item");
        let items = items.into();
        self.intern(Node::Element { index, items }, bounds)
    }

    /// Where `value` is among `items`, of which there is at least one.
    pub fn index_of(&mut self, value: ExprId, items: Vec<ExprId>) -> ExprId {
        let bounds = Bounds::indexes(items.len());
        let items = items.into();
        self.intern(Node::IndexOf { value, items }, bounds)
    }

    pub fn distinct(&mut self, items: Vec<ExprId>) -> ExprId {
        if has_repeat(items.clone()) {
            return ExprId::FALSE;
        }
        // Constants that are different nodes have different values.
        let are_constant = items.iter().all(|&item| self.constant(item).is_some());
        if are_constant || items.len() < 2 {
            return ExprId::TRUE;
        }
        if let [left, right] = items[..] {
            let same = self.equal(left, right);
            return self.not(same);
        }
        self.intern(Node::Distinct(items.into()), Bounds::TRUTH)
    }
}
