//! From a model to its outcome: choose a back end, run it, and answer the questions.

pub mod backend;
mod best;
mod count;
mod fallback;
mod outcome;
mod portfolio;
mod queries;
mod recorder;
mod solution_list;
mod solving;
mod statistic;
#[cfg(test)]
mod tests;
mod window;

pub use backend::Backend;
pub use best::settle;
pub use count::Count;
pub use outcome::{
    Breach, FoundValues, Judgement, Outcome, Remaining, Status, expects_no_solution, is_mistake,
};
pub use solving::problem as stop_problem;
pub use solving::{Extent, Solving};

use crate::control::{Control, Stop};
use crate::diagnostic::{Advice, Code, Problem};
use crate::model::Model;

/// Solves a model that has no errors, as a plain `run` does. [`Solving`] is the same work a stage
/// at a time.
pub fn solve(model: &Model, control: &Control) -> Outcome {
    Solving::answered(model, None, Extent::Sample, control).finish()
}

impl From<Stop> for Problem {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Cancelled => Self::new(Code::Stopped, "time ran out before the work was done")
                .help(Advice::AllowMoreTime),
            Stop::Refused(refusal) => *refusal,
        }
    }
}
