//! Many different puzzles from one seed.

use std::collections::HashSet;

use super::MadePuzzle;
use super::dice::Dice;
use super::puzzle::not_generated;
use crate::control::Stop;
use crate::diagnostic::Code;
use crate::prose::{counted, grouped};

/// Seeds that are handed out at a time.
const BATCH: u64 = 4096;
/// A series ends after so many repeats in a row, and one more for each puzzle that it has.
const REPEATS: usize = 200;
/// Or after so many seeds in a row that gave no puzzle.
const FAILURES: usize = 5;

/// Hands out seeds, and sifts what comes of them. Its puzzles depend on the order of the seeds alone, so they can be
/// made on any number of threads.
pub struct Series {
    count: u64,
    /// The first puzzle has the series' own seed. The others are scattered, so that two series do not overlap.
    next_seed: u64,
    dice: Dice,
    /// The sorted lines of each puzzle so far.
    seen: HashSet<String>,
    repeats: usize,
    failures: usize,
}

impl Series {
    pub fn new(seed: u64, count: u64) -> Self {
        Self {
            count,
            next_seed: seed,
            dice: Dice::new(!seed),
            seen: HashSet::new(),
            repeats: 0,
            failures: 0,
        }
    }

    /// The seeds to try next: none, once the series is whole.
    pub fn seeds(&mut self) -> Vec<u64> {
        let wanted = (self.count - self.seen.len() as u64).min(BATCH);
        (0..wanted)
            .map(|_| std::mem::replace(&mut self.next_seed, self.dice.seed()))
            .collect()
    }

    /// Takes what came of the next seed, and tells whether it belongs in the series. Fails if the series must end.
    pub fn admits(&mut self, made: Result<&MadePuzzle, &Stop>) -> Result<bool, Stop> {
        let puzzle = match made {
            Ok(puzzle) => puzzle,
            Err(Stop::Refused(refusal))
                if refusal.code == Code::NotGenerated
                    && !self.seen.is_empty()
                    && self.failures < FAILURES =>
            {
                self.failures += 1;
                return Ok(false);
            }
            Err(stop) => return Err(stop.clone()),
        };
        let is_new = self.seen.insert(identity(puzzle));
        (self.repeats, self.failures) = (if is_new { 0 } else { self.repeats + 1 }, 0);
        if self.repeats > REPEATS + self.seen.len() {
            let (found, count) = (
                counted(self.seen.len(), "different puzzle"),
                grouped(self.count),
            );
            return Err(not_generated(
                format!("only {found} could be found, of the {count} asked for"),
                "ask for fewer, or for larger ones",
            ));
        }
        Ok(is_new)
    }
}

/// The same for two puzzles that differ only in the order of their clues.
fn identity(puzzle: &MadePuzzle) -> String {
    let mut lines: Vec<&str> = puzzle
        .english
        .lists
        .iter()
        .chain(&puzzle.english.clues)
        .map(String::as_str)
        .collect();
    lines.sort_unstable();
    lines.join("\n")
}
