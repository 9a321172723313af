//! Solving the facts as a careful person would: one easy step at a time, each with its reasons.

mod explanation;
mod rule;

pub use explanation::{Ending, Explanation, Step, Supposition};
pub use rule::{Difficulty, Rule};
