//! The reasons behind an outcome: deductions, conflicts, and the worlds that each line of a story rules out.

pub mod deduce;
pub mod story;
pub mod verdict;
