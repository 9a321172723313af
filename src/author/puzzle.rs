//! What every generator makes.

use super::text::{CREDIT, compile_generated};
use super::{Rating, assignment};
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model};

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
    /// Lines that must stand one under another, as those of a sum do.
    pub figure: Vec<String>,
    /// How to read the clues.
    pub notes: Vec<String>,
    pub clues: Vec<String>,
    pub question: String,
}

impl GeneratedPuzzle {
    /// Compiles and solves a file that is known to have one solution.
    pub(super) fn new(
        seed: u64,
        body: String,
        answer: Vec<String>,
        english: PuzzleText,
        control: &Control,
    ) -> Result<Self, Stop> {
        let model = compile_generated(&body, control)?.model;
        let solution = assignment::find(&model, ExprId::TRUE, control)?;
        Ok(Self {
            seed,
            body,
            answer,
            solution: solution.expect("it was made from its solution"),
            model,
            english,
        })
    }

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
