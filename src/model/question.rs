//! What a puzzle asks, and what it expects. Both are about the end of the story.

use num_bigint::BigUint;

use super::{ExprId, Model, Statistic, Term};
use crate::amount::Fraction;
use crate::source::Span;

/// An `ask` line.
#[derive(Clone, Debug)]
pub struct Question {
    /// Its label, or else its source text.
    pub text: String,
    /// Inside a `for`, what the loop names stand for: `p = Ann`.
    pub context: Option<String>,
    pub span: Span,
    pub query: Query,
    /// Only the solutions in which this holds count.
    pub given: ExprId,
}

#[derive(Clone, Debug)]
pub enum Query {
    /// Every different value over the solutions.
    Values(Term),
    /// `could` or `must`.
    Whether(Check),
    /// `largest`, `smallest` or `chance`.
    Statistic(Statistic),
}

/// An `expect` line.
#[derive(Clone, Debug)]
pub struct Expectation {
    pub span: Span,
    pub check: Check,
    /// Only the solutions in which this holds count.
    pub given: ExprId,
}

/// Something that is true or false of the solutions as a whole. A witness or a counterexample has
/// the `given` condition built in.
#[derive(Clone, Debug)]
pub enum Check {
    /// This holds in some solution.
    Could { witness: ExprId },
    /// There is a solution, and this holds in none.
    Must { counterexample: ExprId },
    /// There are exactly so many solutions.
    Count(BigUint),
    /// The score's numerator over its denominator, or the chance, is this.
    Statistic {
        statistic: Statistic,
        expected: Fraction,
    },
}

impl Model {
    /// Whether it has questions, and each is for a figure about the solutions as a whole.
    pub fn asks_only_statistics(&self) -> bool {
        let is_statistic = |question: &Question| matches!(question.query, Query::Statistic(_));
        !self.questions.is_empty() && self.questions.iter().all(is_statistic)
    }
}

impl Question {
    /// The expressions that decide its answer.
    pub fn exprs(&self) -> Vec<ExprId> {
        let asked = match &self.query {
            Query::Values(term) => term.exprs(),
            Query::Whether(check) => check.exprs(),
            Query::Statistic(statistic) => statistic.exprs(),
        };
        [asked, vec![self.given]].concat()
    }
}

impl Expectation {
    /// The expressions that decide whether it holds.
    pub fn exprs(&self) -> Vec<ExprId> {
        [self.check.exprs(), vec![self.given]].concat()
    }
}

impl Check {
    fn exprs(&self) -> Vec<ExprId> {
        match self {
            Self::Could { witness } => vec![*witness],
            Self::Must { counterexample } => vec![*counterexample],
            Self::Count(_) => Vec::new(),
            Self::Statistic { statistic, .. } => statistic.exprs(),
        }
    }
}
