//! Going through the ways in which a clue can be met.

use super::options::Options;
use super::program::Program;

/// Calls `visit` with each combination of the leaves' options for which a program holds and that `admits` lets through.
pub fn for_each_case(
    program: &Program,
    options: &[Options],
    admits: impl Fn(&[i64]) -> bool,
    mut visit: impl FnMut(&[i64]),
) {
    let lists: Vec<Vec<i64>> = options
        .iter()
        .map(|options| options.iter().collect())
        .collect();
    if lists.iter().any(Vec::is_empty) {
        return;
    }
    let (mut at, mut scratch) = (vec![0; lists.len()], Vec::new());
    let mut values: Vec<i64> = lists.iter().map(|list| list[0]).collect();
    loop {
        if admits(&values) && program.holds(&values, &mut scratch) {
            visit(&values);
        }
        let Some(turning) = (0..lists.len()).find(|&leaf| at[leaf] + 1 < lists[leaf].len()) else {
            return;
        };
        at[..turning].fill(0);
        at[turning] += 1;
        (0..=turning).for_each(|leaf| values[leaf] = lists[leaf][at[leaf]]);
    }
}

/// The number of combinations of some options, or a number that is large enough.
pub fn combinations(options: impl IntoIterator<Item = Options>) -> u128 {
    options.into_iter().fold(1, |product, options| {
        product.saturating_mul(options.count())
    })
}

/// Sets of pairs of leaves, one bit for each: those that must be equal and those that must not.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    pub equal: u64,
    pub unequal: u64,
}

impl Pattern {
    /// What is true of all of no cases.
    pub const EVERYTHING: Self = Self {
        equal: u64::MAX,
        unequal: u64::MAX,
    };

    /// Whether a case in which just the pairs `equal` are equal fits.
    pub fn admits(self, equal: u64) -> bool {
        self.equal & !equal == 0 && self.unequal & equal == 0
    }

    /// Keeps only what is also true of one more case.
    pub fn loosen(&mut self, equal: u64) {
        *self = Self {
            equal: self.equal & equal,
            unequal: self.unequal & !equal,
        };
    }
}

/// The most leaves of a program whose cases are listed.
pub const MOST_LISTED_LEAVES: usize = 8;

/// One way to meet a clue, in a list that is made once.
pub struct Case {
    /// The bit of each leaf's value among its options.
    pub bits: [u8; MOST_LISTED_LEAVES],
    /// The pairs of leaves that are equal.
    pub equal: u64,
}
