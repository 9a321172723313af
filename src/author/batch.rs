//! Many different puzzles from one seed.

use std::collections::HashSet;

use super::refusal::not_generated;
use super::rng::Rng;
use super::{GeneratedPuzzle, PuzzleText};
use crate::control::Stop;
use crate::diagnostic::Code;
use crate::prose::{counted, grouped};

const SEEDS_AT_A_TIME: u64 = 4096;
/// A batch ends after so many repeats in a row, and one more for each puzzle that it has.
const MOST_REPEATS: usize = 200;
/// Or after so many seeds in a row that gave no puzzle.
const MOST_FAILURES: usize = 5;

/// Hands out seeds, and sifts what comes of them. Its puzzles depend on the order of the seeds
/// alone, so they can be made on any number of threads.
pub struct BatchState {
    count: u64,
    /// The first puzzle has the batch's own seed. The others are scattered, so that two batches do
    /// not overlap.
    next_seed: u64,
    rng: Rng,
    /// The fingerprint of each puzzle so far.
    seen: HashSet<String>,
    repeats_in_a_row: usize,
    failures_in_a_row: usize,
}

impl BatchState {
    pub fn new(seed: u64, count: u64) -> Self {
        Self {
            count,
            next_seed: seed,
            rng: Rng::new(!seed),
            seen: HashSet::new(),
            repeats_in_a_row: 0,
            failures_in_a_row: 0,
        }
    }

    /// The seeds to try next: none, once the batch is whole.
    pub fn seeds(&mut self) -> Vec<u64> {
        let missing = self.count - self.seen.len() as u64;
        let mut seeds = Vec::new();
        for _ in 0..missing.min(SEEDS_AT_A_TIME) {
            seeds.push(self.next_seed);
            self.next_seed = self.rng.seed();
        }
        seeds
    }

    /// Takes what came of the next seed, and tells whether it belongs in the batch. Fails if the
    /// batch must end.
    pub fn admits(&mut self, made: Result<&GeneratedPuzzle, &Stop>) -> Result<bool, Stop> {
        let puzzle = match made {
            Ok(puzzle) => puzzle,
            Err(stop) if self.can_go_on_after(stop) => {
                self.failures_in_a_row += 1;
                return Ok(false);
            }
            Err(stop) => return Err(stop.clone()),
        };
        self.failures_in_a_row = 0;

        if self.seen.insert(fingerprint(puzzle)) {
            self.repeats_in_a_row = 0;
            return Ok(true);
        }

        self.repeats_in_a_row += 1;
        if self.repeats_in_a_row > MOST_REPEATS + self.seen.len() {
            return Err(self.too_few());
        }
        Ok(false)
    }

    /// A seed may just be unlucky, if the same request has been met before.
    fn can_go_on_after(&self, stop: &Stop) -> bool {
        let found_none = matches!(stop, Stop::Refused(why) if why.code == Code::NotGenerated);
        found_none && !self.seen.is_empty() && self.failures_in_a_row < MOST_FAILURES
    }

    fn too_few(&self) -> Stop {
        let found = counted(self.seen.len(), "different puzzle");
        let wanted = grouped(self.count);
        let message = format!("only {found} could be found, of the {wanted} asked for");
        not_generated(message, "ask for fewer, or for larger ones")
    }
}

/// The same for two puzzles that differ only in the order of their clues.
fn fingerprint(puzzle: &GeneratedPuzzle) -> String {
    let PuzzleText {
        lists,
        figure,
        clues,
        ..
    } = &puzzle.english;
    let mut lines = Vec::from_iter(lists.iter().chain(figure).chain(clues).map(String::as_str));
    lines.sort_unstable();
    lines.join("\n")
}
