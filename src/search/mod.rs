//! The back end for puzzles of facts: a lazy clause generation constraint solver.
//!
//! A [`Solver`] is the back end. It also serves callers that switch many facts on and off:
//!
//! ```text
//! let mut solver = Solver::new(&model, &constraints_that_always_hold, &control)?;
//! match solver.solve(&[(clue_1, true), (clue_2, true), (conclusion, false)])? {
//!     Verdict::Solved(world) => …,
//!     Verdict::Impossible(core) => …,   // those of the assumptions that were used
//! }
//! ```
//!
//! An expression is encoded when it is first assumed, and what is learned is kept. Propagation is
//! also kept for the assumptions that a call starts with in common with the last, so put those that
//! change least first. `docs/internals/search.md` tells how it works.

mod branch_and_bound;
mod count;
mod encode;
mod engine;
mod enumerate;
mod propagators;
mod solver;
#[cfg(test)]
mod tests;

pub use solver::{Solver, Verdict};
