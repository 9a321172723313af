//! The library's advice, in terms of flags.

use puzzlec::{Advice, Diagnostic};

/// Rewords the help of each diagnostic, for JSON. The console rewords all that is markup.
pub fn reword(diagnostics: &mut [Diagnostic]) {
    for diagnostic in diagnostics {
        if let Some(words) = diagnostic.advice.and_then(words) {
            diagnostic.help = Some(words.to_owned());
        }
    }
}

pub fn words(advice: Advice) -> Option<&'static str> {
    Some(match advice {
        Advice::AllowMoreTime => "allow more time with `--timeout`, or make the puzzle smaller",
        Advice::AllowMoreWorlds => {
            "use a smaller range, add a fact that rules worlds out, or raise the limit with \
             `--max-worlds`"
        }
        Advice::AllowWarnings => "mend what each warning points at, or leave out the flag",
        Advice::CountSolutions => "--count counts them",
        Advice::ReadTheData => "--format json has them",
        Advice::ReadTheSteps => "leave out --format dot",
        Advice::AvoidSearch => "leave out `--backend`, or use `--backend filter`",
        Advice::AvoidFilter => {
            "leave out `--backend filter`, so that the worlds are searched for; or use a smaller \
             range"
        }
        Advice::NarrowOperands => {
            "narrow the ranges that go into `^`, `gcd`, `prime`, `square` and divisors, or use \
             `--backend filter`"
        }
        Advice::NarrowRanges => "use narrower ranges, or `--backend filter`",
        Advice::MoreRows => "ask for more `--rows`, or for fewer `--lines`",
        Advice::FewerRows => {
            "ask for fewer with `--rows`, or write more values in the file's table"
        }
        Advice::OtherRows => {
            "try other `--rows`, or a shorter dialogue: `puzzlec audit` shows the lines that the \
             file itself can spare"
        }
        Advice::DropClueKind => "leave it out of `--clues`, or change the grid",
        Advice::AddClueKind => {
            "add `same` or `at` to `--clues`: some kinds cannot tell a solution from its mirror \
             image, or its rotation"
        }
        Advice::EasierGrid => {
            "ask for an easier puzzle, a larger grid or more kinds of clue; with `--from`, keep \
             fewer clues"
        }
        Advice::HarderGrid => {
            "ask for a harder puzzle or a smaller grid, or add `same` to `--clues`"
        }
        Advice::SmallerGrid => "ask for a smaller grid, or add `same` to `--clues`",
        Advice::ReadTheClues => "`puzzlec read` says what each line was taken to mean",
        _ => return None,
    })
}
