//! Giving a puzzle to someone who will solve it by hand.

use super::Puzzle;
use crate::report::data::{Diagnostics, Sheet};
use crate::report::html;
use crate::solve::{Solving, Status};

impl Puzzle {
    /// The puzzle in English without its answer, and the boxes of each grid. It solves nothing.
    ///
    /// ```
    /// use puzzlec::{HintStatus, Puzzle};
    ///
    /// let puzzle = Puzzle::new("domain runner: Ann, Bob\nrow place: runner\nAnn left_of Bob");
    /// let sheet = puzzle.sheet()?;
    /// assert_eq!(sheet.clues[0].text, "Ann is immediately left of Bob.");
    ///
    /// let corner = &sheet.grids[0].rows[0][0];
    /// assert_eq!(corner.cross, "Ann not at 1");
    /// assert_eq!(puzzle.assume(&corner.cross).hint()?.status, HintStatus::Wrong);
    /// # Ok::<(), puzzlec::Diagnostics>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle has a mistake in it, or a limit is reached.
    pub fn sheet(&self) -> Result<Sheet, Diagnostics> {
        self.attempt(|compiled, _| Ok(Sheet::new(compiled)))
    }

    /// The [sheet](Self::sheet) as a web page to print. If the puzzle is found to have just one
    /// solution, that follows on a page of its own.
    ///
    /// # Errors
    /// If the puzzle has a mistake in it.
    pub fn handout(&self) -> Result<String, Diagnostics> {
        self.attempt(|compiled, control| {
            let model = &compiled.model;
            let request = &self.request;
            let solving = Solving::answered(model, request.backend, request.extent, control);
            let outcome = solving.finish();
            let is_unique = outcome.proved_status() == Status::Unique;
            let solution = outcome.worlds.first().filter(|_| is_unique);
            let english = Sheet::new(compiled).into_english();
            Ok(html::handout_of_file(
                model,
                &english,
                solution.map(|it| &it[..]),
            ))
        })
    }
}
