//! A new puzzle.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Solution, Unseen};
use crate::author::{GeneratedPuzzle, with_sentences};
use crate::explain::deduce::Difficulty;
use crate::markup::Markup;
use crate::report::{html, text};
use crate::solve::Count;

/// A puzzle with one solution and no spare clue. It serialises to a line of the JSON of
/// `puzzlec generate`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// What makes it again. In JSON, a seed beyond 2^53 is a decimal string.
    #[serde(serialize_with = "as_count")]
    pub seed: u64,
    /// The text after `puzzle`.
    pub title: Option<String>,
    /// The text of its `.puzzle` file.
    pub source: String,
    /// The puzzle in English, without its answer.
    pub text: String,
    /// The one solution.
    pub solution: Solution,
    /// How hard it is, if it was [graded](crate::Generator::graded).
    pub difficulty: Option<Difficulty>,
    #[serde(skip)]
    with_answer: bool,
    #[serde(skip)]
    made: Unseen<Arc<GeneratedPuzzle>>,
}

impl Generated {
    /// A handout: the puzzle in English, its seed, and any answer.
    pub fn markup(&self) -> Markup {
        text::handout(self.made(), self.with_answer)
    }

    /// Its `source` with the English of its handout in `##` comments, so that hints, explanations
    /// and [sheets](crate::Puzzle::sheet) use the same words.
    pub fn worded_source(&self) -> String {
        with_sentences(&self.source, &self.made().english)
    }

    /// A web page to print: the puzzle with an empty grid, and any answer on a second sheet.
    pub fn page(&self) -> String {
        Self::booklet(std::slice::from_ref(self))
    }

    /// One such page for many puzzles. The answers come last, if all of the puzzles have them.
    pub fn booklet(puzzles: &[Self]) -> String {
        let made: Vec<&GeneratedPuzzle> = puzzles.iter().map(Self::made).collect();
        html::handout(&made, puzzles.iter().all(|puzzle| puzzle.with_answer))
    }

    /// `origin` tells how to make it again.
    pub(crate) fn new(
        made: GeneratedPuzzle,
        origin: &str,
        with_answer: bool,
        difficulty: Option<Difficulty>,
    ) -> Self {
        Self {
            seed: made.seed,
            title: made.model.title.clone(),
            source: made.source(origin, with_answer),
            text: text::english(&made).plain(),
            solution: Solution::new(&made.model, &made.solution),
            difficulty,
            with_answer,
            made: Unseen(Arc::new(made)),
        }
    }

    pub(crate) fn made(&self) -> &GeneratedPuzzle {
        &self.made.0
    }
}

fn as_count<S: Serializer>(&seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    Count(seed.into()).serialize(serializer)
}
