//! The value of an expression in all worlds at once.

use std::mem;

use super::bdd::Bdd;
use super::bit_vector::{BitVector, width_for};
use super::state::{CareSet, SymbolicModel};
use crate::control::Stop;
use crate::model::{BinaryOp, CounterId, ExprId, MemoryId, Node, UnaryOp, VarId};

impl SymbolicModel<'_> {
    pub fn value(&mut self, expr: ExprId, care: &CareSet) -> Result<BitVector, Stop> {
        // Only knowledge gains by a care set, and the rest is cached best without one.
        let care = match care {
            CareSet::Only(set) if self.model.graph.needs_story(expr) && !set.is_full() => care,
            _ => &CareSet::All,
        };
        let key = (expr, care.clone());
        if let Some(value) = self.cache_for(&[expr]).values.get(&key) {
            return Ok(value.clone());
        }

        let value = self.work_out(expr, care)?;
        self.cache_for(&[expr]).values.insert(key, value.clone());
        Ok(value)
    }

    pub fn values(&mut self, exprs: &[ExprId], care: &CareSet) -> Result<Vec<BitVector>, Stop> {
        exprs.iter().map(|&expr| self.value(expr, care)).collect()
    }

    /// The worlds in which a truth value is true.
    pub fn truth(&mut self, expr: ExprId, care: &CareSet) -> Result<Bdd, Stop> {
        Ok(self.value(expr, care)?.truth())
    }

    fn work_out(&mut self, expr: ExprId, care: &CareSet) -> Result<BitVector, Stop> {
        let graph = &self.model.graph;
        let bounds = graph.bounds(expr);
        let width = width_for(bounds);

        match &graph[expr] {
            Node::Const(value) => Ok(self.bdds.number(*value)),
            Node::Var(var) => {
                let offset = self.offset(*var)?;
                self.bdds.sum(vec![(1, offset)], bounds.low, width)
            }
            Node::Placed { meaning, .. } => self.value(*meaning, care),
            &Node::If {
                condition,
                then,
                otherwise,
            } => self.if_else(condition, then, otherwise, care),
            Node::Sum { terms, constant } => self.sum(terms, *constant, width, care),
            Node::Unary(op, operand) => self.unary(*op, *operand, width, care),
            Node::Binary(op, left, right) => self.binary(*op, [*left, *right], width, care),
            Node::Element { index, items } => self.element(*index, items, care),
            Node::IndexOf { value, items } => self.index_of(*value, items, care),
            Node::Initially(inner) => self.initially(*inner, care),
            Node::Remembered(memory) => Ok(self.remembered(*memory, bounds.low)),
            Node::Passes(counter) => Ok(self.passes(*counter)),
            node @ (Node::Not(_)
            | Node::And(_)
            | Node::Or(_)
            | Node::Compare(..)
            | Node::Distinct(_)
            | Node::Pattern(..)
            | Node::Knows { .. }
            | Node::Common { .. }) => {
                let truth = self.work_out_formula(node, care)?;
                Ok(self.bdds.unsigned(vec![truth]))
            }
        }
    }

    /// The bits of a variable's [offset](Self::offset), lowest first.
    pub fn bits_of(&self, var: VarId) -> Result<Vec<Bdd>, Stop> {
        let bits = &self.encoding.bits[var];
        bits.iter().map(|&bit| self.bdds.var(bit)).collect()
    }

    /// How far a variable is above its lowest value.
    fn offset(&self, var: VarId) -> Result<BitVector, Stop> {
        Ok(self.bdds.unsigned(self.bits_of(var)?))
    }

    /// Where a variable's bits spell one of its values.
    pub fn within_bounds(&self, var: VarId) -> Result<Bdd, Stop> {
        let greatest = self.model.vars[var].bounds.size() - 1;
        let places = 0..self.encoding.bits[var].len();
        let bits = places.map(|place| self.bdds.constant(greatest >> place & 1 == 1));
        let greatest = self.bdds.unsigned(bits.collect());

        let is_beyond = self.bdds.less(&greatest, &self.offset(var)?)?;
        Ok(is_beyond.not())
    }

    fn if_else(
        &mut self,
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
        care: &CareSet,
    ) -> Result<BitVector, Stop> {
        let condition = self.truth(condition, care)?;
        let then = self.value(then, care)?;
        let otherwise = self.value(otherwise, care)?;
        self.bdds.select(&condition, &then, &otherwise)
    }

    fn sum(
        &mut self,
        terms: &[(i64, ExprId)],
        constant: i64,
        width: usize,
        care: &CareSet,
    ) -> Result<BitVector, Stop> {
        let mut values = Vec::new();
        for &(factor, term) in terms {
            values.push((factor, self.value(term, care)?));
        }
        self.bdds.sum(values, constant, width)
    }

    fn unary(
        &mut self,
        op: UnaryOp,
        operand: ExprId,
        width: usize,
        care: &CareSet,
    ) -> Result<BitVector, Stop> {
        let value = self.value(operand, care)?;
        match op {
            UnaryOp::Abs => {
                let negated = self.bdds.sum(vec![(-1, value.clone())], 0, width)?;
                self.bdds.select(value.sign(), &negated, &value)
            }
            UnaryOp::IsPrime | UnaryOp::IsSquare => {
                self.bdds.tabulate(&[value], &|case| op.apply(case[0]))
            }
        }
    }

    fn binary(
        &mut self,
        op: BinaryOp,
        operands: [ExprId; 2],
        width: usize,
        care: &CareSet,
    ) -> Result<BitVector, Stop> {
        if op == BinaryOp::Modulo
            && let Some(remainder) = self.remainder_of_sum(operands, care)?
        {
            return Ok(remainder);
        }

        let left = self.value(operands[0], care)?;
        let right = self.value(operands[1], care)?;
        let is_right_positive = self.model.graph.bounds(operands[1]).low > 0;
        let bdds = &self.bdds;
        match op {
            BinaryOp::Multiply => bdds.product(&left, &right, width),
            BinaryOp::Min => bdds.select(&bdds.less(&left, &right)?, &left, &right),
            BinaryOp::Max => bdds.select(&bdds.less(&left, &right)?, &right, &left),
            BinaryOp::Divide if is_right_positive => Ok(bdds.divide(&left, &right)?.quotient),
            BinaryOp::Modulo if is_right_positive => Ok(bdds.divide(&left, &right)?.remainder),
            _ => bdds.tabulate(&[left, right], &|case| op.apply(case[0], case[1])),
        }
    }

    fn element(
        &mut self,
        index: ExprId,
        items: &[ExprId],
        care: &CareSet,
    ) -> Result<BitVector, Stop> {
        let index = self.value(index, care)?;
        let items = self.values(items, care)?;
        self.look_up(&index, &self.indexes(items.len()), &items)
    }

    fn index_of(
        &mut self,
        value: ExprId,
        items: &[ExprId],
        care: &CareSet,
    ) -> Result<BitVector, Stop> {
        let value = self.value(value, care)?;
        let items = self.values(items, care)?;
        self.look_up(&value, &items, &self.indexes(items.len()))
    }

    fn indexes(&self, count: usize) -> Vec<BitVector> {
        let indexes = 0..count as i64;
        indexes.map(|index| self.bdds.number(index)).collect()
    }

    /// The result beside the first of `keys` that equals `wanted`; the first result if none does.
    fn look_up(
        &self,
        wanted: &BitVector,
        keys: &[BitVector],
        results: &[BitVector],
    ) -> Result<BitVector, Stop> {
        let mut found = results[0].clone();
        for (key, result) in keys.iter().zip(results).rev() {
            let is_match = self.bdds.equal(wanted, key)?;
            found = self.bdds.select(&is_match, result, &found)?;
        }
        Ok(found)
    }

    fn remembered(&self, memory: MemoryId, if_unset: i64) -> BitVector {
        match self.now.memories.get(&memory) {
            Some(value) => value.clone(),
            None => self.bdds.number(if_unset),
        }
    }

    fn passes(&self, counter: CounterId) -> BitVector {
        let passes = self.now.counters.get(&counter).copied();
        self.bdds.number(passes.unwrap_or(0))
    }

    /// Goes back to the initial state for as long as it takes to evaluate `expr`.
    fn initially(&mut self, expr: ExprId, care: &CareSet) -> Result<BitVector, Stop> {
        let Some(initial) = self.initial.take() else {
            return self.value(expr, care);
        };
        let now = mem::replace(&mut self.now, initial);
        let value = self.value(expr, care);
        self.initial = Some(mem::replace(&mut self.now, now));
        value
    }
}
