//! A bound on a fraction, cross-multiplied in 128 bits.

use super::Encoder;
use super::linear_expr::LinearExpr;
use crate::amount::Fraction;
use crate::control::Stop;
use crate::model::{Extreme, Score};
use crate::search::engine::Lit;

impl Encoder<'_, '_> {
    /// A new flag that can hold just where a score is strictly better than `target`.
    pub fn beats(
        &mut self,
        extreme: Extreme,
        score: &Score,
        target: Fraction,
    ) -> Result<Lit, Stop> {
        let (top, bottom) = target.into_raw();
        let excess = LinearExpr::default()
            .plus(bottom.into(), self.number(score.numerator)?)
            .plus(-i128::from(top), self.number(score.denominator)?);
        let flag = self.engine.add_flag();
        match extreme {
            Extreme::Largest => self.enforce_negative(flag, excess.negated()),
            Extreme::Smallest => self.enforce_negative(flag, excess),
        }
        Ok(flag)
    }
}
