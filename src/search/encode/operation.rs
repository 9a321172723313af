//! Arithmetic other than sums. Over bounds variables it is linearised where it can be, since
//! cutting planes see only through linear constraints.

use super::Encoder;
use super::linear_expr::LinearExpr;
use crate::control::Stop;
use crate::model::{BinaryOp, Bounds, ExprId, UnaryOp};
use crate::search::engine::Lit;
use crate::search::propagators::{ArithmeticPropagator, IntView, Operation};

impl Encoder<'_, '_> {
    /// Makes `result` the value of an operation. A unary one has its operand twice.
    pub(super) fn define_operation(
        &mut self,
        result: IntView,
        operation: Operation,
        exprs: [ExprId; 2],
    ) -> Result<(), Stop> {
        let operands = [self.number(exprs[0])?, self.number(exprs[1])?];
        let constraint = ArithmeticPropagator {
            operation,
            operands,
            result,
        };
        let is_encoded = if operands.iter().all(|operand| operand.var.is_bitset()) {
            self.try_table(&constraint)
        } else {
            self.try_linearising(&constraint, self.graph.bounds(exprs[0]))
        };
        if !is_encoded {
            self.engine.add_propagator(constraint);
        }
        Ok(())
    }

    /// Encodes a function of one small number as a table, and tells whether it is one.
    fn try_table(&mut self, constraint: &ArithmeticPropagator) -> bool {
        let [left, right] = constraint.operands;
        let result = constraint.result;
        let varying = if left.is_constant() { right } else { left };
        let is_unary = right == varying || right.is_constant();
        if !is_unary || !result.var.is_bitset() {
            return false;
        }
        let is_allowed = |[input, output]: [u64; 2]| {
            let values = constraint.operands.map(|operand| {
                let is_varying = operand == varying;
                operand.value_at(if is_varying { input } else { 0 })
            });
            constraint.operation.apply(values) == result.value_at(output)
        };
        self.relate_by_table(Lit::TRUE, [varying.var, result.var], is_allowed);
        true
    }

    /// Encodes an operation as linear constraints, and tells whether it could.
    fn try_linearising(&mut self, constraint: &ArithmeticPropagator, left_bounds: Bounds) -> bool {
        let [left, right] = constraint.operands;
        let result = constraint.result;
        let divisor = (right.is_constant() && right.offset > 0).then_some(right.offset);
        let plus = LinearExpr::of;
        let minus = |view| LinearExpr::of(view).negated();
        match (constraint.operation, divisor) {
            (Operation::Unary(UnaryOp::Abs), _) => {
                self.enforce_max(plus(result), plus(left), minus(left));
            }
            (Operation::Binary(BinaryOp::Max), _) => {
                self.enforce_max(plus(result), plus(left), plus(right));
            }
            (Operation::Binary(BinaryOp::Min), _) => {
                self.enforce_max(minus(result), minus(left), minus(right));
            }
            (Operation::Binary(BinaryOp::Divide), Some(divisor)) => {
                let remainder = self.new_number(Bounds::new(0, divisor - 1));
                self.enforce_division(left, divisor, result, remainder);
            }
            (Operation::Binary(BinaryOp::Modulo), Some(divisor)) => {
                let low = left_bounds.low.div_euclid(divisor);
                let high = left_bounds.high.div_euclid(divisor);
                let quotient = self.new_number(Bounds { low, high });
                self.enforce_division(left, divisor, quotient, result);
            }
            _ => return false,
        }
        true
    }

    /// Makes `result` the greater of two numbers.
    fn enforce_max(&mut self, result: LinearExpr, first: LinearExpr, second: LinearExpr) {
        let first_wins = self.engine.add_flag();
        self.enforce_at_most_zero(first_wins, second.minus(&first));
        self.enforce_negative(!first_wins, first.minus(&second));
        for (wins, option) in [(first_wins, first), (!first_wins, second)] {
            self.enforce_at_most_zero(Lit::TRUE, option.minus(&result));
            self.enforce_at_most_zero(wins, result.minus(&option));
        }
    }

    /// `dividend = divisor * quotient + remainder`.
    fn enforce_division(
        &mut self,
        dividend: IntView,
        divisor: i64,
        quotient: IntView,
        remainder: IntView,
    ) {
        let excess = LinearExpr::difference(remainder, dividend).plus(divisor.into(), quotient);
        self.enforce_zero(Lit::TRUE, excess);
    }
}
