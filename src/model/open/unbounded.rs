//! Interval arithmetic with infinite ends.
//!
//! A low end of `i64::MIN` is minus infinity, and a high end of `i64::MAX` is infinity. An end that
//! would overflow is rounded outwards, so that a result always contains the true one.

use crate::model::{BinaryOp, Bounds, ExprId, Node, UnaryOp};

pub const ANYTHING: Bounds = Bounds::new(i64::MIN, i64::MAX);

/// The numbers from `low` on.
pub fn from(low: i64) -> Bounds {
    between(low, i64::MAX)
}

pub fn exactly(value: i64) -> Bounds {
    between(value, value)
}

/// The interval of a node that takes its value from its operands, unless it might be anything.
#[inline]
pub fn interval(node: &Node, of: impl Fn(ExprId) -> Bounds) -> Option<Bounds> {
    let truth = |is_sure: bool, is_possible: bool| Bounds::new(is_sure.into(), is_possible.into());
    let is_true = |item: &ExprId| of(*item) == Bounds::TRUE;
    let may_be_true = |item: &ExprId| of(*item) != Bounds::FALSE;

    Some(match node {
        Node::Const(value) => exactly(*value),
        Node::Not(inner) => truth(!may_be_true(inner), !is_true(inner)),
        Node::And(items) => truth(items.iter().all(is_true), items.iter().all(may_be_true)),
        Node::Or(items) => truth(items.iter().any(is_true), items.iter().any(may_be_true)),
        &Node::Compare(comparison, left, right) => match of(left).compare(comparison, of(right)) {
            Some(holds) => truth(holds, holds),
            None => Bounds::TRUTH,
        },
        &Node::If {
            condition,
            then,
            otherwise,
        } => match of(condition) {
            Bounds::TRUE => of(then),
            Bounds::FALSE => of(otherwise),
            _ => of(then).union(of(otherwise)),
        },
        Node::Sum { terms, constant } => {
            let add = |total, &(factor, term): &(i64, ExprId)| match factor {
                1 => sum(total, of(term)),
                _ => sum(total, product(exactly(factor), of(term))),
            };
            terms.iter().fold(exactly(*constant), add)
        }
        &Node::Unary(UnaryOp::Abs, operand) => size(of(operand)),
        &Node::Binary(op, left, right) => binary(op, of(left), of(right))?,
        &Node::Placed { meaning, .. } => of(meaning),
        _ => {
            let mut are_exact = true;
            node.for_each_operand(|operand| are_exact &= of(operand).is_exact());
            are_exact.then(|| exactly(node.evaluate(|operand| of(operand).low)))?
        }
    })
}

fn binary(op: BinaryOp, left: Bounds, right: Bounds) -> Option<Bounds> {
    Some(match (op, left.value(), right.value()) {
        (_, Some(left), Some(right)) => {
            let result = op.exact(left.into(), right.into());
            exactly(result.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
        }
        (BinaryOp::Multiply, ..) => product(left, right),
        (BinaryOp::Min, ..) => Bounds::new(left.low.min(right.low), left.high.min(right.high)),
        (BinaryOp::Max, ..) => Bounds::new(left.low.max(right.low), left.high.max(right.high)),
        (BinaryOp::Power, _, Some(exponent @ 0..)) => power(left, exponent),
        _ => return None,
    })
}

/// Neither end is infinite in the wrong direction, so an interval with one value is finite.
#[inline]
pub fn between(low: i64, high: i64) -> Bounds {
    Bounds::new(low.min(i64::MAX - 1), high.max(i64::MIN + 1))
}

#[inline]
fn sum(left: Bounds, right: Bounds) -> Bounds {
    let add = |one: i64, other: i64, infinite: i64| {
        if one == infinite || other == infinite {
            infinite
        } else {
            one.saturating_add(other)
        }
    };
    between(
        add(left.low, right.low, i64::MIN),
        add(left.high, right.high, i64::MAX),
    )
}

fn product(left: Bounds, right: Bounds) -> Bounds {
    let is_infinite = |end: i64| end == i64::MIN || end == i64::MAX;
    let times = |one: i64, other: i64| match one.signum() * other.signum() {
        -1 if is_infinite(one) || is_infinite(other) => i64::MIN,
        1 if is_infinite(one) || is_infinite(other) => i64::MAX,
        _ => one.saturating_mul(other),
    };
    let [a, b] = [left.low, left.high].map(|end| times(end, right.low));
    let [c, d] = [left.low, left.high].map(|end| times(end, right.high));
    between(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
}

fn size(value: Bounds) -> Bounds {
    let negated = product(exactly(-1), value);
    between(
        value.low.max(negated.low).max(0),
        value.high.max(negated.high),
    )
}

fn power(base: Bounds, exponent: i64) -> Bounds {
    let base = if exponent % 2 == 0 { size(base) } else { base };
    // Past 64, all but 0, 1 and -1 have overflowed.
    let factors = exponent.min(64 + exponent % 2);
    (0..factors).fold(exactly(1), |so_far, _| product(so_far, base))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENDS: [i64; 9] = [i64::MIN, -1 << 62, -3, -1, 0, 1, 2, 1 << 62, i64::MAX];

    /// Each interval between those ends, with some of its values. They may pass 64 bits.
    fn samples() -> Vec<(Bounds, i128)> {
        let value = |end: i64| match end {
            i64::MIN | i64::MAX => i128::from(end) * 5 / 4,
            _ => end.into(),
        };
        let mut samples = Vec::new();
        for (first, &low) in ENDS.iter().enumerate() {
            for (last, &high) in ENDS.iter().enumerate().skip(first) {
                let inside = ENDS[first..=last].iter();
                samples.extend(inside.map(|&end| (between(low, high), value(end))));
            }
        }
        samples
    }

    fn holds(interval: Bounds, value: i128) -> bool {
        (interval.low == i64::MIN || value >= interval.low.into())
            && (interval.high == i64::MAX || value <= interval.high.into())
    }

    #[test]
    fn every_result_lies_within_the_interval() {
        use BinaryOp::*;
        let samples = samples();
        for &(left, a) in &samples {
            assert!(holds(size(left), a.abs()), "{left:?}");
            for exponent in [0, 1, 2, 3, 70, 71] {
                assert!(
                    holds(power(left, exponent), Power.exact(a, exponent.into())),
                    "{left:?}"
                );
            }
            for &(right, b) in &samples {
                assert!(holds(sum(left, right), a + b), "{left:?} {right:?}");
                for op in [Multiply, Min, Max, Divide, Modulo] {
                    let result = binary(op, left, right).unwrap_or(ANYTHING);
                    assert!(holds(result, op.exact(a, b)), "{left:?} {op:?} {right:?}");
                }
            }
        }
    }
}
