//! Whether a sum of words has just one solution.
//!
//! This is a fast path: dozens of sums are tried for each that is kept, so they are not written out
//! and compiled. The tests hold it to what compiling them gives.

use std::cmp::Reverse;

const DIGITS: usize = 10;

/// Words in capitals. All but the last are added up.
pub struct WordSum<'a>(Vec<&'a str>);

/// A sum is right if its letters' digits, each times its weight, come to 0.
struct WeightedLetter {
    letter: u8,
    weight: i64,
    /// 1, if it starts a word.
    least: i64,
}

impl<'a> WordSum<'a> {
    /// Only if the words differ and have at most ten letters between them, and the total is a little
    /// longer than each term: that last carry gives a solver somewhere to start. The terms are put
    /// in one order, so that no sum has two spellings.
    pub fn new(mut words: Vec<&'a str>) -> Option<Self> {
        let (total, terms) = words.split_last_mut()?;
        let fits = |term: &&str| (term.len() + 1..=term.len() + 2).contains(&total.len());
        let letters = terms.iter().chain([&*total]).flat_map(|word| word.bytes());
        let alphabet = letters.fold(0_u32, |set, letter| set | 1 << (letter - b'A'));
        if alphabet.count_ones() as usize > DIGITS || !terms.iter().all(fits) {
            return None;
        }

        terms.sort_unstable_by_key(|&term| (Reverse(term.len()), term));
        let has_repeat = terms.windows(2).any(|pair| pair[0] == pair[1]);
        (!has_repeat).then_some(Self(words))
    }

    pub fn words(&self) -> &[&'a str] {
        &self.0
    }

    pub fn terms(&self) -> &[&'a str] {
        &self.0[..self.0.len() - 1]
    }

    pub fn total(&self) -> &'a str {
        self.0[self.0.len() - 1]
    }

    /// The number that each word stands for, if there is just one way.
    pub fn only_solution(&self) -> Option<Vec<i64>> {
        let letters = self.weighted_letters();
        let mut solutions = Vec::new();
        complete(&letters, &mut Vec::new(), 0, &mut solutions);
        let [digits] = &solutions[..] else {
            return None;
        };

        let digit = |letter| Some(digits[letters.iter().position(|it| it.letter == letter)?]);
        let number = |word: &&str| {
            word.bytes()
                .try_fold(0, |number, it| Some(10 * number + digit(it)?))
        };
        self.0.iter().map(number).collect()
    }

    /// The heaviest come first, since they leave the least room for the rest.
    fn weighted_letters(&self) -> Vec<WeightedLetter> {
        let mut letters: Vec<WeightedLetter> = Vec::new();
        let signed = self
            .terms()
            .iter()
            .map(|&term| (term, 1))
            .chain([(self.total(), -1)]);
        for (word, sign) in signed {
            for (column, letter) in word.bytes().rev().enumerate() {
                let weight = sign * 10_i64.pow(column as u32);
                let least = i64::from(column + 1 == word.len());
                match letters.iter_mut().find(|known| known.letter == letter) {
                    Some(known) => {
                        known.weight += weight;
                        known.least = known.least.max(least);
                    }
                    None => letters.push(WeightedLetter {
                        letter,
                        weight,
                        least,
                    }),
                }
            }
        }
        letters.sort_by_key(|letter| Reverse(letter.weight.abs()));
        letters
    }
}

/// Backtracks over the `letters` that have no digit yet, and stops at the second solution. Those that
/// have `digits` come to `sum`.
fn complete(
    letters: &[WeightedLetter],
    digits: &mut Vec<i64>,
    sum: i64,
    solutions: &mut Vec<Vec<i64>>,
) {
    let Some((next, rest)) = letters.split_first() else {
        return solutions.push(digits.clone());
    };
    let lowest: i64 = rest.iter().map(|letter| 9 * letter.weight.min(0)).sum();
    let highest: i64 = rest.iter().map(|letter| 9 * letter.weight.max(0)).sum();

    for digit in next.least..DIGITS as i64 {
        let sum = sum + digit * next.weight;
        if (lowest..=highest).contains(&-sum) && !digits.contains(&digit) && solutions.len() < 2 {
            digits.push(digit);
            complete(rest, digits, sum, solutions);
            digits.pop();
        }
    }
}
