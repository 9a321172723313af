//! The library's advice, in terms of flags.

use crate::diagnostic::Advice;

pub fn words(advice: Advice) -> String {
    let words = match advice {
        Advice::AllowMoreTime => "allow more time with `--timeout`, or make the puzzle smaller",
        Advice::AllowMoreWorlds => {
            "use a smaller range, add a fact that rules worlds out, or raise the limit with `--max-worlds`"
        }
        Advice::AvoidSearch => "leave out `--backend`, or use `--backend filter`",
        Advice::AvoidFilter => {
            "leave out `--backend filter`, so that the worlds are searched for; or use a smaller range"
        }
        Advice::NarrowOperands => {
            "narrow the ranges that go into `^`, `gcd`, `prime`, `square` and divisors, or use `--backend filter`"
        }
        Advice::NarrowRanges => "use narrower ranges, or `--backend filter`",
        Advice::MoreRows => "ask for more `--rows`, or give a shorter dialogue with `--from`",
        Advice::FewerRows => {
            "ask for fewer with `--rows`, or write more values in the file's table"
        }
        Advice::OtherRows => {
            "try other `--rows`, or a shorter dialogue: `puzzlec audit` shows the lines that the file itself can spare"
        }
        Advice::DropClueKind => "leave it out of `--clues`, or change the grid",
        Advice::AddClueKind => {
            "add `same` or `at` to `--clues`: some kinds cannot tell a solution from its mirror image, or its rotation"
        }
        Advice::EasierGrid => {
            "ask for an easier puzzle, a larger grid or more kinds of clue; with `--from`, keep fewer clues"
        }
        Advice::HarderGrid => {
            "ask for a harder puzzle or a smaller grid, or add `same` to `--clues`"
        }
        Advice::SmallerGrid => "ask for a smaller grid, or add `same` to `--clues`",
    };
    words.to_owned()
}
