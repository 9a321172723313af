//! Arithmetic that may not be as exact as the writer meant it.

use crate::amount::Unit;
use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::operand::{Denominator, Operand, Shape, Sort};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind};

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

/// `unknown pen in $0..$10` cannot be $2.50, since the range goes up by 1.
pub fn coarse_unknown(advisor: &Advisor, values: &Expr) -> Option<Problem> {
    let ExprKind::Range {
        low,
        high,
        step: None,
    } = &values.unbracketed().kind
    else {
        return None;
    };
    let steps = |end: &Expr| match end.kind {
        ExprKind::Amount(amount) => match amount.unit {
            Unit::Money(sign) => Some([format!("{sign}1"), format!("{sign}0.01")]),
            Unit::Plain => Some(["1".to_owned(), "0.1".to_owned()]),
            Unit::Ordinal | Unit::Clock(_) | Unit::Duration => None,
        },
        _ => None,
    };
    let [whole, fine] = steps(low).or_else(|| steps(high))?;

    let range = advisor.quote(low.span.to(high.span));
    let message = format!("this range goes up by {whole}, since it has no `step`");
    let warning = Problem::new(Code::RangeSkips, message)
        .label(values.span, "nothing between the steps is in it")
        .help(format!(
            "write `{range} step {fine}` for finer amounts, or `{range} step {whole}` if whole \
             steps are meant"
        ));
    Some(warning)
}
