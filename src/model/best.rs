//! The best solutions, and figures about the solutions as a whole.

use super::{ClueId, ExprId, Term};
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    Largest,
    Smallest,
}

/// A fraction by which solutions are ranked. One in which it is not `defined` has no rank.
#[derive(Clone, Debug)]
pub struct Score {
    pub numerator: ExprId,
    /// Positive in every world, and usually a constant.
    pub denominator: ExprId,
    pub defined: ExprId,
    /// How the value prints.
    pub shown: Term,
}

/// A `maximize` or `minimize` line, which is judged at the end of the story.
#[derive(Clone, Debug)]
pub struct Objective {
    pub extreme: Extreme,
    pub score: Score,
    /// The source of what is scored.
    pub text: String,
    pub span: Span,
    pub clue: ClueId,
}

/// A number that is worked out from all the solutions. It has no `given` built in.
#[derive(Clone, Debug)]
pub enum Statistic {
    Extreme(Extreme, Score),
    /// The share of the solutions in which this holds.
    Chance(ExprId),
}

impl Score {
    /// Its numerator and denominator, whether it is defined, and what decides how it prints.
    pub fn exprs(&self) -> Vec<ExprId> {
        let own = vec![self.numerator, self.denominator, self.defined];
        [own, self.shown.exprs()].concat()
    }
}

impl Statistic {
    /// The expressions that decide its value.
    pub fn exprs(&self) -> Vec<ExprId> {
        match self {
            Self::Extreme(_, score) => score.exprs(),
            Self::Chance(event) => vec![*event],
        }
    }
}
