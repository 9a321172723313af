//! Comparing a score with a fraction, exactly.

use crate::amount::Fraction;
use crate::model::{BinaryOp, ExprId, Graph, Overflow, Score};

impl Graph {
    /// A whole number that has the sign of the score less `value`.
    pub fn excess(&mut self, score: &Score, value: Fraction) -> Result<ExprId, Overflow> {
        let negated = value.numer().checked_neg().ok_or(Overflow)?;
        self.sum([
            (*value.denom(), score.numerator),
            (negated, score.denominator),
        ])
    }

    /// The score is defined and has this value, which is in lowest terms.
    pub fn has_score(&mut self, score: &Score, value: Fraction) -> ExprId {
        let varies = self.constant(score.denominator).is_none();
        let is_equal = match varies.then(|| self.excess(score, value)) {
            Some(Ok(excess)) => self.equal(excess, ExprId::ZERO),
            _ => (self.is_expansion_of(score, value)).expect("the multiplier is kept small enough"),
        };
        self.and([score.defined, is_equal])
    }

    /// The numerator and the denominator are the same multiple of those of `value`.
    fn is_expansion_of(&mut self, score: &Score, value: Fraction) -> Result<ExprId, Overflow> {
        let (top, bottom) = value.into_raw();
        let end = if top < 0 { i64::MIN } else { i64::MAX };
        let most = (i64::MAX / bottom).min(end.checked_div(top).unwrap_or(i64::MAX));
        let [most, divisor] = [most, bottom].map(|number| self.number(number));

        let quotient = self.binary(BinaryOp::Divide, score.denominator, divisor)?;
        let positive = self.binary(BinaryOp::Max, quotient, ExprId::ONE)?;
        let multiplier = self.binary(BinaryOp::Min, positive, most)?;
        let numerator = self.sum([(top, multiplier)])?;
        let denominator = self.sum([(bottom, multiplier)])?;
        let are_equal = [
            self.equal(score.numerator, numerator),
            self.equal(score.denominator, denominator),
        ];
        Ok(self.and(are_equal))
    }
}
