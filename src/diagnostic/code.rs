//! The stable code of every diagnostic. `docs/errors.md` shows an example of each.

use serde::Serialize;

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The puzzle cannot be solved as it is written.
    Error,
    /// The puzzle is valid, but this is more often a slip than meant.
    Warning,
}

macro_rules! codes {
    ($($class:ident { $($code:ident = $name:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code {
            $($($code,)*)*
        }

        impl Code {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$($(Self::$code,)*)*];

            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$code => $name,)*)*
                }
            }

            fn class(self) -> Class {
                match self {
                    $($(Self::$code)|* => Class::$class,)*
                }
            }
        }
    };
}

#[derive(PartialEq, Eq)]
enum Class {
    Mistake,
    Limit,
    Warning,
}

codes! {
    Mistake {
        UntilUndecided = "until-undecided",
        EndlessRepeat = "endless-repeat",
        UnfitBackend = "unfit-backend",
    }
    Limit {
        StoryTooLong = "story-too-long",
        TooManyWorlds = "too-many-worlds",
        TooHard = "too-hard",
        Stopped = "stopped",
    }
    Warning {
        NoSolution = "no-solution",
        IdleLine = "idle-line",
    }
}

impl Code {
    pub fn severity(self) -> Severity {
        if self.class() == Class::Warning { Severity::Warning } else { Severity::Error }
    }

    /// Whether the puzzle may be right, but is more than we were allowed to take on.
    pub fn is_limit(self) -> bool {
        self.class() == Class::Limit
    }
}
