//! For people who set puzzles: judging one, and making new ones.
//!
//! `docs/setting.md` tells how both work.

mod assignment;
pub mod audit;
mod difficulty;
pub mod grid;
mod puzzle;
mod refusal;
mod rng;
mod series;
pub mod story;
#[cfg(test)]
mod tests;
mod text;

pub use difficulty::Rating;
pub use puzzle::{MadePuzzle, Maker, Telling};
pub use series::Series;
