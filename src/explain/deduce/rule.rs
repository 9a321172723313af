//! The kinds of reasoning, and how hard each is.

use std::fmt;

use serde::Serialize;

/// A kind of reasoning, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// A clue says so outright.
    Stated,
    /// Everything else is crossed out.
    LastOption,
    /// What holds of a member holds of whatever it goes with.
    Link,
    /// A clue in which at most two things are still open leaves no room for something.
    Narrowing,
    /// Of the ways to meet a clue in which three or more things are open, none allows something.
    Cases,
    /// A clue fails at a value even if everything else is as large, or as small, as it can be.
    Bounds,
    /// A value that a box or a line can have only where it meets another is nowhere else in that.
    Pointing,
    /// A few members need as many options between them, so no other member can have those.
    Subset,
    /// Two members have no option in common, so they do not go together.
    NoOverlap,
    /// A short trial of something ends in a contradiction.
    Suppose,
    /// As `Cases`, with too many ways to hold in one's head.
    Trial,
    /// A supposition that is long, or has others inside it.
    LongSuppose,
}

/// How hard a kind of reasoning is. A puzzle's rating starts from that of the hardest that it needs,
/// and also weighs how few steps are open at a time and how much its clues give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// One clue at a time is enough.
    Easy,
    /// Cases or options must be compared.
    Medium,
    /// Something must be tried, to see where it leads.
    Hard,
    /// Something must be tried, and followed a long way.
    Expert,
}

impl Rule {
    pub(crate) fn difficulty(self) -> Difficulty {
        match self {
            Self::Stated | Self::LastOption | Self::Link | Self::Narrowing => Difficulty::Easy,
            Self::Cases | Self::Bounds | Self::Pointing | Self::NoOverlap | Self::Subset => {
                Difficulty::Medium
            }
            Self::Suppose | Self::Trial => Difficulty::Hard,
            Self::LongSuppose => Difficulty::Expert,
        }
    }

    /// A heading for a step.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Stated => "Stated",
            Self::LastOption => "Last option",
            Self::Link => "Link",
            Self::Narrowing => "Narrowing",
            Self::Cases => "Cases",
            Self::Bounds => "Bounds",
            Self::NoOverlap => "No overlap",
            Self::Pointing => "Pointing",
            Self::Subset => "Subset",
            Self::Suppose => "Supposition",
            Self::Trial => "Trial",
            Self::LongSuppose => "Long supposition",
        }
    }

    /// Why a puzzle in which this is the hardest reasoning is as hard as it is.
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Stated => "the clues state all that can be known",
            Self::LastOption | Self::Link | Self::Narrowing => {
                "it needs only one clue at a time, and crossing out"
            }
            Self::Cases => "it needs the ways of meeting a clue to be compared",
            Self::Bounds => "it needs reasoning about how large or small things can be",
            Self::NoOverlap => "it needs noticing that two members have no option in common",
            Self::Pointing => "it needs noticing that a value is confined to where two groups meet",
            Self::Subset => "it needs noticing that a few options are all spoken for",
            Self::Suppose => "it needs a short supposition that ends in a contradiction",
            Self::Trial => "it needs many combinations to be tried against one clue",
            Self::LongSuppose => "it needs a supposition that is followed a long way",
        }
    }
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in lower case, as in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
