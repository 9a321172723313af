//! Arithmetic that may not be as exact as the writer meant it.

use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::operand::{Denominator, Operand, Shape, Sort};
use crate::source::Span;

/// A `/` between whole numbers that may leave a remainder.
pub fn rounds_down(advisor: &Advisor, left: &Operand, slash: Span, right: &Operand) -> Problem {
    let [this, that] = [left, right].map(|side| advisor.quote(side.span));
    let help = format!(
        "write `{this} over {that}` for the exact fraction, or `{this} div {that}` to round down"
    );
    Problem::new(Code::RoundsDown, "`/` rounds down between whole numbers")
        .label(slash, "any remainder is lost")
        .help(help)
}

/// `price of Ann in $3..$6` leaves out $4.50, since the range goes up by 1.
pub fn range_skips(advisor: &Advisor, value: &Operand, range: &Operand) -> Option<Problem> {
    let Shape::Range(ends) = range.shape else {
        return None;
    };
    let sort = match value.domain() {
        Some(domain) => Sort::held_in(advisor.model.domains[domain].denomination),
        None => value.sort()?,
    };
    let goes_up_by_one = ends.domain.is_none() && ends.step == ends.sort.per().factor;
    if sort.per() == Denominator::ONE || !goes_up_by_one {
        return None;
    }

    let text = advisor.quote(value.span);
    let message = format!("this range goes up by 1, and `{text}` may lie between its steps");
    let warning = Problem::new(Code::RangeSkips, message)
        .label(range.span, "nothing between the steps is in it")
        .help(format!(
            "for anything from one end to the other, write `… <= {text} <= …`"
        ));
    Some(warning)
}
