//! Many different puzzles from one seed.

use crate::author::BatchState;
use crate::control::Stop;
use crate::report::data::{Diagnostic, Diagnostics, Generated, Unseen};

/// Hands out seeds, and sifts the puzzles that come of them until it has enough that differ. The
/// result depends only on the order of the seeds, so they can be worked on by many threads.
///
/// ```
/// use puzzlec::{Batch, Control, Generator, GridRecipe};
///
/// let generator = Generator::grid(GridRecipe::new(3, 2, None), Control::default())?;
/// let mut batch = Batch::new(7, 5);
/// let mut puzzles = Vec::new();
/// while let Some(seeds) = batch.next_seeds() {
///     for seed in seeds {
///         puzzles.extend(batch.admit(generator.generate(seed))?);
///     }
/// }
/// assert_eq!(puzzles.len(), 5);
/// # Ok::<(), puzzlec::Diagnostics>(())
/// ```
#[derive(Debug)]
pub struct Batch(Unseen<BatchState>);

impl Batch {
    /// Starts a batch of `count` puzzles. The first has this very seed.
    pub fn new(seed: u64, count: u64) -> Self {
        Self(Unseen(BatchState::new(seed, count)))
    }

    /// The seeds to try next, unless the batch is whole.
    pub fn next_seeds(&mut self) -> Option<Vec<u64>> {
        Some(self.state().seeds()).filter(|seeds| !seeds.is_empty())
    }

    /// Takes what came of the next seed. It gives the puzzle back unless that is a repeat, and lets
    /// a few seeds pass that gave none.
    ///
    /// # Errors
    /// If the batch cannot be finished.
    pub fn admit(
        &mut self,
        result: Result<Generated, Diagnostics>,
    ) -> Result<Option<Generated>, Diagnostics> {
        match result {
            Ok(puzzle) => match self.state().admits(Ok(puzzle.made())) {
                Ok(is_new) => Ok(is_new.then_some(puzzle)),
                Err(stop) => Err(Diagnostic::placeless(stop.into()).into()),
            },
            Err(errors) if self.forgives(&errors) => Ok(None),
            Err(errors) => Err(errors),
        }
    }

    fn forgives(&mut self, errors: &Diagnostics) -> bool {
        let [error] = &errors.diagnostics[..] else {
            return false;
        };
        let stop = Stop::from(error.problem().clone());
        self.state().admits(Err(&stop)).is_ok()
    }

    fn state(&mut self) -> &mut BatchState {
        &mut self.0.0
    }
}
