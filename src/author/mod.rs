//! For people who set puzzles: judging one, and making new ones.
//!
//! `docs/setting.md` tells how both work.

mod assignment;
pub mod audit;
mod batch;
mod cast;
mod difficulty;
pub mod grid;
mod puzzle;
mod refusal;
mod rng;
pub mod story;
#[cfg(test)]
mod tests;
mod text;

pub use batch::BatchState;
pub use difficulty::Rating;
pub use puzzle::{Generate, GeneratedPuzzle, PuzzleText};
