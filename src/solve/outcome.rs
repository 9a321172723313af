//! What solving a puzzle found out.

use serde::Serialize;

use super::{Backend, Count};
use crate::diagnostic::Problem;
use crate::model::{BestValue, Check, ExprId, Model, Value};
use crate::source::Span;

/// All that is known of a puzzle's solutions. The default knows nothing.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub backend: Option<Backend>,
    /// The number of solutions; a lower bound unless `complete`.
    pub count: Count,
    pub complete: bool,
    /// The horizon, if there may be solutions beyond it. All else here is about those within it.
    pub unproved_beyond: Option<i64>,
    /// The first few solutions, in order, each as a [`World`](crate::model::World).
    pub worlds: Vec<Vec<i64>>,
    /// One for each objective, as far as the first for which no value was found.
    pub best_values: Vec<BestValue>,
    /// The best world that was found, if the work was stopped before it was proved to be the best.
    pub best_so_far: Option<Vec<i64>>,
    /// One for each of the model's questions, unless the work never started.
    pub answers: Vec<FoundValues>,
    /// One for each of the model's `expect`s, unless the work never started.
    pub expects: Vec<Judgement>,
    pub steps: Vec<Remaining>,
    /// Warnings, and last the error that stopped the work, if one did.
    pub diagnostics: Vec<Problem>,
    /// The back end's labelled figures.
    pub work: Vec<(&'static str, u64)>,
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Exactly one.
    Unique,
    /// More than one.
    Several,
    /// None.
    None,
    /// The work was stopped before it could tell.
    Unknown,
    /// The puzzle has a mistake in it.
    Error,
}

/// The different values that a question takes over the solutions, in domain order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoundValues {
    pub values: Vec<Value>,
    /// There are no others.
    pub complete: bool,
}

/// What became of an `expect`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Holds,
    Fails(Breach),
    /// The work was stopped first.
    Undecided,
}

/// Why an `expect` fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// There is no solution, or none in which its `given` holds.
    NoSolution,
    /// What could be true is true in no solution.
    Never,
    /// What must be true is false in this solution.
    Counterexample(Vec<i64>),
    /// A largest value, a smallest value or a chance is this instead.
    OtherValue(Value),
    /// There are `found` solutions, or at least so many unless `exact`. One or two of them are the
    /// `examples`.
    Miscount {
        found: Count,
        exact: bool,
        examples: Vec<Vec<i64>>,
    },
}

/// The worlds left standing by one run of a speaker's line, an `announce` line or a `together`
/// block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remaining {
    pub span: Span,
    pub worlds: Count,
}

impl Outcome {
    pub fn status(&self) -> Status {
        if self.diagnostics.iter().any(is_mistake) {
            return Status::Error;
        }
        match (self.count.to_u64(), self.complete) {
            (Some(0), true) => Status::None,
            (Some(1), true) => Status::Unique,
            (Some(0 | 1), false) => Status::Unknown,
            _ => Status::Several,
        }
    }

    /// The status of the whole puzzle, where [`Self::status`] is of the part within any horizon.
    pub fn proved_status(&self) -> Status {
        match self.status() {
            Status::None | Status::Unique if self.unproved_beyond.is_some() => Status::Unknown,
            status => status,
        }
    }

    /// Whether the count is that of the whole puzzle.
    pub fn is_proved_complete(&self) -> bool {
        self.complete && self.unproved_beyond.is_none()
    }

    /// Whether the work was finished, every `expect` holds, and there is a solution unless none was
    /// expected.
    pub fn passes(&self, model: &Model) -> bool {
        let is_solved = matches!(self.status(), Status::Unique | Status::Several);
        let is_rightly_unsolved = self.complete && expects_no_solution(model);
        let expects_hold = self.expects.iter().all(|it| *it == Judgement::Holds);
        let has_error = self.diagnostics.iter().any(Problem::is_error);
        (is_solved || is_rightly_unsolved) && expects_hold && !has_error
    }
}

/// Whether it is an error that no more time or room would mend.
pub fn is_mistake(diagnostic: &Problem) -> bool {
    diagnostic.is_error() && !diagnostic.code.is_limit()
}

/// Whether the puzzle says `expect 0 solutions`.
pub fn expects_no_solution(model: &Model) -> bool {
    let mut unconditional = model.expects.iter().filter(|it| it.given == ExprId::TRUE);
    unconditional.any(|expect| is_zero_count(&expect.check))
}

pub(super) fn is_zero_count(check: &Check) -> bool {
    matches!(check, Check::Count(count) if count.bits() == 0)
}
