//! Making sums like SEND + MORE = MONEY: draw words on one topic, until their sum can be right in
//! just one way.

mod sum;

use std::ops::RangeInclusive;

use super::puzzle::{Generate, GeneratedPuzzle, PuzzleText};
use super::refusal::not_generated;
use super::rng::Rng;
use crate::control::{Control, Stop};
use crate::prose::joined;
use sum::WordSum;

/// A topic on each line: the title of its puzzles, a colon, and its words.
const WORDS: &str = include_str!("words.txt");

/// How many words may be added up.
pub const TERMS: RangeInclusive<usize> = 2..=4;
pub const USUAL_TERMS: usize = 2;
/// The most sums that are drawn for one puzzle. Most have too many letters, and cost little.
const DRAWS: usize = 1_000_000;

const RULES: &str = "In this sum, each letter stands for a digit, and different letters stand for \
                     different digits. No number starts with 0.";

/// Makes sums of so many words.
pub struct LettersGenerator {
    pub terms: usize,
}

impl Generate for LettersGenerator {
    fn generate(&self, seed: u64, control: &Control) -> Result<GeneratedPuzzle, Stop> {
        let mut rng = Rng::new(seed);
        let (title, words) = rng.one_of(&Vec::from_iter(topics()));
        let words = words.to_ascii_uppercase();
        let words = Vec::from_iter(words.split_whitespace());

        for _ in 0..DRAWS {
            control.advance(1)?;
            let drawn = (0..=self.terms).map(|_| rng.one_of(&words));
            if let Some(sum) = WordSum::new(drawn.collect())
                && let Some(numbers) = sum.only_solution()
            {
                return puzzle(seed, title, &sum, &numbers, control);
            }
        }
        Err(not_generated(
            "no sum with just one solution was found",
            "try another seed",
        ))
    }
}

fn topics() -> impl Iterator<Item = (&'static str, &'static str)> {
    WORDS.lines().filter_map(|line| line.split_once(':'))
}

fn puzzle(
    seed: u64,
    title: &str,
    sum: &WordSum,
    numbers: &[i64],
    control: &Control,
) -> Result<GeneratedPuzzle, Stop> {
    let terms = sum.terms().join(" + ");
    let body = format!("puzzle \"{title}\"\n\nletters {terms} = {}\n", sum.total());
    let values = sum.words().iter().zip(numbers);
    let answer = joined(
        values.map(|(word, number)| format!("{word} = {number}")),
        ", ",
    );
    let english = PuzzleText {
        scene: vec![RULES.to_owned()],
        figure: in_columns(sum),
        question: "Which digits make the sum right?".to_owned(),
        ..PuzzleText::default()
    };
    GeneratedPuzzle::new(seed, body, vec![answer], english, control)
}

/// The sum as it is set out at school.
fn in_columns(sum: &WordSum) -> Vec<String> {
    let width = 2 * sum.total().len() - 1;
    let line = |sign, word: &str| format!("{sign} {:>width$}", joined(word.chars(), " "));
    let (last, others) = sum.terms().split_last().expect("a sum has terms");

    let mut lines = Vec::from_iter(others.iter().map(|word| line(' ', word)));
    lines.extend([
        line('+', last),
        "─".repeat(width + 2),
        line(' ', sum.total()),
    ]);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Builtin, Keyword};

    #[test]
    fn each_word_can_stand_in_a_sum_without_quotes() {
        for (topic, words) in topics() {
            let words = Vec::from_iter(words.split_whitespace());
            assert!(words.is_sorted_by(|a, b| a < b), "{topic} is out of order");
            for word in words {
                let is_ours = Keyword::parse(word).is_some() || Builtin::parse(word).is_some();
                let is_plain = word.bytes().all(|letter| letter.is_ascii_lowercase());
                assert!(
                    is_plain && !is_ours && (3..=6).contains(&word.len()),
                    "{word}"
                );
            }
        }
    }
}
