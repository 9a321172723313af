//! Ranges that have no end, and `check up to`.

use crate::lower::advice::{OpenMistake, Purpose};
use crate::lower::context::Lowering;
use crate::lower::expr::constant_number;
use crate::lower::fault::Lowered;
use crate::lower::operand::Keys;
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::tree::{Expr, ExprKind, Unknowns};

/// The values of a group of unknowns, if its range has no end.
pub fn open_values<'a>(cx: &mut Lowering<'a>, group: &'a Unknowns) -> Option<Lowered<Keys>> {
    let set = &group.set;
    let (start, step, range) = match (group.open_end, &set.unbracketed().kind) {
        (Some(dots), _) => (set, &None, set.span.to(dots)),
        (None, ExprKind::Range { low, high, step }) if is_infinity(cx, high) => {
            (&**low, step, set.span)
        }
        _ => return None,
    };

    let start = match step {
        Some(step) => Err(OpenMistake::Step(step.span).into()),
        None => constant_number(cx, start, Purpose::UnknownValues),
    };
    Some(cx.builder.open_values(start, range))
}

fn is_infinity(cx: &mut Lowering, end: &Expr) -> bool {
    let ExprKind::Name(name) = &end.unbracketed().kind else {
        return false;
    };
    cx.scopes.means_keyword(name, Keyword::Infinity) && !cx.scopes.is_declared_in_any_case(name)
}

pub fn horizon<'a>(cx: &mut Lowering<'a>, limit: &'a Expr, line: Span) -> Lowered<()> {
    match constant_number(cx, limit, Purpose::Horizon)? {
        ..=0 => Err(OpenMistake::HorizonNotPositive(limit.span).into()),
        limit => cx.builder.set_horizon(limit, line),
    }
}
