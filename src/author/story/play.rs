//! Playing a made-up dialogue on a table.
//!
//! This is a fast path: hundreds of tables are tried for each that is kept, so they are not written
//! out and compiled. The tests hold it to what compiling them gives.

use super::MOST_ROWS;
use super::dialogue::{Avowal, DialogueLine};
use super::penalty::Penalty;
use super::table::IndexRow;

/// A bit for each row of the table.
type RowSet = u128;
const _: () = assert!(MOST_ROWS < RowSet::BITS as usize);

/// What each speaker can tell apart.
pub struct TableViews {
    all: RowSet,
    /// For each speaker, the rows that have each value in their column.
    classes: Vec<Vec<RowSet>>,
}

impl TableViews {
    pub fn new(rows: &[IndexRow]) -> Self {
        let classes_of = |column: usize| {
            let values = rows.iter().map(|row| row[column] + 1).max();
            let mut classes = vec![0; values.unwrap_or(0)];
            for (index, row) in rows.iter().enumerate() {
                classes[row[column]] |= 1 << index;
            }
            classes.retain(|&class| class != 0);
            classes
        };
        Self {
            all: (1 << rows.len()) - 1,
            classes: (0..rows[0].len()).map(classes_of).collect(),
        }
    }

    pub fn penalty(&self, dialogue: &[DialogueLine]) -> Penalty {
        let mut standing = self.all;
        let mut idle = 0;
        for &line in dialogue {
            let left = self.after(standing, line);
            idle += usize::from(left == standing || left == 0);
            standing = left;
        }

        match standing.count_ones() {
            0 => Penalty::IdleLines(idle + 1),
            _ if idle > 0 => Penalty::IdleLines(idle),
            1 => {
                let is_spare = |&at: &usize| self.is_spare(dialogue, at, standing);
                Penalty::SpareLines((0..dialogue.len()).filter(is_spare).count())
            }
            solutions => Penalty::Solutions(solutions.into()),
        }
    }

    /// The index of the first row that a dialogue leaves.
    pub fn solution(&self, dialogue: &[DialogueLine]) -> usize {
        self.after_all(self.all, dialogue).trailing_zeros() as usize
    }

    /// Whether the same rows are left without a line, or without what it says of someone else.
    fn is_spare(&self, dialogue: &[DialogueLine], at: usize, solution: RowSet) -> bool {
        let before = self.after_all(self.all, &dialogue[..at]);
        let ends_alike = |standing| self.after_all(standing, &dialogue[at + 1..]) == solution;
        let DialogueLine { speaker, avowal } = dialogue[at];
        let speaks_for_two = matches!(avowal, Avowal::UnsureOfBoth(_));
        ends_alike(before) || (speaks_for_two && ends_alike(self.unsure(speaker, before)))
    }

    fn after_all(&self, standing: RowSet, lines: &[DialogueLine]) -> RowSet {
        lines
            .iter()
            .fold(standing, |standing, &line| self.after(standing, line))
    }

    /// The standing rows in which a line is true.
    fn after(&self, standing: RowSet, DialogueLine { speaker, avowal }: DialogueLine) -> RowSet {
        let unsure = self.unsure(speaker, standing);
        match avowal {
            Avowal::Unsure => unsure,
            Avowal::UnsureOfBoth(other) => {
                let other_knows = standing & !self.unsure(other, standing);
                self.seen_as(speaker, unsure, |class| class & other_knows == 0)
            }
            Avowal::Sure => standing & !unsure,
            Avowal::NewlySure => standing & !unsure & self.unsure(speaker, self.all),
        }
    }

    fn unsure(&self, speaker: usize, standing: RowSet) -> RowSet {
        self.seen_as(speaker, standing, |class| !class.is_power_of_two())
    }

    /// Those of some rows that a speaker cannot tell from a set of them that `fits`.
    fn seen_as(&self, speaker: usize, rows: RowSet, fits: impl Fn(RowSet) -> bool) -> RowSet {
        let classes = self.classes[speaker].iter().map(|class| class & rows);
        classes
            .filter(|&class| fits(class))
            .fold(0, |all, class| all | class)
    }
}
