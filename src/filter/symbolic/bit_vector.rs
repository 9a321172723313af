//! Whole numbers that depend on the world: one BDD for each bit, and the circuits of arithmetic.

use std::cmp::Reverse;

use super::bdd::{Bdd, BddManager, BddVar};
use crate::control::Stop;
use crate::model::Bounds;

/// A number in two's complement, lowest bit first. The last bit is the sign, and repeats for ever.
#[derive(Clone)]
pub struct BitVector(Vec<Bdd>);

impl BitVector {
    /// Drops the bits that only repeat the sign.
    fn new(mut bits: Vec<Bdd>) -> Self {
        while matches!(&bits[..], [.., below, sign] if below == sign) {
            bits.pop();
        }
        Self(bits)
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    pub fn bit(&self, place: usize) -> &Bdd {
        &self.0[place.min(self.width() - 1)]
    }

    /// Where it is negative.
    pub fn sign(&self) -> &Bdd {
        self.bit(self.width() - 1)
    }

    /// Where a truth value is true.
    pub fn truth(&self) -> Bdd {
        self.bit(0).clone()
    }

    pub fn map(&self, change: impl FnMut(&Bdd) -> Result<Bdd, Stop>) -> Result<Self, Stop> {
        let bits = self.0.iter().map(change).collect::<Result<_, _>>()?;
        Ok(Self::new(bits))
    }

    fn top_var(&self) -> BddVar {
        self.0.iter().map(Bdd::top_var).fold(BddVar::MAX, Ord::min)
    }
}

/// The bits that every number within the bounds fits in, with its sign.
pub fn width_for(bounds: Bounds) -> usize {
    let needed = |value: i64| {
        let magnitude = if value < 0 { !value } else { value };
        (i64::BITS - magnitude.leading_zeros()) as usize + 1
    };
    needed(bounds.low).max(needed(bounds.high))
}

/// The quotient is rounded down.
pub struct LongDivision {
    pub quotient: BitVector,
    pub remainder: BitVector,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AdderMode {
    Add,
    Subtract,
}

/// Where an operation takes a `width`, it wraps at that many bits.
impl BddManager<'_> {
    pub fn number(&self, value: i64) -> BitVector {
        let places = 0..width_for(Bounds::exactly(value));
        let bits = places.map(|place| self.constant(value >> place & 1 == 1));
        BitVector(bits.collect())
    }

    /// The number with these bits, lowest first, and no sign.
    pub fn unsigned(&self, mut bits: Vec<Bdd>) -> BitVector {
        bits.push(self.constant(false));
        BitVector::new(bits)
    }

    pub fn select(
        &self,
        condition: &Bdd,
        then: &BitVector,
        otherwise: &BitVector,
    ) -> Result<BitVector, Stop> {
        let mut bits = Vec::new();
        for place in 0..then.width().max(otherwise.width()) {
            bits.push(self.ite(condition, then.bit(place), otherwise.bit(place))?);
        }
        Ok(BitVector::new(bits))
    }

    pub fn equal(&self, left: &BitVector, right: &BitVector) -> Result<Bdd, Stop> {
        let mut equal = self.constant(true);
        for place in 0..left.width().max(right.width()) {
            let differ = self.xor(left.bit(place), right.bit(place))?;
            equal = self.and(&differ.not(), &equal)?;
        }
        Ok(equal)
    }

    /// The highest bit in which they differ decides.
    pub fn less(&self, left: &BitVector, right: &BitVector) -> Result<Bdd, Stop> {
        let sign = left.width().max(right.width()) - 1;
        let mut less = self.constant(false);
        for place in 0..=sign {
            let differ = self.xor(left.bit(place), right.bit(place))?;
            let has_the_one = if place == sign { left } else { right };
            less = self.ite(&differ, has_the_one.bit(place), &less)?;
        }
        Ok(less)
    }

    /// `constant + factor * value + …`, with the terms added from the bottom of the BDDs up.
    pub fn sum(
        &self,
        mut terms: Vec<(i64, BitVector)>,
        constant: i64,
        width: usize,
    ) -> Result<BitVector, Stop> {
        terms.sort_by_cached_key(|(_, value)| Reverse(value.top_var()));
        let mut sum = self.number(constant);
        for (factor, value) in &terms {
            let mode = match factor {
                0.. => AdderMode::Add,
                _ => AdderMode::Subtract,
            };
            for shift in 0..width.min(64) {
                if factor.unsigned_abs() >> shift & 1 == 1 {
                    sum = self.add_shifted(&sum, mode, value, shift, width)?;
                }
            }
        }
        Ok(sum)
    }

    /// Shift and add. The sign bit has a negative weight.
    pub fn product(
        &self,
        left: &BitVector,
        right: &BitVector,
        width: usize,
    ) -> Result<BitVector, Stop> {
        let mut product = self.number(0);
        for place in 0..right.width() {
            let mode = if place + 1 < right.width() {
                AdderMode::Add
            } else {
                AdderMode::Subtract
            };
            let part = left.map(|bit| self.and(bit, right.bit(place)))?;
            product = self.add_shifted(&product, mode, &part, place, width)?;
        }
        Ok(product)
    }

    /// The divisor must be positive.
    pub fn divide(&self, dividend: &BitVector, divisor: &BitVector) -> Result<LongDivision, Stop> {
        // The endless run of sign bits is 0 or -1, and -1 leaves one less than the divisor.
        let sign = dividend.sign();
        let one_less = self.sum(vec![(1, divisor.clone())], -1, divisor.width())?;
        let mut remainder = self.select(sign, &one_less, &self.number(0))?;
        let mut quotient = vec![sign.clone(); dividend.width()];

        let width = divisor.width() + 1;
        for place in (0..dividend.width() - 1).rev() {
            remainder.0.insert(0, dividend.bit(place).clone());
            let rest = self.add_shifted(&remainder, AdderMode::Subtract, divisor, 0, width)?;
            quotient[place] = rest.sign().not();
            remainder = self.select(&quotient[place], &rest, &remainder)?;
        }

        let quotient = BitVector::new(quotient);
        Ok(LongDivision {
            quotient,
            remainder,
        })
    }

    /// `sum ± (term << shift)`, by a ripple-carry adder.
    fn add_shifted(
        &self,
        sum: &BitVector,
        mode: AdderMode,
        term: &BitVector,
        shift: usize,
        width: usize,
    ) -> Result<BitVector, Stop> {
        let most_needed = sum.width().max(term.width() + shift) + 1;
        // To subtract is to add the complement, and one.
        let mut carry = self.constant(mode == AdderMode::Subtract);
        let mut bits = Vec::new();

        for place in 0..width.min(most_needed) {
            if place < shift {
                bits.push(sum.bit(place).clone());
                continue;
            }
            let added = term.bit(place - shift).is(mode == AdderMode::Add);
            // The term and the carry go together first: in a count, that is a small function of the
            // new item.
            let differ = self.xor(&added, &carry)?;
            carry = self.ite(&differ, sum.bit(place), &added)?;
            bits.push(self.xor(&differ, sum.bit(place))?);
        }
        Ok(BitVector::new(bits))
    }
}
