//! Bounds propagation for every operation that is not a sum, by interval arithmetic.
//!
//! Forwards, it bounds the result. Backwards, it shaves from each end of an operand the longest
//! stretch that cannot give the result.

use super::IntView;
use crate::model::{BinaryOp, Bounds, Comparison, UnaryOp};
use crate::search::engine::{Conflict, IntVar, Lit, Propagator, Store};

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
    pub fn bounds(self, [left, right]: [Bounds; 2]) -> Bounds {
        if left.is_exact() && right.is_exact() {
            return Bounds::exactly(self.apply([left.low, right.low]));
        }
        let bounds = match self {
            Self::Unary(UnaryOp::IsPrime) if left.high < 2 => Ok(Bounds::FALSE),
            Self::Unary(UnaryOp::IsSquare) if !has_square(left) => Ok(Bounds::FALSE),
            Self::Binary(BinaryOp::Modulo) if let Some(run) = remainder_run(left, right) => Ok(run),
            Self::Unary(op) => left.unary(op),
            Self::Binary(op) => left.binary(op, right),
        };
        bounds.unwrap_or(Bounds::new(i64::MIN, i64::MAX))
    }
}

fn has_square(bounds: Bounds) -> bool {
    let root = bounds.high.checked_isqrt();
    root.is_some_and(|root| root * root >= bounds.low)
}

/// The remainders, if the divisor is known and they rise along the dividends without wrapping.
fn remainder_run(dividends: Bounds, divisor: Bounds) -> Option<Bounds> {
    let divisor = divisor.value()?;
    if dividends.size() > divisor.unsigned_abs().into() {
        return None;
    }
    let low = BinaryOp::Modulo.apply(dividends.low, divisor);
    let high = BinaryOp::Modulo.apply(dividends.high, divisor);
    (low < high).then_some(Bounds { low, high })
}

#[derive(Clone, Copy)]
enum IntervalEnd {
    Low,
    High,
}

impl IntervalEnd {
    /// The values of the bounds that are at most so many steps from this end.
    fn stretch(self, Bounds { low, high }: Bounds, steps: u64) -> Bounds {
        match self {
            Self::Low => Bounds::new(low, low.wrapping_add_unsigned(steps)),
            Self::High => Bounds::new(high.wrapping_sub_unsigned(steps), high),
        }
    }
}

/// `result = operation(operands)`. A unary operation has its operand twice.
pub struct ArithmeticPropagator {
    pub operation: Operation,
    pub operands: [IntView; 2],
    pub result: IntView,
}

impl ArithmeticPropagator {
    /// Prunes the values at one end of one operand that cannot give the result.
    fn shave(&self, side: usize, end: IntervalEnd, store: &mut Store) -> Result<(), Conflict> {
        let operand = self.operands[side];
        let other = self.operands[1 - side];
        let [bounds, other_bounds, result] =
            [operand, other, self.result].map(|view| view.bounds(store));
        let image_of = |stretch: Bounds| {
            let mut operands = [stretch; 2];
            if other != operand {
                operands[1 - side] = other_bounds;
            }
            self.operation.bounds(operands)
        };
        let misses_result = |steps: u64| {
            let image = image_of(end.stretch(bounds, steps));
            image.compare(Comparison::Equal, result) == Some(false)
        };
        if !misses_result(0) {
            return Ok(());
        }

        let steps = gallop(bounds.high.abs_diff(bounds.low), misses_result);
        let stretch = end.stretch(bounds, steps);
        let result_is_outside = self.result_outside(image_of(stretch), result);
        let [other_low, other_high] = if other == operand {
            [Lit::TRUE; 2]
        } else {
            other.within(other_bounds)
        };
        let [from, to] = operand.within(stretch);
        let (outer, inner) = match end {
            IntervalEnd::Low => (from, to),
            IntervalEnd::High => (to, from),
        };
        store.infer_from(!inner, [outer, result_is_outside, other_low, other_high])
    }

    /// The weakest literal that keeps the result, whose bounds these are, out of an image.
    fn result_outside(&self, image: Bounds, result: Bounds) -> Lit {
        if image.high < result.low {
            !self.result.at_most(image.high)
        } else {
            !self.result.at_least(image.low)
        }
    }
}

/// Exponential search for the greatest number up to `most` that passes a test, as 0 does.
fn gallop(most: u64, passes: impl Fn(u64) -> bool) -> u64 {
    let mut found = 0;
    let mut step = 1;
    let mut is_growing = true;
    while step > 0 {
        if step <= most - found && passes(found + step) {
            found += step;
        } else {
            is_growing = false;
        }
        step = if is_growing {
            step.saturating_mul(2)
        } else {
            step / 2
        };
    }
    found
}

impl Propagator for ArithmeticPropagator {
    fn vars(&self) -> Vec<IntVar> {
        vec![self.operands[0].var, self.operands[1].var, self.result.var]
    }

    fn cost(&self) -> usize {
        64
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let bounds = self.operands.map(|operand| operand.bounds(store));
        let causes = [0, 1].map(|side| self.operands[side].within(bounds[side]));
        for lit in self.result.within(self.operation.bounds(bounds)) {
            store.infer_from(lit, causes.into_iter().flatten())?;
        }

        for side in (0..2).filter(|&side| !bounds[side].is_exact()) {
            self.shave(side, IntervalEnd::Low, store)?;
            self.shave(side, IntervalEnd::High, store)?;
        }
        Ok(())
    }
}
