//! Bounds propagation for products and powers of numbers that are not negative. These grow with
//! each operand, so a bound depends on just two others.

use super::IntView;
use crate::search::engine::{Conflict, IntVar, Propagator, Store};

/// `result = left * right`.
pub struct ProductPropagator {
    pub factors: [IntView; 2],
    pub result: IntView,
}

impl Propagator for ProductPropagator {
    fn vars(&self) -> Vec<IntVar> {
        vec![self.factors[0].var, self.factors[1].var, self.result.var]
    }

    fn cost(&self) -> usize {
        8
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let ([left, right], result) = (self.factors, self.result);
        let [a, b] = self.factors.map(|factor| factor.bounds(store));
        let lows = [left.at_least(a.low), right.at_least(b.low)];
        store.infer_from(result.at_least(a.low * b.low), lows)?;
        let highs = [left.at_most(a.high), right.at_most(b.high)];
        store.infer_from(result.at_most(a.high * b.high), highs)?;

        let product = result.bounds(store);
        for (factor, own, other, theirs) in [(left, a, right, b), (right, b, left, a)] {
            if own.high * theirs.low > product.high {
                let most = product.high / theirs.low;
                let too_great = (most + 1) * theirs.low;
                let causes = [!result.at_least(too_great), other.at_least(theirs.low)];
                store.infer_from(factor.at_most(most), causes)?;
            }
            if own.low * theirs.high < product.low {
                let too_few = (product.low - 1) / theirs.high;
                let causes = [
                    !result.at_most(too_few * theirs.high),
                    other.at_most(theirs.high),
                ];
                store.infer_from(!factor.at_most(too_few), causes)?;
            }
        }
        Ok(())
    }
}

/// `result = base ^ exponent`, for an exponent of 2 or more.
pub struct PowerPropagator {
    pub base: IntView,
    pub exponent: u32,
    pub result: IntView,
}

impl PowerPropagator {
    fn power(&self, base: i64) -> i64 {
        base.pow(self.exponent)
    }

    /// The greatest base whose power is at most a number that is not negative.
    fn root(&self, number: i64) -> i64 {
        let estimate = if self.exponent == 2 {
            (number as f64).sqrt()
        } else {
            (number as f64).powf(1.0 / f64::from(self.exponent))
        };
        let is_within = |base: i64| {
            base.checked_pow(self.exponent)
                .is_some_and(|it| it <= number)
        };
        let mut root = estimate as i64 + 1;
        while !is_within(root) {
            root -= 1;
        }
        root
    }
}

impl Propagator for PowerPropagator {
    fn vars(&self) -> Vec<IntVar> {
        vec![self.base.var, self.result.var]
    }

    fn cost(&self) -> usize {
        6
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Self { base, result, .. } = *self;
        let (bases, powers) = (base.bounds(store), result.bounds(store));
        if self.power(bases.low) < powers.low {
            let too_few = self.root(powers.low - 1).min(bases.high);
            store.infer_from(
                !base.at_most(too_few),
                [!result.at_most(self.power(too_few))],
            )?;
        }
        if self.power(bases.high) > powers.high {
            let too_many = self.root(powers.high) + 1;
            store.infer_from(
                !base.at_least(too_many),
                [!result.at_least(self.power(too_many))],
            )?;
        }
        let bases = base.bounds(store);
        store.infer_from(
            result.at_least(self.power(bases.low)),
            [base.at_least(bases.low)],
        )?;
        store.infer_from(
            result.at_most(self.power(bases.high)),
            [base.at_most(bases.high)],
        )
    }
}
