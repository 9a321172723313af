//! Numbers. Each is a view of a variable, which propagation fixes once the unknowns are fixed.

use super::scope::TableScope;
use super::{Encoder, NODE_COST};
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Node};
use crate::search::engine::{IntVar, Lit};
use crate::search::propagators::{IntView, Operation};

/// The most entries in the table of a function of two numbers, each of which every run may read.
const MAX_FUNCTION_ENTRIES: u128 = 1024;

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
        match self.table_scope(expr) {
            Some(scope) if scope.is_unary() && bounds.size() <= IntVar::BITSET_SIZE.into() => {
                let (var, values) = self.tabulate(expr, scope)?;
                Ok(self.function_of(var, &values.collect::<Vec<_>>(), bounds))
            }
            Some(scope) if self.suits_function(node, scope) => self.tabulate_function(expr, scope),
            _ => self.define(node, bounds),
        }
    }

    /// Whether a number is better looked up than worked out. Unit sums and gaps are not, since they
    /// are propagated a whole domain at a time.
    fn suits_function(&self, node: &Node, scope: TableScope) -> bool {
        let sizes = scope
            .leaves()
            .iter()
            .map(|&leaf| self.graph.bounds(leaf).size());
        let is_unit_sum = matches!(node, Node::Sum { terms, .. } if terms.iter().all(|it| it.0.unsigned_abs() == 1));
        let is_quicker_otherwise = is_unit_sum || scope.depends_only_on_gap();
        scope.is_unary()
            || (!is_quicker_otherwise && sizes.product::<u128>() <= MAX_FUNCTION_ENTRIES)
    }

    /// A new variable that is the value of a node with these bounds.
    fn define(&mut self, node: &Node, bounds: Bounds) -> Result<IntView, Stop> {
        match node {
            &Node::Placed { meaning, .. } => self.number(meaning),
            Node::Sum { terms, constant } => self.define_sum(terms, *constant),
            &Node::Unary(op, operand) => {
                self.define_operation(Operation::Unary(op), [operand; 2], bounds)
            }
            &Node::Binary(op, left, right) => {
                self.define_operation(Operation::Binary(op), [left, right], bounds)
            }
            &Node::If {
                condition,
                then,
                otherwise,
            } => self.define_if(condition, [then, otherwise], bounds),
            Node::Element { index, items } => self.define_element(*index, items, bounds),
            Node::IndexOf { value, items } => self.define_index_of(*value, items),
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

    /// `values[var]`, which lies within these bounds, for a bitset variable and result.
    fn function_of(&mut self, var: IntVar, values: &[i64], bounds: Bounds) -> IntView {
        if values.iter().copied().eq(bounds.low..=bounds.high) {
            return IntView::of(var).shifted(bounds.low);
        }

        let result = self.new_number(bounds);
        let is_allowed =
            |[index, value]: [u64; 2]| values[index as usize] == result.value_at(value);
        self.relate_by_table(Lit::TRUE, [var, result.var], is_allowed);
        result
    }
}
