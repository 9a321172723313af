//! Names for those who speak in a puzzle, and words for how many there are.

use super::rng::Rng;

/// A line for each initial, so that a solver can write just those.
const NAMES: [[&str; 4]; 8] = [
    ["Ada", "Albert", "Alice", "Arjun"],
    ["Bea", "Bernard", "Bianca", "Boris"],
    ["Carlos", "Chen", "Clara", "Colin"],
    ["Daisy", "Dev", "Diego", "Dora"],
    ["Edith", "Elena", "Emeka", "Eric"],
    ["Farah", "Felix", "Fiona", "Frank"],
    ["George", "Gita", "Grace", "Gus"],
    ["Hana", "Harold", "Helen", "Hugo"],
];

pub const LARGEST_CAST: usize = NAMES.len();

/// So many names, which start with A, B, C and so on.
pub fn cast(size: usize, rng: &mut Rng) -> Vec<&'static str> {
    let names = NAMES[..size].iter();
    names.map(|names| rng.one_of(names)).collect()
}

/// A number from 1 to 12, as a word.
pub fn spelt(number: usize) -> &'static str {
    const FROM_ONE: [&str; 12] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
        "twelve",
    ];
    FROM_ONE[number - 1]
}
