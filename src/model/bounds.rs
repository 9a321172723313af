//! Interval arithmetic: the least and the greatest value that an expression can have.

use super::{BinaryOp, Comparison, UnaryOp};

/// Interval arithmetic says that a result might not fit in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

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

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub const fn exactly(value: i64) -> Self {
        Self::new(value, value)
    }

    /// The indexes of `count` things.
    pub fn indexes(count: usize) -> Self {
        Self::new(0, count as i64 - 1)
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// The one value within the bounds, if there is no other.
    #[inline]
    pub fn value(self) -> Option<i64> {
        self.is_exact().then_some(self.low)
    }

    /// Exact bounds with room for one more value. A truth value stays one.
    pub(super) fn loosened(self) -> Self {
        match self.low {
            ..=0 => Self::new(self.low, self.low + 1),
            _ => Self::new(self.low - 1, self.low),
        }
    }

    pub fn size(self) -> u128 {
        u128::from(self.high.abs_diff(self.low)) + 1
    }

    #[inline]
    pub fn contains(self, value: i64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// The result of a comparison, if it is the same for all values within the bounds.
    #[inline]
    pub fn compare(self, comparison: Comparison, other: Self) -> Option<bool> {
        match comparison {
            Comparison::Equal if self == other && self.is_exact() => Some(true),
            Comparison::Equal if self.high < other.low || other.high < self.low => Some(false),
            Comparison::Less if self.high < other.low => Some(true),
            Comparison::Less if self.low >= other.high => Some(false),
            Comparison::AtMost if self.high <= other.low => Some(true),
            Comparison::AtMost if self.low > other.high => Some(false),
            _ => None,
        }
    }

    /// The bounds of `self + factor * other`.
    #[inline]
    pub fn plus(self, factor: i64, other: Self) -> Result<Self, Overflow> {
        let [low, high] = self.ends();
        let [one, another] = other.ends().map(|end| end * i128::from(factor));
        Self::fitting(low + one.min(another), high + one.max(another))
    }

    pub fn unary(self, op: UnaryOp) -> Result<Self, Overflow> {
        match op {
            UnaryOp::Abs => Self::around(self.turning_points().map(i128::abs)),
            UnaryOp::IsPrime | UnaryOp::IsSquare => Ok(Self::TRUTH),
        }
    }

    pub fn binary(self, op: BinaryOp, other: Self) -> Result<Self, Overflow> {
        let [low, high] = other.ends();
        let are_exact = self.is_exact() && other.is_exact();
        match op {
            BinaryOp::Modulo if !are_exact => Self::fitting((low + 1).min(0), (high - 1).max(0)),
            BinaryOp::Gcd if !are_exact => {
                let ends = self.ends().into_iter().chain([low, high, 0]);
                Self::around(ends.map(i128::abs))
            }
            // The other operations take their extremes at the ends or around zero. The sign of a
            // power alternates, so the last exponent but one counts too.
            _ => {
                let rights = || other.turning_points().chain([low.max(high - 1)]);
                let results = |left| rights().map(move |right| op.exact(left, right));
                Self::around(self.turning_points().flat_map(results))
            }
        }
    }

    fn ends(self) -> [i128; 2] {
        [self.low.into(), self.high.into()]
    }

    /// The ends, and the values around zero that lie between them.
    fn turning_points(self) -> impl Iterator<Item = i128> {
        [self.low, self.high, -1, 0, 1]
            .into_iter()
            .filter(move |&point| self.contains(point))
            .map(i128::from)
    }

    /// The least bounds that contain some values, of which there is at least one.
    fn around(values: impl Iterator<Item = i128>) -> Result<Self, Overflow> {
        let widen = |(low, high): (i128, i128), value| (low.min(value), high.max(value));
        let (low, high) = values.fold((i128::MAX, i128::MIN), widen);
        Self::fitting(low, high)
    }

    #[inline]
    fn fitting(low: i128, high: i128) -> Result<Self, Overflow> {
        match (low.try_into(), high.try_into()) {
            (Ok(low), Ok(high)) => Ok(Self { low, high }),
            _ => Err(Overflow),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::BinaryOp::*;
    use super::*;

    /// Every two bounds between -4 and 4.
    fn small_pairs() -> Vec<(Bounds, Bounds)> {
        let from = |low| (low..=4).map(move |high| Bounds { low, high });
        let all = || (-4..=4).flat_map(from);
        let with = |left| all().map(move |right| (left, right));
        all().flat_map(with).collect()
    }

    fn value_pairs(left: Bounds, right: Bounds) -> impl Iterator<Item = (i64, i64)> {
        let with = move |a| (right.low..=right.high).map(move |b| (a, b));
        (left.low..=left.high).flat_map(with)
    }

    #[test]
    fn every_result_lies_within_the_bounds() {
        for (left, right) in small_pairs() {
            for op in [Multiply, Divide, Modulo, Power, Gcd, Min, Max] {
                let bounds = left.binary(op, right).unwrap();
                for (a, b) in value_pairs(left, right) {
                    let result = op.apply(a, b);
                    assert!(bounds.contains(result), "{a} {op:?} {b}, {bounds:?}");
                }
            }
        }
    }

    #[test]
    fn the_bounds_of_a_sum_are_tight() {
        for (left, right) in small_pairs() {
            for factor in -2..=2 {
                let sums = value_pairs(left, right).map(|(a, b)| Bounds::exactly(a + factor * b));
                assert_eq!(left.plus(factor, right).ok(), sums.reduce(Bounds::union));
            }
        }
    }

    #[test]
    fn a_comparison_is_decided_just_when_all_values_agree() {
        for (left, right) in small_pairs() {
            for comparison in [Comparison::Equal, Comparison::Less, Comparison::AtMost] {
                let is_always = |&result: &bool| {
                    value_pairs(left, right).all(|(a, b)| comparison.holds(a, b) == result)
                };
                let expected = [true, false].into_iter().find(is_always);
                assert_eq!(left.compare(comparison, right), expected);
            }
        }
    }

    #[test]
    fn results_past_64_bits_are_refused() {
        let least = Bounds::exactly(i64::MIN);
        let greatest = Bounds::exactly(i64::MAX);
        let minus_one = Bounds::exactly(-1);
        assert_eq!(greatest.plus(1, Bounds::TRUTH), Err(Overflow));
        assert_eq!(minus_one.plus(-1, least), Ok(greatest));
        assert_eq!(least.binary(Divide, minus_one), Err(Overflow));
        assert_eq!(Bounds::exactly(2).binary(Power, greatest), Err(Overflow));
        assert_eq!(least.unary(UnaryOp::Abs), Err(Overflow));
    }
}
