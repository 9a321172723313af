//! Every operation that is not a sum, by interval arithmetic: forwards to the result, and backwards by cutting from
//! each end of an operand the longest stretch that cannot give the result.

use super::Int;
use crate::model::{BinaryOp, Bounds, Comparison, UnaryOp};
use crate::search::engine::{Conflict, Lit, Propagator, Store, Var};

#[derive(Clone, Copy)]
pub enum Operation {
    Unary(UnaryOp),
    Binary(BinaryOp),
}

impl Operation {
    pub fn apply(self, [left, right]: [i64; 2]) -> i64 {
        match self {
            Self::Unary(op) => op.apply(left),
            Self::Binary(op) => op.apply(left, right),
        }
    }

    /// Bounds on the result, which are exact when the operands are.
    fn bounds(self, [left, right]: [Bounds; 2]) -> Bounds {
        let apply = |value| self.apply([value, right.low]);
        let bounds = match self {
            _ if left.size() == 1 && right.size() == 1 => Ok(Bounds::exactly(apply(left.low))),
            Self::Unary(UnaryOp::IsPrime) if left.high < 2 => Ok(Bounds::exactly(0)),
            Self::Unary(UnaryOp::IsSquare)
                if left
                    .high
                    .checked_isqrt()
                    .is_none_or(|root| root * root < left.low) =>
            {
                Ok(Bounds::exactly(0))
            }
            Self::Binary(BinaryOp::Modulo)
                if right.size() == 1
                    && left.size() <= right.low.unsigned_abs().into()
                    && apply(left.low) < apply(left.high) =>
            {
                Ok(Bounds {
                    low: apply(left.low),
                    high: apply(left.high),
                })
            }
            Self::Unary(op) => left.unary(op),
            Self::Binary(op) => left.binary(op, right),
        };
        bounds.unwrap_or(Bounds {
            low: i64::MIN,
            high: i64::MAX,
        })
    }
}

/// `result = operation(operands)`. A unary operation has its operand twice.
pub struct Arithmetic {
    pub operation: Operation,
    pub operands: [Int; 2],
    pub result: Int,
}

impl Arithmetic {
    /// Cuts one end of one operand.
    fn shave(&self, side: usize, upward: bool, store: &mut Store) -> Result<(), Conflict> {
        let (operand, other) = (self.operands[side], self.operands[1 - side]);
        let [own, others, result] = [operand, other, self.result].map(|int| int.bounds(store));
        let stretch = |length: u64| match upward {
            true => Bounds {
                high: own.low.wrapping_add_unsigned(length),
                ..own
            },
            false => Bounds {
                low: own.high.wrapping_sub_unsigned(length),
                ..own
            },
        };
        let outcome = |length: u64| {
            let mut operands = [if other == operand {
                stretch(length)
            } else {
                others
            }; 2];
            operands[side] = stretch(length);
            self.operation.bounds(operands)
        };
        let misses = |length| outcome(length).compare(Comparison::Equal, result) == Some(false);
        if !misses(0) {
            return Ok(());
        }
        let (mut length, mut step, mut growing) = (0, 1, true);
        while step > 0 {
            let fits = step <= own.high.abs_diff(own.low) - length && misses(length + step);
            length += if fits { step } else { 0 };
            growing &= fits;
            step = if growing {
                step.saturating_mul(2)
            } else {
                step / 2
            };
        }
        let ([from, to], outcome) = (operand.within(stretch(length)), outcome(length));
        let missed = match outcome.high < result.low {
            true => !self.result.at_most(outcome.high),
            false => !self.result.at_least(outcome.low),
        };
        let context = if other == operand {
            [Lit::TRUE; 2]
        } else {
            other.within(others)
        };
        let (reached, stays) = if upward { (from, to) } else { (to, from) };
        store.infer_from(!stays, [reached, missed, context[0], context[1]])
    }
}

impl Propagator for Arithmetic {
    fn vars(&self) -> Vec<Var> {
        vec![self.operands[0].var, self.operands[1].var, self.result.var]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let bounds = self.operands.map(|operand| operand.bounds(store));
        let causes = [0, 1].map(|side| self.operands[side].within(bounds[side]));
        for lit in self.result.within(self.operation.bounds(bounds)) {
            store.infer_from(lit, causes.into_iter().flatten())?;
        }
        for side in (0..2).filter(|&side| bounds[side].size() > 1) {
            self.shave(side, true, store)?;
            self.shave(side, false, store)?;
        }
        Ok(())
    }
}
