//! Arithmetic other than sums. Over wide ranges it is put as sums where it can be, since cuts work only on those.

use super::Compiler;
use super::linear::Form;
use crate::control::Stop;
use crate::model::{BinaryOp, Bounds, ExprId, UnaryOp};
use crate::search::engine::{Lit, Var};
use crate::search::propagators::{Arithmetic, Int, Operation};

impl Compiler<'_, '_> {
    /// Makes `result` the value of an operation. A unary one has its operand twice.
    pub(super) fn define_operation(
        &mut self,
        result: Int,
        operation: Operation,
        exprs: [ExprId; 2],
    ) -> Result<(), Stop> {
        let operands @ [left, right] = [self.number(exprs[0])?, self.number(exprs[1])?];
        let is_wide = !left.var.is_narrow() || !right.var.is_narrow();
        let divisor = (right.var == Var::ZERO && right.offset > 0).then_some(right.offset);
        let varying = if left.var == Var::ZERO { right } else { left };
        let is_function = operands
            .iter()
            .all(|&int| int == varying || int.var == Var::ZERO);
        match (operation, divisor) {
            _ if !is_wide && is_function && result.var.is_narrow() => {
                self.relate(
                    Lit::TRUE,
                    [varying.var, result.var],
                    false,
                    |[raised, value]| {
                        let values = operands
                            .map(|int| int.offset + if int == varying { raised as i64 } else { 0 });
                        operation.apply(values) == result.offset + value as i64
                    },
                );
            }
            (Operation::Unary(UnaryOp::Abs), _) if is_wide => {
                self.greater((1, result), [(1, left), (-1, left)])
            }
            (Operation::Binary(BinaryOp::Max), _) if is_wide => {
                self.greater((1, result), [(1, left), (1, right)])
            }
            (Operation::Binary(BinaryOp::Min), _) if is_wide => {
                self.greater((-1, result), [(-1, left), (-1, right)])
            }
            (Operation::Binary(BinaryOp::Divide), Some(divisor)) if is_wide => {
                let remainder = self.fresh(Bounds {
                    low: 0,
                    high: divisor - 1,
                });
                self.divide(left, divisor, result, remainder);
            }
            (Operation::Binary(BinaryOp::Modulo), Some(divisor)) if is_wide => {
                let Bounds { low, high } = self.graph.bounds(exprs[0]);
                let quotient = self.fresh(Bounds {
                    low: low.div_euclid(divisor),
                    high: high.div_euclid(divisor),
                });
                self.divide(left, divisor, quotient, result);
            }
            _ => self.engine.add_propagator(Arithmetic {
                operation,
                operands,
                result,
            }),
        }
        Ok(())
    }

    /// Makes `result` the greater of two numbers. Each comes with a sign to multiply it by.
    fn greater(&mut self, result: (i128, Int), [first, second]: [(i128, Int); 2]) {
        let less = |(sign, int), (other_sign, other): (i128, Int)| {
            Form::default().plus(sign, int).plus(-other_sign, other)
        };
        let first_wins = self.fresh_flag();
        self.at_most_zero(first_wins, less(second, first));
        self.at_most_zero(!first_wins, less(first, second).shifted(1));
        for (wins, option) in [(first_wins, first), (!first_wins, second)] {
            self.at_most_zero(Lit::TRUE, less(option, result));
            self.at_most_zero(wins, less(result, option));
        }
    }

    fn divide(&mut self, dividend: Int, divisor: i64, quotient: Int, remainder: Int) {
        self.zero(
            Lit::TRUE,
            Form::difference(remainder, dividend).plus(divisor.into(), quotient),
        );
    }
}
