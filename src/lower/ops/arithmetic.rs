//! Sums, products and powers, and the tests of one number.

use super::measure::{common_unit, denominator, in_lowest_terms, over_one_denominator};
use super::{all_defined, number, numbers, scalar, where_defined, whole};
use crate::amount::Unit;
use crate::lower::advice::{AmountMistake, ValueMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Adjective, Denominator, Operand, Scalar, Sort};
use crate::model::{BinaryOp, Comparison, ExprId, Graph, Overflow, UnaryOp};
use crate::source::Span;

pub fn negate(builder: &mut ModelBuilder, value: &Operand, span: Span) -> Lowered<Scalar> {
    add_up(builder, std::slice::from_ref(value), &[-1], span)
}

/// The sum of some numbers, each with its sign: 1 or -1.
pub fn add_up(
    builder: &mut ModelBuilder,
    values: &[Operand],
    signs: &[i64],
    span: Span,
) -> Lowered<Scalar> {
    let numbers = numbers(builder, values)?;
    let unit = unit_of_sum(values, &numbers, signs, span)?;
    let defined = all_defined(builder, &numbers);

    let graph = builder.graph();
    let (sort, numbers) = over_one_denominator(graph, unit, numbers).or_overflow(span)?;
    let terms = signs.iter().zip(&numbers);
    let terms = terms.map(|(&sign, number)| (sign, number.expr));
    let expr = graph.sum(terms).or_overflow(span)?;

    let sum = Scalar {
        sort,
        expr,
        defined,
    };
    Ok(in_lowest_terms(graph, sum))
}

/// Times of day must cancel out, which leaves a length of time, or all but one of them must.
pub fn unit_of_sum(
    values: &[Operand],
    numbers: &[Scalar],
    signs: &[i64],
    span: Span,
) -> Lowered<Unit> {
    let unit = common_unit(values, numbers, Unit::of_difference)?;
    let units = numbers.iter().map(|number| number.sort.unit());
    let mut clocks = units.zip(signs).filter(|(unit, _)| unit.is_clock());

    let times_of_day: i64 = clocks.clone().map(|(_, sign)| sign).sum();
    match (times_of_day, clocks.next()) {
        (0, _) => Ok(unit),
        (1, Some((clock, _))) => Ok(clock),
        _ => Err(AmountMistake::TimesAdded(span).into()),
    }
}

