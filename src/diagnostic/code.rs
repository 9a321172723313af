//! The stable code of every diagnostic. `docs/errors.md` lists them.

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
        UnreadableFile = "unreadable-file",
        UnwritableFile = "unwritable-file",
        NotText = "not-text",
        EmptyFile = "empty-file",
        BadOption = "bad-option",
        DeniedWarnings = "denied-warnings",
        UnexpectedText = "unexpected-text",
        UnexpectedCharacter = "unexpected-character",
        Unfinished = "unfinished",
        MissingPunctuation = "missing-punctuation",
        UnclosedQuote = "unclosed-quote",
        UnclosedBracket = "unclosed-bracket",
        UnopenedBracket = "unopened-bracket",
        MisspeltKeyword = "misspelt-keyword",
        ForeignSymbol = "foreign-symbol",
        EnglishWording = "english-wording",
        NeedsQuotes = "needs-quotes",
        ReservedWord = "reserved-word",
        NotWholeNumber = "not-whole-number",
        BadAmount = "bad-amount",
        MixedUnits = "mixed-units",
        TooDeep = "too-deep",
        UnknownName = "unknown-name",
        UsedBeforeDeclared = "used-before-declared",
        DeclaredTwice = "declared-twice",
        AmbiguousName = "ambiguous-name",
        NotAMember = "not-a-member",
        BadDomain = "bad-domain",
        BadTable = "bad-table",
        BadLetters = "bad-letters",
        BadPhrase = "bad-phrase",
        UnevenGrid = "uneven-grid",
        AlreadyInGrid = "already-in-grid",
        EmptySet = "empty-set",
        WrongType = "wrong-type",
        NotComparable = "not-comparable",
        NotInGrid = "not-in-grid",
        NoOrder = "no-order",
        NoScale = "no-scale",
        NotShared = "not-shared",
        MisusedQuantifier = "misused-quantifier",
        NotASpeaker = "not-a-speaker",
        NoSuchPlace = "no-such-place",
        BadIndex = "bad-index",
        WrongArguments = "wrong-arguments",
        WrongLength = "wrong-length",
        BadChain = "bad-chain",
        MisusedChoice = "misused-choice",
        NoValue = "no-value",
        Overflow = "overflow",
        NotFixed = "not-fixed",
        MisusedInfinity = "misused-infinity",
        NotAnAgent = "not-an-agent",
        NoSubject = "no-subject",
        KnowledgeInFact = "knowledge-in-fact",
        FactAfterStory = "fact-after-story",
        MisplacedStatement = "misplaced-statement",
        RememberedTooLate = "remembered-too-late",
        UntilUndecided = "until-undecided",
        EndlessRepeat = "endless-repeat",
        UnfitBackend = "unfit-backend",
    }
    Limit {
        FileTooLarge = "file-too-large",
        TooManyMembers = "too-many-members",
        TooMuchUnrolling = "too-much-unrolling",
        StoryTooLong = "story-too-long",
        TooManyWorlds = "too-many-worlds",
        TooHard = "too-hard",
        NotSettled = "not-settled",
        NotGenerated = "not-generated",
        Stopped = "stopped",
    }
    Warning {
        LegacyEncoding = "legacy-encoding",
        OtherCase = "other-case",
        ThatOrWhether = "that-or-whether",
        MisplacedInitially = "misplaced-initially",
        SeesOneTruth = "sees-one-truth",
        QuestionBeforeStory = "question-before-story",
        ConstantFact = "constant-fact",
        DeclarationOrder = "declaration-order",
        CountsPlaces = "counts-places",
        HiddenName = "hidden-name",
        RoundsDown = "rounds-down",
        MisleadingUnit = "misleading-unit",
        RangeSkips = "range-skips",
        CircleArithmetic = "circle-arithmetic",
        ChainedXor = "chained-xor",
        ThousandsComma = "thousands-comma",
        MinusInArray = "minus-in-array",
        DashInMember = "dash-in-member",
        SharedVerb = "shared-verb",
        CommaAfterIf = "comma-after-if",
        CommaCarriesOn = "comma-carries-on",
        UnusedPlaces = "unused-places",
        MadeUpPlaces = "made-up-places",
        OffsetAsChain = "offset-as-chain",
        BlankMatches = "blank-matches",
        TransposedBoard = "transposed-board",
        LoneValue = "lone-value",
        FallsOffTheEnd = "falls-off-the-end",
        UnusedUnknown = "unused-unknown",
        UnjudgedStatement = "unjudged-statement",
        EmptyGiven = "empty-given",
        NoSolution = "no-solution",
        IdleLine = "idle-line",
    }
}

impl Code {
    pub fn severity(self) -> Severity {
        if self.class() == Class::Warning {
            Severity::Warning
        } else {
            Severity::Error
        }
    }

    /// Whether the puzzle may be right, but is more than we were allowed to take on.
    pub fn is_limit(self) -> bool {
        self.class() == Class::Limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_code_once() {
        let manual = include_str!("../../docs/errors.md");
        let rows = manual.lines().filter_map(|line| line.strip_prefix("| `"));
        let mut listed: Vec<&str> = rows.filter_map(|row| row.split('`').next()).collect();
        let mut codes: Vec<&str> = Code::ALL.iter().map(|code| code.name()).collect();
        listed.sort_unstable();
        codes.sort_unstable();
        assert_eq!(listed, codes);
    }

    #[test]
    fn the_manual_states_each_limit() {
        use crate::limits::*;
        let manual = include_str!("../../docs/limits.md").replace(',', "");
        assert!(manual.contains(&format!("| {} MiB |", FILE_SIZE >> 20)));
        for limit in [
            NESTING,
            EXPANDED_DEPTH,
            COLLECTION_SIZE,
            GRID_SIZE,
            UNROLLED_SIZE,
            STORY_STEPS,
            DEFAULT_MAX_WORLDS,
        ] {
            assert!(manual.contains(&format!("| {limit} |")), "{limit}");
        }
    }
}
