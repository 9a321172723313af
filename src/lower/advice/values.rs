//! An operand of the right kind that has no value, or not the one value that is needed.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::model::DomainId;
use crate::source::Span;

#[derive(Clone, Copy)]
pub enum ValueMistake {
    /// It depends on unknowns.
    NotFixed(Span, Purpose),
    Empty(Span, Purpose),
    NoValue(Span),
    ZeroStep(Span),
    DivisionByZero(Span),
    NegativePower(Span),
    OffTheEnd(Span, DomainId),
    NegativePasses(Span, i64),
    NegativeSolutions(Span, i64),
}

/// What something is needed for, that must be the same in every world.
#[derive(Clone, Copy)]
pub enum Purpose {
    Agent,
    AgentSet,
    ArrayIndexes,
    Cell,
    ComparedList,
    Domain,
    Expected,
    ForBlock,
    Member,
    MemberNumber,
    PairedSet,
    Passes,
    RangeStep,
    Slice,
    SolutionCount,
    Horizon,
    RememberedIndex,
    Speaker,
    StatementNumber,
    UnknownValues,
}

impl Purpose {
    fn phrase(self) -> &'static str {
        match self {
            Self::Agent => "an agent",
            Self::AgentSet => "a set of agents",
            Self::ArrayIndexes => "an array's set of indexes",
            Self::Cell => "a cell",
            Self::ComparedList => "a list that is compared",
            Self::Domain => "a domain",
            Self::Expected => "the value that is expected",
            Self::ForBlock => "what a `for` block runs over",
            Self::Member => "a member",
            Self::MemberNumber => "a member's number",
            Self::PairedSet => "a set that is paired off",
            Self::Passes => "the number of passes",
            Self::RangeStep => "a range's step",
            Self::Slice => "a slice",
            Self::SolutionCount => "a number of solutions",
            Self::Horizon => "the number after `check up to`",
            Self::RememberedIndex => "the index of what is remembered",
            Self::Speaker => "a speaker",
            Self::StatementNumber => "the number of a statement",
            Self::UnknownValues => "an unknown's set of values",
        }
    }
}

impl Mistake for ValueMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::NotFixed(span, purpose) => not_fixed(span, purpose),
            Self::Empty(span, purpose) => empty(span, purpose),
            Self::NoValue(span) => {
                no_value(span, &format!("`{}` has no value", advisor.quote(span)))
            }
            Self::ZeroStep(span) => no_value(span, "a range cannot go in steps of 0"),
            Self::DivisionByZero(span) => no_value(span, "a number cannot be divided by zero"),
            Self::NegativePower(span) => no_value(span, "a negative power is not a whole number"),
            Self::OffTheEnd(span, domain) => off_the_end(advisor, span, domain),
            Self::NegativePasses(span, count) => {
                negative(span, count, "a block cannot be repeated fewer than 0 times")
            }
            Self::NegativeSolutions(span, count) => {
                negative(span, count, "there cannot be fewer than 0 solutions")
            }
        })
    }
}

fn not_fixed(span: Span, purpose: Purpose) -> Problem {
    let help = match purpose {
        Purpose::ForBlock => "move the condition into the block, as in `if … then …`",
        Purpose::Speaker => "name the speaker; of one who is not known, write `… would say …`",
        _ => {
            "allow for all that it could be, and narrow that with a condition, as in \
             `all(… for i in 1..9 where i <= n)`"
        }
    };
    let message = format!("{} must be the same in every world", purpose.phrase());
    Problem::new(Code::NotFixed, message)
        .label(span, "this depends on what is unknown")
        .help(help)
}

fn empty(span: Span, purpose: Purpose) -> Problem {
    let message = format!("{} cannot be empty", purpose.phrase());
    Problem::new(Code::EmptySet, message)
        .label(span, "this holds nothing")
        .help("a range runs upwards, as in `1..9`, unless it has a negative `step`")
}

fn no_value(span: Span, message: &str) -> Problem {
    Problem::new(Code::NoValue, message).label(span, "this can never have a value")
}

fn off_the_end(advisor: &Advisor, span: Span, domain: DomainId) -> Problem {
    let text = advisor.quote(span);
    let message = format!(
        "`{text}` runs off the end of {}",
        advisor.domain_title(domain)
    );
    no_value(span, &message).help(format!("its members are {}", advisor.member_list(domain)))
}

fn negative(span: Span, count: i64, message: &str) -> Problem {
    Problem::new(Code::NoValue, message).label(span, format!("this is {count}"))
}
