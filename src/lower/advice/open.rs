//! What cannot be done with `infinity`, or in a file that has it.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;

pub enum OpenMistake {
    /// `infinity`, anywhere but at the end of an unknown's range.
    Misplaced(Span),
    Step(Span),
    StartsAbove {
        range: Span,
        start: i64,
        horizon: i64,
    },
    Unbounded(OpenUse, Span),
    Common(Span),
    /// What is seen or told has knowledge, a memory or a counter in it.
    SightOfStory(Span),
    HorizonNotPositive(Span),
    SecondHorizon {
        line: Span,
        earlier: Span,
    },
    IdleHorizon(Span),
}

/// What must not depend on an open unknown.
#[derive(Clone, Copy)]
pub enum OpenUse {
    Index,
    RangeEnd,
    Digits,
}

const GIVE_AN_END: &str = "give the unknown a last value, as in `1..100`";

impl Mistake for OpenMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        let problem = |message: &str| Problem::new(Code::MisusedInfinity, message);
        Some(match *self {
            Self::Misplaced(span) => problem("`infinity` can only end the range of an unknown")
                .label(span, "this is not a number")
                .help("write it as in `unknown a in 1..infinity`; as a condition, write `a >= 1`"),
            Self::Step(span) => problem("a range that runs to `infinity` cannot have a `step`")
                .label(span, "not allowed here")
                .help("say it with a fact, as in `unknown a in 1..infinity where odd(a)`"),
            Self::StartsAbove { range, start, horizon } => {
                problem(&format!("this starts at {start}, but numbers are checked only up to {horizon}"))
                    .label(range, "no solution could be reported")
                    .help("say how far to look with a line such as `check up to 1000`")
            }
            Self::Unbounded(used, span) => unbounded(used, span),
            Self::Common(span) => problem("`common` cannot be judged where numbers have no end")
                .label(span, "this follows chains of doubt of any length")
                .help(format!("say how deep it goes, as in `everyone knows that everyone knows that …`, or {GIVE_AN_END}")),
            Self::SightOfStory(span) => {
                problem("where numbers have no end, what is seen or told cannot depend on the story")
                    .label(span, "this uses knowledge, `remember` or `counting`")
                    .help(format!("have it announced instead, or {GIVE_AN_END}"))
            }
            Self::HorizonNotPositive(span) => problem("`check up to` needs a positive number")
                .label(span, "this is less than 1")
                .help("write it as in `check up to 500`"),
            Self::SecondHorizon { line, earlier } => {
                Problem::new(Code::DeclaredTwice, "a file can have only one `check up to` line")
                    .label(line, "this is the second")
                    .label(earlier, "this is the first")
                    .help("keep one; it is for all the unknowns that run to `infinity`")
            }
            Self::IdleHorizon(_) if advisor.damage.lost_line => return None,
            Self::IdleHorizon(line) => problem("`check up to` is for unknowns that run to `infinity`")
                .label(line, "this file has none")
                .help("declare one as in `unknown a in 1..infinity`, or leave this line out"),
        })
    }
}

fn unbounded(used: OpenUse, span: Span) -> Problem {
    let (what, instead) = match used {
        OpenUse::Index => ("an index", "choose with `if … then … else …`"),
        OpenUse::RangeEnd => ("the end of a range", "compare with `<=`"),
        OpenUse::Digits => (
            "a list of digits",
            "take single digits with `div` and `mod`",
        ),
    };
    let message = format!("{what} cannot depend on an unknown that runs to `infinity`");
    Problem::new(Code::MisusedInfinity, message)
        .label(span, "this depends on one")
        .help(format!("{instead}, or {GIVE_AN_END}"))
}
