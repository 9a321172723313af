//! The mistakes that the grammar lets through, in words.

use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::source::Span;
use crate::syntax::amount::AmountFlaw;
use crate::syntax::tree::{Choice, Expr, ExprKind};
use crate::syntax::{Keyword, Operator};

pub fn too_deep(span: Span) -> Problem {
    let limit = limits::NESTING;
    let message = format!("this is nested more than {limit} deep, which is the limit");
    Problem::new(Code::TooDeep, message)
        .label(span, "too deep here")
        .help("look for brackets that are never closed, or name the inner parts with `let`")
}

/// `Ann between Bob`
pub fn between_lacks_an_end(span: Span) -> Problem {
    let message = "`between` needs two ends, with `and` between them";
    Problem::new(Code::Unfinished, message)
        .label(span, "only one end is given")
        .help("write it as in `Ann between Bob and Cy`")
}

/// `either red`
pub fn one_choice(choice: Choice, only: &Expr, span: Span) -> Problem {
    let problem = misused(choice).label(span, "only one choice follows");
    match &only.kind {
        ExprKind::Name(name) if name.is_keyword("end") => problem.help(
            "name the ends of a row: write `at either first or last`, or for no end `at neither \
             first nor last`",
        ),
        _ => problem.help(choice.usage()),
    }
}

/// `neither red or blue`
pub fn wrong_joiner(choice: Choice, span: Span) -> Problem {
    let joiner = choice.joiner().text();
    let problem = misused(choice).label(span, format!("this should be `{joiner}`"));
    match choice {
        Choice::Neither => problem.fix(span, joiner),
        Choice::Either => {
            problem.help("write `either … or` for exactly one, or `neither … nor` for none")
        }
    }
}

fn misused(choice: Choice) -> Problem {
    let word = match choice {
        Choice::Either => Keyword::Either,
        Choice::Neither => Keyword::Neither,
    };
    let joiner = choice.joiner().text();
    let message = format!("`{word}` needs two or more choices, joined by `{joiner}`");
    Problem::new(Code::MisusedChoice, message)
}

/// A `nor`, a `step` or a `..` that is not part of a larger form.
pub fn misplaced(operator: Operator, span: Span, preceding: Span) -> Problem {
    let problem = |fault: &str| {
        let message = format!("`{}` {fault}", operator.text());
        Problem::new(Code::UnexpectedText, message).label(span, "here")
    };
    match operator {
        Operator::Nor => problem("has no `neither` before it").help(Choice::Neither.usage()),
        Operator::Step => problem("belongs after a range").help("write it as in `10..50 step 10`"),
        _ => problem("cannot follow a range")
            .label(preceding, "a range has just two ends")
            .help("write it as in `1..9`"),
    }
}

/// `Ann knows x knows y`
pub fn second_verb(verb: Span) -> Problem {
    Problem::new(Code::UnexpectedText, "it is not clear who knows this")
        .label(verb, "this needs a subject of its own")
        .help("name the agent before it, and put a comma or `and` between two claims")
}

/// `Ann knows x if told y`
pub fn hint_without_would(if_told: Span) -> Problem {
    Problem::new(Code::UnexpectedText, "`if told` goes with `would know`")
        .label(if_told, "no `would know` reaches as far as this")
        .help(
            "write it as in `Ann would know x if told y` or `Ann would not know whether (p or q) \
             if told that y > 3`",
        )
}

/// `Ann would know x`
pub fn would_without_hint(verb: Span) -> Problem {
    Problem::new(
        Code::Unfinished,
        "`would know` needs `if told` after what is known",
    )
    .label(verb, "if told what?")
    .help(
        "write it as in `Ann would know x if told y`, with brackets round a claim that has \
             `and` or `or`; for what is known already, write `Ann knows x`",
    )
}

/// `Ann is red by price`
pub fn misplaced_by(span: Span) -> Problem {
    let message = "`by` follows a relation that is measured, such as `before` or `more than`";
    Problem::new(Code::UnexpectedText, message)
        .label(span, "nothing here is measured")
        .help("write it as in `Ann before Bob by price`; a range has `step`, as in `1..9 step 2`")
}

/// `Ann lies = Bob lies`
pub fn operator_after_honesty(relation: Span, operator: Span) -> Problem {
    Problem::new(Code::BadChain, "these relations cannot be chained")
        .label(operator, "another starts here")
        .label(relation, "this is a whole relation")
        .help("join them with `and`, `or` or `iff`; the number of false statements is `lies(A)`")
}

/// `expect largest x`
pub fn nothing_expected(span: Span) -> Problem {
    Problem::new(Code::Unfinished, "this does not say what value is expected")
        .label(span, "no `=` follows this")
        .help("write it as in `expect largest x = 12`; put an `if` in brackets")
}

pub fn bad_amount(flaw: AmountFlaw, span: Span) -> Problem {
    match flaw {
        AmountFlaw::TooManyDigits => Problem::new(Code::Overflow, "this has too many digits")
            .label(span, "it cannot be held exactly")
            .help("an amount can have up to 18 digits"),
        AmountFlaw::NoSuchTime => Problem::new(Code::BadAmount, "there is no such time of day")
            .label(span, "not on any clock")
            .help("write `0:00` to `24:00`, or an hour from 1 to 12 with `am` or `pm`"),
    }
}

impl Choice {
    /// How to use it, for the help of an error.
    pub fn usage(self) -> &'static str {
        match self {
            Self::Either => {
                "`either` chooses between members, as in `Ann is either red or blue`; between \
                 whole statements, write `A xor B` for exactly one, or `A or B` for at least one"
            }
            Self::Neither => {
                "`neither` rules out members, as in `Ann is neither red nor blue`; for whole \
                 statements, write `not A and not B`"
            }
        }
    }
}
