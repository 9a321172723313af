//! Generated sums of words.

use super::{assert_sound, generate};
use crate::author::letters::{LettersGenerator, TERMS};
use crate::solve::Backend;

#[test]
fn sums_have_one_solution() {
    for (seed, terms) in TERMS.cycle().take(24).enumerate() {
        let puzzle = generate(&LettersGenerator { terms }, seed);
        assert_sound(&puzzle, Backend::Search, |line| line.starts_with("letters"));
        assert_eq!(puzzle.english.figure.len(), terms + 2);
    }
}
