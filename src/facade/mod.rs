//! The library's calls. Each one runs some stages of the pipeline, and hands back
//! [data](crate::report::data). The front ends see nothing else.

mod batch;
mod checked;
mod explain;
mod format;
mod generator;
mod puzzle;
mod read;
mod recipe;
mod sheet;
mod solve;
mod stopwatch;

pub use batch::Batch;
pub use generator::Generator;
pub use puzzle::Puzzle;
pub use recipe::{GridRecipe, LettersRecipe, LiarsRecipe, StoryRecipe};
pub use solve::{Event, FoundSolution};
