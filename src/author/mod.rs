//! For people who set puzzles: judging one, and making new ones.
//!
//! `docs/setting.md` tells how both work.

mod assignment;
pub mod audit;
mod batch;
mod cast;
mod difficulty;
pub mod grid;
pub mod letters;
pub mod liars;
mod puzzle;
mod refusal;
mod rng;
mod sentences;
mod sifted;
pub mod story;
#[cfg(test)]
mod tests;
mod text;

pub use crate::explain::deduce::Rating;
pub use batch::BatchState;
pub use puzzle::{Generate, GeneratedPuzzle, PuzzleText};
pub use sentences::with_sentences;
pub use sifted::Sifted;
