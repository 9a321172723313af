//! For people who set puzzles: judging one, and making new ones. `docs/setting.md` tells how both work.

pub mod audit;
mod dice;
mod difficulty;
pub mod grid;
mod pins;
mod puzzle;
mod series;
pub mod story;
mod template;
#[cfg(test)]
mod tests;

pub use difficulty::Rating;
pub use puzzle::{MadePuzzle, Maker, Telling};
pub use series::Series;
