//! Interval arithmetic: the least and the greatest value that an expression can have.

use super::{BinaryOp, Comparison, Overflow, UnaryOp};

/// The whole numbers from `low` to `high`, both included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub low: i64,
    pub high: i64,
}

impl Bounds {
    /// A truth value that may be either.
    pub const TRUTH: Self = Self { low: 0, high: 1 };
    pub const FALSE: Self = Self::exactly(0);
    pub const TRUE: Self = Self::exactly(1);

    pub const fn exactly(value: i64) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    /// The indexes of `count` things.
    pub fn indexes(count: usize) -> Self {
        Self {
            low: 0,
            high: count as i64 - 1,
        }
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// The one value within the bounds, if there is no other.
    pub fn value(self) -> Option<i64> {
        self.is_exact().then_some(self.low)
    }

    pub fn size(self) -> u128 {
        u128::from(self.high.abs_diff(self.low)) + 1
    }

    pub fn contains(self, value: i64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// The result of a comparison, if it is the same for all values within the bounds.
    pub fn compare(self, comparison: Comparison, other: Self) -> Option<bool> {
        let (always, never) = match comparison {
            Comparison::Equal => (
                self == other && self.low == self.high,
                self.high < other.low || other.high < self.low,
            ),
            Comparison::Less => (self.high < other.low, self.low >= other.high),
            Comparison::AtMost => (self.high <= other.low, self.low > other.high),
        };
        (always || never).then_some(always)
    }

    /// The bounds of `self + factor * other`.
    pub fn plus(self, factor: i64, other: Self) -> Result<Self, Overflow> {
        let scaled = other.ends().map(|end| end * i128::from(factor));
        Self::around(
            self.ends()
                .into_iter()
                .flat_map(|end| scaled.map(|term| end + term)),
        )
    }

    pub fn unary(self, op: UnaryOp) -> Result<Self, Overflow> {
        match op {
            UnaryOp::Abs => Self::around(self.turning_points().map(i128::abs)),
            UnaryOp::IsPrime | UnaryOp::IsSquare => Ok(Self::TRUTH),
        }
    }

    pub fn binary(self, op: BinaryOp, other: Self) -> Result<Self, Overflow> {
        let [low, high] = other.ends();
        match op {
            BinaryOp::Modulo if self.size() > 1 || other.size() > 1 => {
                Self::around([(low + 1).min(0), (high - 1).max(0)])
            }
            BinaryOp::Gcd if self.size() > 1 || other.size() > 1 => {
                Self::around(self.ends().into_iter().chain([low, high, 0]).map(i128::abs))
            }
            // The other operations take their extremes at the ends or around zero. The sign of a power alternates, so
            // the last exponent but one counts too.
            _ => {
                let rights = || other.turning_points().chain([low.max(high - 1)]);
                Self::around(
                    self.turning_points()
                        .flat_map(|left| rights().map(move |right| op.exact(left, right))),
                )
            }
        }
    }

    fn ends(self) -> [i128; 2] {
        [self.low.into(), self.high.into()]
    }

    fn turning_points(self) -> impl Iterator<Item = i128> {
        [self.low, self.high, -1, 0, 1]
            .into_iter()
            .filter(move |&point| self.contains(point))
            .map(i128::from)
    }

    fn around(values: impl IntoIterator<Item = i128>) -> Result<Self, Overflow> {
        let (low, high) = values
            .into_iter()
            .fold((i128::MAX, i128::MIN), |(low, high), v| {
                (low.min(v), high.max(v))
            });
        Ok(Self {
            low: low.try_into().map_err(|_| Overflow)?,
            high: high.try_into().map_err(|_| Overflow)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_lies_within_the_bounds() {
        use BinaryOp::*;
        let all: Vec<Bounds> = (-4..=4)
            .flat_map(|low| (low..=4).map(move |high| Bounds { low, high }))
            .collect();
        for op in [Multiply, Divide, Modulo, Power, Gcd, Min, Max] {
            for (&left, &right) in all
                .iter()
                .flat_map(|left| all.iter().map(move |right| (left, right)))
            {
                let bounds = left.binary(op, right).unwrap();
                for (a, b) in (left.low..=left.high)
                    .flat_map(|a| (right.low..=right.high).map(move |b| (a, b)))
                {
                    assert!(
                        bounds.contains(op.apply(a, b)),
                        "{a} {op:?} {b} is outside {bounds:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn results_past_64_bits_are_refused() {
        let (least, greatest) = (Bounds::exactly(i64::MIN), Bounds::exactly(i64::MAX));
        assert_eq!(greatest.plus(1, Bounds::TRUTH), Err(Overflow));
        assert_eq!(Bounds::exactly(-1).plus(-1, least), Ok(greatest));
        assert_eq!(
            least.binary(BinaryOp::Divide, Bounds::exactly(-1)),
            Err(Overflow)
        );
        assert_eq!(
            Bounds::exactly(2).binary(BinaryOp::Power, greatest),
            Err(Overflow)
        );
        assert_eq!(least.unary(UnaryOp::Abs), Err(Overflow));
    }
}
