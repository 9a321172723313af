//! Hill climbing with random restarts: change one row of a table at a time, and keep the change
//! unless the dialogue then fits worse.

use std::ops::{Range, RangeInclusive};

use super::penalty::Penalty;
use super::table::{IndexRow, TableTemplate};
use crate::author::rng::Rng;
use crate::control::Stop;

/// The search restarts after so many changes in a row that bring it no nearer.
const PATIENCE: usize = 300;

/// Rows that fit the dialogue. The longer the search takes, the more rows it tries.
pub fn find_rows(
    table: &TableTemplate,
    sizes: &RangeInclusive<usize>,
    tries: usize,
    rng: &mut Rng,
    mut judge: impl FnMut(&[IndexRow]) -> Result<Penalty, Stop>,
) -> Result<Option<Vec<IndexRow>>, Stop> {
    let size_after = |tried| sizes.start() + (sizes.end() - sizes.start()) * tried / tries;
    let mut climb = Climb::new(table, size_after(0), rng);

    for tried in 0..tries {
        if climb.tries_without_gain == PATIENCE {
            climb = Climb::new(table, size_after(tried), rng);
        }

        let rows = climb.neighbour(table, rng);
        let penalty = judge(&rows)?;
        if penalty == Penalty::NONE {
            return Ok(Some(rows));
        }
        climb.consider(rows, penalty);
    }
    Ok(None)
}

/// The search from one start.
struct Climb {
    size: usize,
    /// For each column, the values that it may take.
    values: Vec<Range<usize>>,
    /// The best rows so far: none, at first.
    rows: Vec<IndexRow>,
    penalty: Option<Penalty>,
    tries_without_gain: usize,
}

impl Climb {
    fn new(table: &TableTemplate, size: usize, rng: &mut Rng) -> Self {
        Self {
            size,
            values: table.choose_values(size, rng),
            rows: Vec::new(),
            penalty: None,
            tries_without_gain: 0,
        }
    }

    /// The best rows with one of them replaced; at first, any rows.
    fn neighbour(&self, table: &TableTemplate, rng: &mut Rng) -> Vec<IndexRow> {
        let mut rows = self.rows.clone();
        if !rows.is_empty() {
            rows.remove(rng.below(rows.len()));
        }

        while rows.len() < self.size {
            let row = table.random_row(&self.values, rng);
            if let Err(position) = rows.binary_search(&row) {
                rows.insert(position, row);
            }
        }
        rows
    }

    /// Moves to rows that are no worse, so that a plateau can be crossed.
    fn consider(&mut self, rows: Vec<IndexRow>, penalty: Penalty) {
        if self.penalty.is_none_or(|least| penalty < least) {
            self.penalty = Some(penalty);
            self.tries_without_gain = 0;
        } else {
            self.tries_without_gain += 1;
        }

        if self.penalty == Some(penalty) {
            self.rows = rows;
        }
    }
}
