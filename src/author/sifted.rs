//! Puzzles of one difficulty, from a generator that cannot aim at it.

use super::puzzle::{Generate, GeneratedPuzzle};
use super::refusal::not_generated;
use super::rng::Rng;
use crate::control::{Control, Stop};
use crate::explain::deduce::Difficulty;

/// The most puzzles that are made for one that is kept.
const MOST_DRAWS: usize = 300;

/// Makes puzzles until one has the difficulty that is wanted, if any is.
pub struct Sifted<G> {
    pub generator: G,
    pub wanted: Option<Difficulty>,
}

impl<G: Generate> Generate for Sifted<G> {
    fn generate(&self, seed: u64, control: &Control) -> Result<GeneratedPuzzle, Stop> {
        let Some(wanted) = self.wanted else {
            return self.generator.generate(seed, control);
        };
        let mut rng = Rng::new(seed);
        let mut too_easy = 0;
        for _ in 0..MOST_DRAWS {
            let puzzle = self.generator.generate(rng.seed(), control)?;
            let found = puzzle.rate(control)?.difficulty;
            control.advance(1)?;
            if found == wanted {
                return Ok(GeneratedPuzzle { seed, ..puzzle });
            }
            too_easy += usize::from(found < wanted);
        }

        let (were, help) = if 2 * too_easy > MOST_DRAWS {
            ("easier", "ask for an easier puzzle, or a larger one")
        } else {
            ("harder", "ask for a harder puzzle, or a smaller one")
        };
        let message = format!("no {wanted} puzzle was found: most of those tried were {were}");
        Err(not_generated(message, help))
    }
}
