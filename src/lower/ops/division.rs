//! `over`, which is exact; `div`, which rounds down; and `mod`.

use super::arithmetic::{as_denominator, binary, times};
use super::measure::{
    cancel, common_unit, denominator, in_lowest_terms, over_one_denominator, whole_amount,
};
use super::{number, where_defined};
use crate::amount::Unit;
use crate::lower::advice::{AmountMistake, ValueMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Denominator, Operand, Scalar, Sort};
use crate::model::{BinaryOp, Comparison, ExprId, Graph, Overflow};

/// `left over right`
pub fn fraction(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<Scalar> {
    let numbers = [number(builder, left)?, number(builder, right)?];
    let unit = unit_of_quotient([left, right], numbers)?;
    let allowed = is_not_zero(builder, numbers[1], [left, right])?;
    let defined = where_defined(builder, &numbers, allowed);

    let graph = builder.graph();
    let (expr, per) = inverted_product(graph, numbers).or_overflow(left.span.to(right.span))?;
    let quotient = Scalar {
        sort: Sort::Measure { unit, per },
        expr,
        defined,
    };
    Ok(in_lowest_terms(graph, quotient))
}

/// The numerator and the denominator of one number times the other turned upside down.
fn inverted_product(
    graph: &mut Graph,
    [dividend, divisor]: [Scalar; 2],
) -> Result<(ExprId, Denominator), Overflow> {
    let multiplier = denominator(graph, divisor.sort.per())?;
    let mut numerator = graph.binary(BinaryOp::Multiply, dividend.expr, multiplier)?;

    let is_negative = graph.compare(Comparison::Less, divisor.expr, ExprId::ZERO);
    if is_negative != ExprId::FALSE {
        let negated = graph.sum([(-1, numerator)])?;
        numerator = graph.choose(is_negative, negated, numerator);
    }

    let size = as_denominator(graph, divisor.expr)?;
    Ok((numerator, times(graph, dividend.sort.per(), size)?))
}

/// `left div right`
pub fn quotient(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<Scalar> {
    let numbers = [number(builder, left)?, number(builder, right)?];
    let span = left.span.to(right.span);
    let unit = unit_of_quotient([left, right], numbers)?;
    let allowed = is_not_zero(builder, numbers[1], [left, right])?;

    let alike = over_one_denominator(builder.graph(), unit, numbers.into());
    let (_, alike) = alike.or_overflow(span)?;
    let rounded = binary(
        builder,
        BinaryOp::Divide,
        [alike[0], alike[1]],
        allowed,
        span,
    )?;
    Ok(in_unit(rounded, unit))
}

/// `left mod right`. A time of day counts from midnight.
pub fn modulo(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<Scalar> {
    let numbers = [whole_amount(builder, left)?, whole_amount(builder, right)?];
    let span = left.span.to(right.span);
    let unit = common_unit(
        &[left.clone(), right.clone()],
        &numbers,
        Unit::of_difference,
    )?;
    let allowed = is_not_zero(builder, numbers[1], [left, right])?;

    let remainder = binary(builder, BinaryOp::Modulo, numbers, allowed, span)?;
    Ok(in_unit(remainder, unit))
}

/// Whether `/` rounds down between these two: they are both plain whole numbers.
pub fn slash_rounds(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<bool> {
    let numbers = [number(builder, left)?, number(builder, right)?];
    Ok(numbers.iter().all(|number| number.sort == Sort::Number))
}

/// Whether one whole number might not be a multiple of another.
pub fn may_leave_remainder(
    builder: &mut ModelBuilder,
    left: &Operand,
    right: &Operand,
) -> Lowered<bool> {
    let [dividend, divisor] = [number(builder, left)?, number(builder, right)?];
    let graph = builder.graph();
    let size = graph.constant(divisor.expr).and_then(i64::checked_abs);
    Ok(match size {
        Some(0) => false,
        Some(size) => cancel(graph, dividend.expr, size).0 != size,
        None => dividend.expr != ExprId::ZERO,
    })
}

fn unit_of_quotient([left, right]: [&Operand; 2], numbers: [Scalar; 2]) -> Lowered<Unit> {
    match numbers.map(|number| number.sort.unit()) {
        [unit, Unit::Plain] if !unit.is_clock() => Ok(unit),
        [this, that] if !this.is_clock() && this.mixed_with(that).is_some() => Ok(Unit::Plain),
        _ => Err(AmountMistake::NoQuotient([left.clone(), right.clone()]).into()),
    }
}

/// A zero that is written out must be a slip.
fn is_not_zero(
    builder: &mut ModelBuilder,
    divisor: Scalar,
    [left, right]: [&Operand; 2],
) -> Lowered<ExprId> {
    let is_zero = builder.graph().equal(divisor.expr, ExprId::ZERO);
    if is_zero == ExprId::TRUE && right.literal {
        return Err(ValueMistake::DivisionByZero(left.span.to(right.span)).into());
    }
    Ok(builder.graph().not(is_zero))
}

fn in_unit(whole: Scalar, unit: Unit) -> Scalar {
    if unit == Unit::Plain {
        return whole;
    }
    let per = Denominator::ONE;
    Scalar {
        sort: Sort::Measure { unit, per },
        ..whole
    }
}
