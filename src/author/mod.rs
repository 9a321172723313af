//! For people who set puzzles: judging one, and making new ones.
//!
//! `docs/setting.md` tells how both work.

mod assignment;
pub mod audit;
mod batch;
mod difficulty;
pub mod grid;
mod puzzle;
mod refusal;
mod rng;
mod sentences;
pub mod story;
#[cfg(test)]
mod tests;
mod text;

pub use batch::BatchState;
pub use difficulty::Rating;
pub use puzzle::{Generate, GeneratedPuzzle, PuzzleText};
pub use sentences::with_sentences;
