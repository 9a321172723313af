//! What to do about a problem.

use std::fmt;

/// The help that comes with a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Help {
    /// About the puzzle, and so the same wherever it is shown.
    Text(String),
    Advice(Advice),
}

/// A suggestion to ask for the work in another way. It displays in general words, which a front end
/// can replace with ones that name its own flags or buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// The work was cancelled before it was done.
    AllowMoreTime,
    /// There are more worlds than may be listed.
    AllowMoreWorlds,
    /// There are warnings, and they were to be treated as errors.
    AllowWarnings,
    /// There are several solutions, and they have not been counted.
    CountSolutions,
    /// An array has too many elements to show.
    ReadTheData,
    /// A story has too many worlds to draw.
    ReadTheSteps,
    /// The search was asked for, and cannot play a story.
    AvoidSearch,
    /// The filter was asked for, and would have too many worlds to try.
    AvoidFilter,
    /// Some arithmetic is too wide for the symbolic filter.
    NarrowOperands,
    /// Some common knowledge is too deep for the symbolic filter.
    NarrowRanges,
    /// A dialogue needs a longer table than was asked for.
    MoreRows,
    /// A table cannot have as many rows as were asked for.
    FewerRows,
    /// No table of that length was found to fit a dialogue.
    OtherRows,
    /// A kind of clue was asked for that the grid cannot have.
    DropClueKind,
    /// The kinds of clue that were asked for never leave one solution.
    AddClueKind,
    /// The grids that were tried were too easy.
    EasierGrid,
    /// The grids that were tried were too hard.
    HarderGrid,
    /// The grids that were tried took too long to check.
    SmallerGrid,
    /// There is no solution or there are several, so a line may not mean what its writer meant.
    ReadTheClues,
    /// The work needs threads, and WebAssembly has none.
    UseThreads,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AllowMoreTime => "allow more time, or make the puzzle smaller",
            Self::AllowMoreWorlds => {
                "use a smaller range, add a fact that rules worlds out, or allow more worlds"
            }
            Self::AllowWarnings => "mend what each warning points at, or allow warnings",
            Self::CountSolutions => "they can be counted",
            Self::ReadTheData => "the report's data has them",
            Self::ReadTheSteps => "read the steps instead",
            Self::AvoidSearch => "leave the back end to be chosen, or use the filter",
            Self::AvoidFilter => "leave the back end to be chosen, or use a smaller range",
            Self::NarrowOperands => {
                "narrow the ranges that go into `^`, `gcd`, `prime`, `square` and divisors"
            }
            Self::NarrowRanges => "use narrower ranges",
            Self::UseThreads => "solve it outside WebAssembly, or make the puzzle smaller",
            Self::MoreRows => "ask for more rows, or for a shorter dialogue",
            Self::FewerRows => "ask for fewer rows, or write more values in the file's table",
            Self::OtherRows => "try another number of rows, or a shorter dialogue",
            Self::DropClueKind => "leave out that kind of clue, or change the grid",
            Self::AddClueKind => {
                "allow `same` or `at` clues: some kinds cannot tell a solution from its mirror \
                 image, or its rotation"
            }
            Self::EasierGrid => "ask for an easier puzzle, a larger grid or more kinds of clue",
            Self::HarderGrid => "ask for a harder puzzle or a smaller grid, or allow `same` clues",
            Self::SmallerGrid => "ask for a smaller grid, or allow `same` clues",
            Self::ReadTheClues => "a reading of the puzzle says what each line was taken to mean",
        })
    }
}

impl Help {
    pub fn advice(&self) -> Option<Advice> {
        match self {
            Self::Text(_) => None,
            Self::Advice(advice) => Some(*advice),
        }
    }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Advice(advice) => advice.fmt(f),
        }
    }
}

impl From<Advice> for Help {
    fn from(advice: Advice) -> Self {
        Self::Advice(advice)
    }
}

impl From<String> for Help {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Help {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
