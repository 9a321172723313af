//! Saying a puzzle back in English.

use super::Puzzle;
use crate::compile::Changes;
use crate::report::data::{Diagnostics, Reading};

impl Puzzle {
    /// Says in English what the text declares, and what each clue was taken to mean. It solves
    /// nothing, and is about the text alone: changes such as [`set`](Self::set) play no part.
    ///
    /// ```
    /// let text = "domain runner: Ann, Bob, Cy
    ///             row place: runner
    ///             Ann left_of Bob";
    /// let reading = puzzlec::Puzzle::new(text).read()?;
    /// let clue = &reading.statements[2];
    /// assert_eq!((clue.line, &*clue.text), (3, "Ann is immediately left of Bob."));
    /// # Ok::<(), puzzlec::Diagnostics>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle has a mistake in it, or a limit is reached.
    pub fn read(&self) -> Result<Reading, Diagnostics> {
        let puzzle = self.clone();
        let puzzle = puzzle.with(|request| request.changes = Changes::default());
        puzzle.attempt(|compiled, _| Ok(Reading::new(compiled, puzzle.check())))
    }
}
