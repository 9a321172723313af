//! Arithmetic other than sums. Over bounds variables it is linearised where it can be, since
//! cutting planes see only through linear constraints.

use super::Encoder;
use super::linear_expr::LinearExpr;
use crate::control::Stop;
use crate::model::{BinaryOp, Bounds, ExprId, Node, UnaryOp};
use crate::search::engine::Lit;
use crate::search::propagators::{
    ArithmeticPropagator, IntView, Operation, PowerPropagator, ProductPropagator,
};

impl Encoder<'_, '_> {
    /// The value of an operation, which has these bounds. A unary one has its operand twice.
    pub(super) fn define_operation(
        &mut self,
        operation: Operation,
        exprs: [ExprId; 2],
        bounds: Bounds,
    ) -> Result<IntView, Stop> {
        if let Operation::Binary(BinaryOp::Multiply) = operation
            && let Some(result) = self.try_scaled_square(exprs)?
        {
            return Ok(result);
        }
        let operands = [self.number(exprs[0])?, self.number(exprs[1])?];
        let [left, right] = operands;
        if !left.var.is_bitset() && right.is_constant() && right.offset > 0 {
            match operation {
                Operation::Binary(BinaryOp::Divide) => {
                    return Ok(self.divide(left, right.offset)[0]);
                }
                Operation::Binary(BinaryOp::Modulo) => {
                    return Ok(self.divide(left, right.offset)[1]);
                }
                _ => {}
            }
        }
        Ok(self.apply(operation, operands, bounds))
    }

    fn apply(&mut self, operation: Operation, operands: [IntView; 2], bounds: Bounds) -> IntView {
        let known = operation.bounds(operands.map(|operand| self.root_bounds(operand)));
        let result = self.new_number(Bounds::new(
            bounds.low.max(known.low),
            bounds.high.min(known.high),
        ));
        let constraint = ArithmeticPropagator {
            operation,
            operands,
            result,
        };
        let is_encoded = if operands.iter().all(|operand| operand.var.is_bitset()) {
            self.try_table(&constraint)
        } else {
            self.try_linearising(&constraint)
        };
        if !is_encoded && !self.try_product(&constraint) {
            self.engine.add_propagator(constraint);
        }
        result
    }

    /// `2 * x * x`, which is read as `(2 * x) * x`, as a multiple of the square.
    fn try_scaled_square(&mut self, [left, right]: [ExprId; 2]) -> Result<Option<IntView>, Stop> {
        let Node::Sum { terms, constant: 0 } = &self.graph[left] else {
            return Ok(None);
        };
        let &[(factor, base)] = &terms[..] else {
            return Ok(None);
        };
        let bounds = self.graph.bounds(base);
        let square_bounds = bounds.binary(BinaryOp::Multiply, bounds);
        let Some(square_bounds) = square_bounds.ok().filter(|_| base == right) else {
            return Ok(None);
        };
        let base = self.number(base)?;
        let square = self.apply(
            Operation::Binary(BinaryOp::Multiply),
            [base; 2],
            square_bounds,
        );
        let multiple = LinearExpr::default().plus(factor.into(), square);
        Ok(Some(self.number_equal_to(multiple)))
    }

    /// Encodes a product or a power of numbers that are not negative, and tells whether it is one.
    fn try_product(&mut self, constraint: &ArithmeticPropagator) -> bool {
        let (factors @ [base, right], result) = (constraint.operands, constraint.result);
        if factors.iter().any(|&it| self.root_bounds(it).low < 0) {
            return false;
        }
        let exponent = match constraint.operation {
            Operation::Binary(BinaryOp::Multiply) if base != right => {
                self.engine
                    .add_propagator(ProductPropagator { factors, result });
                return true;
            }
            Operation::Binary(BinaryOp::Multiply) => 2,
            Operation::Binary(BinaryOp::Power) if right.is_constant() => right.offset,
            _ => return false,
        };
        let is_power = (2..64).contains(&exponent);
        if is_power {
            let exponent = exponent as u32;
            self.engine.add_propagator(PowerPropagator {
                base,
                exponent,
                result,
            });
        }
        is_power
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
    fn try_linearising(&mut self, constraint: &ArithmeticPropagator) -> bool {
        let [left, right] = constraint.operands;
        let result = constraint.result;
        let plus = LinearExpr::of;
        let minus = |view| LinearExpr::of(view).negated();
        match constraint.operation {
            Operation::Unary(UnaryOp::Abs) => {
                self.enforce_max(plus(result), plus(left), minus(left));
            }
            Operation::Binary(BinaryOp::Max) => {
                self.enforce_max(plus(result), plus(left), plus(right));
            }
            Operation::Binary(BinaryOp::Min) => {
                self.enforce_max(minus(result), minus(left), minus(right));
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

    /// The quotient and the remainder, which `/` and `mod` share.
    fn divide(&mut self, dividend: IntView, divisor: i64) -> [IntView; 2] {
        if let Some(&parts) = self.cache.divisions.get(&(dividend, divisor)) {
            return parts;
        }
        let Bounds { low, high } = self.root_bounds(dividend);
        let quotients = Bounds::new(low.div_euclid(divisor), high.div_euclid(divisor));
        let parts = [quotients, Bounds::new(0, divisor - 1)].map(|it| self.new_number(it));
        let excess = LinearExpr::difference(parts[1], dividend).plus(divisor.into(), parts[0]);
        self.enforce_zero(Lit::TRUE, excess);
        self.cache.divisions.insert((dividend, divisor), parts);
        parts
    }
}
