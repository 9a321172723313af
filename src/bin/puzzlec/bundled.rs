//! The files in `puzzles/`, built into the binary for `puzzlec new`.

macro_rules! bundle {
    ($($name:literal,)*) => {
        [$(($name, include_str!(concat!("../../../puzzles/", $name, ".puzzle"))),)*]
    };
}

/// The name and the text of each.
pub const PUZZLES: &[(&str, &str)] = &bundle![
    "agatha",
    "bat-and-ball",
    "blue-eyes",
    "census-taker",
    "cheryl",
    "consecutive-numbers",
    "conways-wizards",
    "denises-revenge",
    "dentist",
    "dining-cryptographers",
    "diophantus",
    "dwelling",
    "eight-queens",
    "einstein",
    "fete-teams",
    "four-prisoners-and-a-wall",
    "golomb-ruler",
    "kaprekar",
    "knights-smullyan-26",
    "lady-two-tigers",
    "liars",
    "lion-and-unicorn",
    "lock",
    "magic-square",
    "map-australia",
    "minesweeper",
    "monty-hall",
    "muddy-children",
    "new-neighbours",
    "portia",
    "round-table",
    "russian-cards",
    "self-referential-quiz",
    "send-more-money",
    "sudoku",
    "sum-and-product",
    "three-hats",
    "three-logicians-in-a-bar",
    "three-wise-men",
    "yachts",
    "zebra-1962",
];

pub fn find(name: &str) -> Option<&'static str> {
    PUZZLES
        .iter()
        .find(|(bundled, _)| bundled.eq_ignore_ascii_case(name))
        .map(|&(_, text)| text)
}

/// Each example's title is the first quoted text in it.
pub fn title(text: &str) -> &str {
    text.split('"').nth(1).unwrap_or_default()
}
