//! The worlds in which a line or a board matches a pattern.

use super::bdd::Bdd;
use super::state::{CareSet, SymbolicModel};
use crate::control::Stop;
use crate::model::{ExprId, Pattern, cells_beside};

impl SymbolicModel<'_> {
    pub fn pattern(
        &mut self,
        pattern: &Pattern,
        cells: &[ExprId],
        care: &CareSet,
    ) -> Result<Bdd, Stop> {
        let truths = cells.iter().map(|&cell| self.truth(cell, care));
        let cells = truths.collect::<Result<Vec<_>, _>>()?;
        match pattern {
            Pattern::Connected { width } => self.connected(*width, &cells),
            Pattern::Runs(lengths) => self.has_runs(lengths, &cells),
        }
    }

    /// Floods the board from its first true cell, in all worlds at once, to a fixed point.
    fn connected(&self, width: usize, cells: &[Bdd]) -> Result<Bdd, Stop> {
        let bdds = &self.bdds;
        let mut reached = Vec::new();
        let mut none_yet = bdds.constant(true);
        for cell in cells {
            reached.push(bdds.and(&none_yet, cell)?);
            none_yet = bdds.and(&none_yet, &cell.not())?;
        }

        let mut is_spreading = true;
        while std::mem::take(&mut is_spreading) {
            for cell in (0..cells.len()).chain((0..cells.len()).rev()) {
                let near = cells_beside(cell, width, cells.len()).chain([cell]);
                let is_near = bdds.any(near.map(|it| reached[it].clone()).collect())?;
                let is_reached = bdds.and(&is_near, &cells[cell])?;
                is_spreading |= !bdds.xor(&is_reached, &reached[cell])?.is_empty();
                reached[cell] = is_reached;
            }
        }

        let missed = cells.iter().zip(&reached).map(|(a, b)| bdds.xor(a, b));
        Ok(bdds.any(missed.collect::<Result<_, _>>()?)?.not())
    }

    /// `fits[start]` is where the cells from `start` on have just the runs placed so far, which are
    /// the last ones.
    fn has_runs(&self, lengths: &[usize], cells: &[Bdd]) -> Result<Bdd, Stop> {
        let bdds = &self.bdds;
        // The gap after a run may lie past the end.
        let mut fits = vec![bdds.constant(true); cells.len() + 2];
        for (start, cell) in cells.iter().enumerate().rev() {
            fits[start] = bdds.and(&cell.not(), &fits[start + 1])?;
        }

        for &length in lengths.iter().rev() {
            let rest = std::mem::replace(&mut fits, vec![bdds.constant(false); cells.len() + 2]);
            for start in (0..=cells.len() - length).rev() {
                let end = start + length;
                let mut placed = cells[start..end].to_vec();
                placed.extend(cells.get(end).map(Bdd::not));
                placed.push(rest[end + 1].clone());
                fits[start] = bdds.ite(&cells[start], &bdds.all(placed)?, &fits[start + 1])?;
            }
        }
        Ok(fits.swap_remove(0))
    }
}
