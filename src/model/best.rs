//! The best solutions, and figures about the solutions as a whole.

use super::{ClueId, ExprId, Model, StepKind, StoryStep, Term, Value};
use crate::amount::Fraction;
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

/// The best value that was found for an objective.
#[derive(Clone, Debug)]
pub struct BestValue {
    pub objective: Objective,
    /// In lowest terms.
    pub value: Fraction,
    pub shown: Value,
    /// No solution does better. Otherwise the work was stopped.
    pub is_proved: bool,
    /// The horizon, if there may be better solutions beyond it.
    pub unproved_beyond: Option<i64>,
}

/// A number that is worked out from all the solutions. It has no `given` built in.
#[derive(Clone, Debug)]
pub enum Statistic {
    Extreme(Extreme, Score),
    /// The share of the solutions in which this holds.
    Chance(ExprId),
}

impl Model {
    /// Puts an `actually` that gives its best value in the place of each objective. The solutions
    /// stay the same, and can then be reasoned about like any others.
    pub fn grant(&mut self, best_values: Vec<BestValue>) {
        for (index, objective) in std::mem::take(&mut self.objectives).iter().enumerate() {
            let fact = match best_values.get(index) {
                Some(best) => self.graph.has_score(&objective.score, best.value),
                None => objective.score.defined,
            };
            self.story.push(StoryStep {
                kind: StepKind::Actually(fact),
                clue: objective.clue,
                span: objective.span,
            });
        }
        self.granted = best_values;
    }
}

impl Extreme {
    /// Whether the first is strictly nearer to it.
    pub fn prefers(self, one: Fraction, other: Fraction) -> bool {
        match self {
            Self::Largest => one > other,
            Self::Smallest => one < other,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Largest => "largest",
            Self::Smallest => "smallest",
        }
    }
}

impl Score {
    /// The expressions that decide its value.
    pub fn parts(&self) -> [ExprId; 3] {
        [self.numerator, self.denominator, self.defined]
    }

    /// Its [parts](Self::parts), and then what decides how it prints.
    pub fn exprs(&self) -> Vec<ExprId> {
        [&self.parts()[..], &self.shown.exprs()].concat()
    }

    /// Its value, from a row that starts with those of its parts. It may not be in lowest terms.
    pub fn read(row: &[i64]) -> Option<Fraction> {
        (row[2] != 0).then(|| Fraction::new_raw(row[0], row[1]))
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