pub fn multiply(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<Scalar> {
    let numbers = [number(builder, left)?, number(builder, right)?];
    let span = left.span.to(right.span);
    let unit = match numbers.map(|number| number.sort.unit()) {
        [Unit::Plain, unit] | [unit, Unit::Plain] if !unit.is_clock() => unit,
        _ => return Err(AmountMistake::NoProduct([left.clone(), right.clone()]).into()),
    };

    let mut product = binary(builder, BinaryOp::Multiply, numbers, ExprId::TRUE, span)?;
    if numbers.iter().any(|number| number.sort != Sort::Number) {
        let [this, that] = numbers.map(|number| number.sort.per());
        let per = times(builder.graph(), this, that).or_overflow(span)?;
        product.sort = Sort::Measure { unit, per };
    }
    Ok(in_lowest_terms(builder.graph(), product))
}

/// The product of two denominators.
pub fn times(
    graph: &mut Graph,
    this: Denominator,
    that: Denominator,
) -> Result<Denominator, Overflow> {
    Ok(Denominator {
        factor: this.factor.checked_mul(that.factor).ok_or(Overflow)?,
        varying: graph.binary(BinaryOp::Multiply, this.varying, that.varying)?,
    })
}

/// The size of a whole number, as a denominator. Zero counts as 1, so that a fraction with no value
/// cannot spoil a common denominator.
pub fn as_denominator(graph: &mut Graph, mut expr: ExprId) -> Result<Denominator, Overflow> {
    let is_open = graph.is_open(expr);
    if is_open || graph.bounds(expr).low < 0 {
        expr = graph.unary(UnaryOp::Abs, expr)?;
    }
    if is_open || graph.bounds(expr).contains(0) {
        expr = graph.binary(BinaryOp::Max, expr, ExprId::ONE)?;
    }
    Ok(match graph.constant(expr) {
        Some(factor) => Denominator::fixed(factor),
        None => Denominator {
            factor: 1,
            varying: expr,
        },
    })
}

pub fn gcd(
    builder: &mut ModelBuilder,
    [left, right]: &[Operand; 2],
    span: Span,
) -> Lowered<Scalar> {
    let numbers = [whole(builder, left)?, whole(builder, right)?];
    binary(builder, BinaryOp::Gcd, numbers, ExprId::TRUE, span)
}

pub fn power(builder: &mut ModelBuilder, base: &Operand, exponent: &Operand) -> Lowered<Scalar> {
    let numbers = [number(builder, base)?, whole(builder, exponent)?];
    let span = base.span.to(exponent.span);
    if numbers[0].sort.unit() != Unit::Plain {
        return Err(AmountMistake::NoProduct([base.clone(), base.clone()]).into());
    }

    let graph = builder.graph();
    let allowed = graph.compare(Comparison::AtMost, ExprId::ZERO, numbers[1].expr);
    if allowed == ExprId::FALSE && exponent.literal {
        return Err(ValueMistake::NegativePower(span).into());
    }

    let mut power = binary(builder, BinaryOp::Power, numbers, allowed, span)?;
    if let Sort::Measure { unit, per } = numbers[0].sort {
        let per = raised(builder.graph(), per, numbers[1].expr).or_overflow(span)?;
        power.sort = Sort::Measure { unit, per };
    }
    Ok(power)
}

fn raised(graph: &mut Graph, per: Denominator, exponent: ExprId) -> Result<Denominator, Overflow> {
    let base = denominator(graph, per)?;
    let power = graph.binary(BinaryOp::Power, base, exponent)?;
    as_denominator(graph, power)
}

/// An operation of the core, on two numerators. The result has a value where both numbers do, and
/// the operation is `allowed`.
pub fn binary(
    builder: &mut ModelBuilder,
    op: BinaryOp,
    numbers: [Scalar; 2],
    allowed: ExprId,
    span: Span,
) -> Lowered<Scalar> {
    let result = builder.graph().binary(op, numbers[0].expr, numbers[1].expr);
    let expr = result.or_overflow(span)?;
    let defined = where_defined(builder, &numbers, allowed);
    Ok(Scalar::number(expr, defined))
}

pub fn abs(builder: &mut ModelBuilder, [value]: &[Operand; 1], span: Span) -> Lowered<Scalar> {
    let number = number(builder, value)?;
    let size = builder.graph().unary(UnaryOp::Abs, number.expr);
    let expr = size.or_overflow(span)?;
    Ok(Scalar { expr, ..number })
}

/// Whether a number passes a test that the core has a node for.
pub fn test_number(
    builder: &mut ModelBuilder,
    test: UnaryOp,
    [value]: &[Operand; 1],
    span: Span,
) -> Lowered<Scalar> {
    let number = whole(builder, value)?;
    let holds = builder.graph().unary(test, number.expr).or_overflow(span)?;
    Ok(Scalar::truth(where_defined(builder, &[number], holds)))
}

/// Whether a number leaves this remainder when it is halved.
pub fn has_remainder(
    builder: &mut ModelBuilder,
    wanted: i64,
    [value]: &[Operand; 1],
    span: Span,
) -> Lowered<Scalar> {
    let number = whole(builder, value)?;

    let graph = builder.graph();
    let two = graph.number(2);
    let remainder = graph
        .binary(BinaryOp::Modulo, number.expr, two)
        .or_overflow(span)?;
    let wanted = graph.number(wanted);
    let holds = graph.equal(remainder, wanted);
    Ok(Scalar::truth(where_defined(builder, &[number], holds)))
}

/// `n is prime`, or `cell is blank`.
pub fn is_described(
    builder: &mut ModelBuilder,
    value: &Operand,
    adjective: Adjective,
) -> Lowered<ExprId> {
    let argument = std::array::from_ref(value);
    let span = value.span;
    let holds = match adjective {
        Adjective::Blank => return scalar(value).map(|_| value.is_blank()),
        Adjective::Prime => test_number(builder, UnaryOp::IsPrime, argument, span),
        Adjective::Square => test_number(builder, UnaryOp::IsSquare, argument, span),
        Adjective::Even => has_remainder(builder, 0, argument, span),
        Adjective::Odd => has_remainder(builder, 1, argument, span),
    };
    Ok(holds?.expr)
}
