//! What every generator makes.

use super::Rating;
use super::text::{CREDIT, compile_generated};
use crate::control::{Control, Stop};
use crate::model::Model;

/// Makes puzzles to one request.
pub trait Generate: Sync {
    /// The same puzzle for the same seed. The work is bounded, and is counted without a clock.
    fn generate(&self, seed: u64, control: &Control) -> Result<GeneratedPuzzle, Stop>;
}

pub struct GeneratedPuzzle {
    pub seed: u64,
    /// The file, without its seed or its answer.
    pub(super) body: String,
    /// What each `expect` line says of the solution.
    pub(super) answer: Vec<String>,
    /// Holds at least the puzzle's declarations.
    pub model: Model,
    pub solution: Vec<i64>,
    pub english: PuzzleText,
}

/// A puzzle in whole sentences.
#[derive(Clone, Debug, Default)]
pub struct PuzzleText {
    pub scene: Vec<String>,
    /// What there is to choose from: "pet: cat, dog and pony".
    pub lists: Vec<String>,
    /// How to read the clues.
    pub notes: Vec<String>,
    pub clues: Vec<String>,
    pub question: String,
}

impl GeneratedPuzzle {
    /// The `.puzzle` file. Its first line is [`CREDIT`] and then `origin`, which tells how to make
    /// it again.
    pub fn source(&self, origin: &str, with_answer: bool) -> String {
        let mut text = format!("{CREDIT}{origin}\n{}", self.body);
        if with_answer {
            text.push('\n');
            for facts in &self.answer {
                text += &format!("expect {facts}\n");
            }
            text += "expect 1 solution\n";
        }
        text
    }

    /// What `audit` would say of it.
    pub fn rate(&self, control: &Control) -> Result<Rating, Stop> {
        let file = compile_generated(&self.body, control)?;
        Rating::of_solution(&file.model, control)
    }
}
