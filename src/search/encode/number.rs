//! Numbers. Each is a view of a variable, which propagation fixes once the unknowns are fixed.

use super::{Encoder, NODE_COST};
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Node};
use crate::search::engine::{IntVar, Lit, bitset_of};
use crate::search::propagators::{IntView, Operation};

impl Encoder<'_, '_> {
    /// The value of any expression.
    pub fn number(&mut self, expr: ExprId) -> Result<IntView, Stop> {
        match self.graph[expr] {
            Node::Const(value) => Ok(IntView::constant(value)),
            Node::Var(var) => Ok(self.unknowns[var]),
            _ if let Some(&view) = self.cache.numbers.get(&expr) => Ok(view),
            _ => {
                self.engine.spend(NODE_COST)?;
                let view = self.encode_number(expr)?;
                self.cache.numbers.insert(expr, view);
                Ok(view)
            }
        }
    }

    pub fn numbers(&mut self, exprs: &[ExprId]) -> Result<Vec<IntView>, Stop> {
        exprs.iter().map(|&expr| self.number(expr)).collect()
    }

    fn encode_number(&mut self, expr: ExprId) -> Result<IntView, Stop> {
        let node = &self.graph[expr];
        let bounds = self.graph.bounds(expr);
        if self.is_logical(expr) {
            let lit = self.reify(expr)?;
            return Ok(self.indicator(lit));
        }
        if let Some((inner, gap)) = node.as_shift() {
            return Ok(self.number(inner)?.shifted(gap));
        }
        if let Some(scope) = self.table_scope(expr)
            && scope.is_unary()
        {
            let (var, values) = self.tabulate(expr, scope)?;
            return Ok(self.function_of(var, &values.collect::<Vec<_>>(), bounds));
        }
        if let &Node::Placed { meaning, .. } = node {
            return self.number(meaning);
        }
        let result = self.new_number(bounds);
        self.define(result, node)?;
        Ok(result)
    }

    /// Makes a new variable the value of a node.
    fn define(&mut self, result: IntView, node: &Node) -> Result<(), Stop> {
        match node {
            Node::Sum { terms, constant } => self.define_sum(result, terms, *constant),
            &Node::Unary(op, operand) => {
                self.define_operation(result, Operation::Unary(op), [operand; 2])
            }
            &Node::Binary(op, left, right) => {
                self.define_operation(result, Operation::Binary(op), [left, right])
            }
            &Node::If {
                condition,
                then,
                otherwise,
            } => self.define_if(result, condition, then, otherwise),
            Node::Element { index, items } => self.define_element(result, *index, items),
            Node::IndexOf { value, items } => self.define_index_of(result, *value, items),
            _ => unreachable!("{node:?} needs the story"),
        }
    }

    /// 1 where a literal holds, and 0 elsewhere.
    fn indicator(&mut self, lit: Lit) -> IntView {
        let says_boolean_is_one = self.initial_max(lit.var()) == 1 && lit.bits & 0b11 == 0b10;
        if says_boolean_is_one {
            return IntView::of(lit.var());
        }
        let flag = self.engine.add_flag();
        self.imply(flag, lit);
        self.imply(!flag, !lit);
        IntView::of(flag.var())
    }

    /// `values[var]`, which lies within these bounds, for a bitset variable.
    fn function_of(&mut self, var: IntVar, values: &[i64], bounds: Bounds) -> IntView {
        if values.iter().copied().eq(bounds.low..=bounds.high) {
            return IntView::of(var).shifted(bounds.low);
        }

        let result = self.new_number(bounds);
        if result.var.is_bitset() {
            let is_allowed =
                |[index, value]: [u64; 2]| values[index as usize] == result.value_at(value);
            self.relate_by_table(Lit::TRUE, [var, result.var], is_allowed);
            return result;
        }
        for &value in values {
            let at_least = bitset_of(values.iter().map(|&other| other >= value));
            let at_most = bitset_of(values.iter().map(|&other| other <= value));
            self.imply(var.among(at_least), result.at_least(value));
            self.imply(var.among(at_most), result.at_most(value));
        }
        result
    }
}
