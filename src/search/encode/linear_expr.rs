//! Linear expressions over the engine's variables.

use num_integer::Integer;

use crate::search::engine::{IntVar, LinearTerm, common_divisor};
use crate::search::propagators::IntView;

/// The sum of the terms and the constant. The total is small, but the constant may wrap on the way.
#[derive(Clone, Default)]
pub struct LinearExpr {
    pub terms: Vec<LinearTerm>,
    pub constant: i128,
}

/// Whether an expression's factors leave it any chance of being zero.
#[derive(PartialEq, Eq)]
pub enum Divisibility {
    Exact,
    /// Its constant is no multiple of their common divisor.
    NeverZero,
}

impl LinearExpr {
    pub fn of(view: IntView) -> Self {
        Self::default().plus(1, view)
    }

    /// `left - right`.
    pub fn difference(left: IntView, right: IntView) -> Self {
        Self::of(left).plus(-1, right)
    }

    pub fn plus(mut self, factor: i128, IntView { var, offset }: IntView) -> Self {
        self.terms.push(LinearTerm { factor, var });
        self.shifted(factor.wrapping_mul(offset.into()))
    }

    /// Adds a multiple of another expression.
    pub fn plus_times(mut self, factor: i128, other: &Self) -> Self {
        self.terms.extend(other.terms.iter().map(|term| LinearTerm {
            factor: factor * term.factor,
            var: term.var,
        }));
        self.shifted(factor.wrapping_mul(other.constant))
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.clone().plus_times(-1, other)
    }

    pub fn negated(&self) -> Self {
        Self::default().plus_times(-1, self)
    }

    pub fn shifted(mut self, gap: i128) -> Self {
        self.constant = self.constant.wrapping_add(gap);
        self
    }

    /// Gathers like terms, and divides by their common factor. The constant is rounded up, which
    /// keeps the meaning of "at most zero".
    pub fn normalise(&mut self) -> Divisibility {
        self.gather_like_terms();
        let divisor = common_divisor(self.terms.iter().map(|term| term.factor));
        for term in &mut self.terms {
            term.factor /= divisor;
        }
        let remainder = self.constant % divisor;
        self.constant = Integer::div_ceil(&self.constant, &divisor);
        if remainder == 0 {
            Divisibility::Exact
        } else {
            Divisibility::NeverZero
        }
    }

    pub fn gather_like_terms(&mut self) {
        self.terms.sort_unstable_by_key(|term| term.var);
        self.terms.dedup_by(|other, kept| {
            let is_like = other.var == kept.var;
            if is_like {
                kept.factor += other.factor;
            }
            is_like
        });
        self.terms
            .retain(|term| term.factor != 0 && term.var != IntVar::ZERO);
    }
}
