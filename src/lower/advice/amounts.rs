//! Amounts that cannot be reckoned together, or are not of the kind that is needed.

use super::advisor::describe_unit;
use super::{Advisor, Mistake};
use crate::amount::Unit;
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::source::Span;

pub enum AmountMistake {
    Mixed([Operand; 2]),
    MixedMembers([(Span, Unit); 2]),
    NoProduct([Operand; 2]),
    NoQuotient([Operand; 2]),
    TimesAdded(Span),
    TimeAsNumber(Operand),
    MayBeFraction(Span),
    /// A range of times.
    NoStep(Span),
    TimesFall([Span; 2]),
}

impl Mistake for AmountMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        let with_unit = |value: &Operand| {
            let unit = value.unit(advisor.model).unwrap_or(Unit::Plain);
            (value.span, unit)
        };
        let with_units = |values: &[Operand; 2]| values.each_ref().map(with_unit);

        Some(match self {
            Self::Mixed(values) => mixed(with_units(values)),
            Self::MixedMembers(members) => mixed(*members),
            Self::NoProduct(values) => no_result("multiplied by", with_units(values)),
            Self::NoQuotient(values) => no_result("divided by", with_units(values)),
            Self::TimesAdded(span) => times_added(*span),
            Self::TimeAsNumber(value) => advisor.wrong_type(value, "a whole number").help(
                "to count the hours in a length of time, write `… div 1 hour`; a time of day \
                 less `0:00` is such a length",
            ),
            Self::MayBeFraction(span) => may_be_fraction(advisor, *span),
            Self::NoStep(span) => no_step(advisor, *span),
            Self::TimesFall(times) => times_fall(advisor, *times),
        })
    }
}

fn mixed(sides: [(Span, Unit); 2]) -> Problem {
    let help = match sides.map(|(_, unit)| unit) {
        [Unit::Money(_), Unit::Money(_)] => "give all the money in one currency",
        [Unit::Clock(_), Unit::Duration] | [Unit::Duration, Unit::Clock(_)] => {
            "add a length to a time of day, or take one time of day from another to get a length"
        }
        [Unit::Money(_), _] | [_, Unit::Money(_)] => {
            "to count the hours in a length of time, write `… over 1 hour`"
        }
        _ => {
            "a bare number could be hours or minutes: write a length as `1 hour` or `30 minutes`, \
             and a time of day as `9:00` or `9 am`; to count members, write `2 places after`"
        }
    };
    no_result("mixed with", sides).help(help)
}

fn no_result(verb: &str, sides: [(Span, Unit); 2]) -> Problem {
    let [this, that] = sides.map(|(_, unit)| describe_unit(unit));
    Problem::new(Code::MixedUnits, format!("{this} cannot be {verb} {that}"))
        .label(sides[1].0, format!("this is {that}"))
        .label(sides[0].0, format!("this is {this}"))
        .help("money and lengths of time may be multiplied and divided by plain numbers")
}

fn times_added(span: Span) -> Problem {
    Problem::new(Code::MixedUnits, "times of day cannot be added up")
        .label(span, "this is neither a time of day nor a length of time")
        .help("add a length, such as `30 minutes`; one time of day less another is a length")
}

fn may_be_fraction(advisor: &Advisor, span: Span) -> Problem {
    let text = advisor.quote(span);
    let message = format!("`{text}` could be a fraction, but a whole number is needed here");
    Problem::new(Code::NotWholeNumber, message)
        .label(span, "this may not be whole")
        .help("`a div b` is always whole, since it rounds down")
}

fn no_step(advisor: &Advisor, span: Span) -> Problem {
    let text = advisor.quote(span);
    Problem::new(Code::BadAmount, "a range of times needs a `step`")
        .label(span, "every hour, or every minute?")
        .help(format!(
            "write as in `{text} step 30 minutes`; to test a time, use `<=`"
        ))
}

fn times_fall(advisor: &Advisor, [first, second]: [Span; 2]) -> Problem {
    let [earlier, later] = [second, first].map(|span| advisor.quote(span));
    let message = format!("times must rise, but `{earlier}` is earlier in the day than `{later}`");
    Problem::new(Code::BadAmount, message)
        .label(second, "earlier than the one before")
        .help("with no `am` or `pm` the clock has 24 hours: write as in `1:30 pm`, or `13:30`")
}
