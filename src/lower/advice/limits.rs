//! A puzzle that is too large in some way.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::prose::grouped;
use crate::source::Span;

pub enum LimitMistake {
    TooMany(Countable, u64, Span),
    TooMuchUnrolling(Span),
    TooDeep(Span),
    StoryTooLong(Span),
    /// The caller has cancelled.
    Stopped(Span),
    Overflow(Span),
    NumberTooLarge(Span),
}

#[derive(Clone, Copy)]
pub enum Countable {
    Members,
    Items,
    Unknowns,
    Places,
}

impl Mistake for LimitMistake {
    fn word(&self, _: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::TooMany(what, count, span) => too_many(what, count, span),
            Self::TooMuchUnrolling(span) => too_much_unrolling(span),
            Self::TooDeep(span) => too_deep(span),
            Self::StoryTooLong(span) => story_too_long(span),
            Self::Stopped(span) => {
                let message = "the work was stopped before the file had been read";
                Problem::new(Code::Stopped, message).label(span, "while this was being unrolled")
            }
            Self::Overflow(span) => Problem::new(
                Code::Overflow,
                "this could be too large for a 64-bit number",
            )
            .label(span, "could go beyond ±9223372036854775807")
            .help(
                "use smaller numbers, or narrow the ranges that the unknowns are declared with; \
                 facts do not count",
            ),
            Self::NumberTooLarge(span) => {
                Problem::new(Code::Overflow, "this is too large for a 64-bit number")
                    .label(span, "beyond ±9223372036854775807")
                    .help("if it is only a label, put it in quotes")
            }
        })
    }
}

fn too_many(what: Countable, count: u64, span: Span) -> Problem {
    let (what, limit) = match what {
        Countable::Members => ("members", limits::COLLECTION_SIZE),
        Countable::Items => ("items", limits::COLLECTION_SIZE),
        Countable::Unknowns => ("unknowns", limits::COLLECTION_SIZE),
        Countable::Places => ("places", limits::GRID_SIZE),
    };
    let count = grouped(count);
    let limit = grouped(limit);
    let message = format!("this needs {count} {what}, and the limit is {limit}");
    Problem::new(Code::TooManyMembers, message)
        .label(span, format!("too many {what}"))
        .help(
            "make it smaller; a single number may have a range of any width, as in \
             `unknown x in 1..10^15`",
        )
}

fn too_much_unrolling(span: Span) -> Problem {
    let limit = grouped(limits::UNROLLED_SIZE);
    let message = format!("the puzzle unrolls to more than the limit of {limit} expressions");
    Problem::new(Code::TooMuchUnrolling, message)
        .label(span, "the limit is reached here")
        .help("use fewer or shorter loops, or smaller sets")
}

fn too_deep(span: Span) -> Problem {
    let limit = limits::EXPANDED_DEPTH;
    let message = format!("operations lie inside each other more than the limit of {limit} deep");
    Problem::new(Code::TooMuchUnrolling, message)
        .label(span, "too deep, once definitions are expanded")
        .help("use `sum`, `product`, `all` or `any` over a list instead of a long chain")
}

fn story_too_long(span: Span) -> Problem {
    let limit = grouped(limits::STORY_STEPS);
    let message = format!("the story runs to more than the limit of {limit} steps");
    Problem::new(Code::StoryTooLong, message)
        .label(span, "too many steps")
        .help("repeat it fewer times, or use `repeat until` to stop as soon as nothing changes")
}
