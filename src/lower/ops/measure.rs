//! Exact amounts: bringing them to one unit and one denominator, so that the core sees only whole
//! numbers.

use num_integer::Integer;

use super::{guarded, number, numbers};
use crate::amount::{Measure, Unit};
use crate::lower::advice::AmountMistake;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Denominator, Operand, Scalar, Sort};
use crate::model::{BinaryOp, ExprId, Graph, Node, Overflow};
use crate::source::Span;

pub fn amount(builder: &mut ModelBuilder, Measure { value, unit }: Measure) -> Scalar {
    let per = Denominator::fixed(*value.denom());
    let numerator = builder.graph().number(*value.numer());
    Scalar::new(Sort::Measure { unit, per }, numerator)
}

/// An operand as a plain whole number, which it must be in every world.
pub fn whole(builder: &mut ModelBuilder, value: &Operand) -> Lowered<Scalar> {
    let number = whole_amount(builder, value)?;
    if number.sort.unit().is_time() {
        return Err(AmountMistake::TimeAsNumber(value.clone()).into());
    }
    Ok(Scalar::number(number.expr, number.defined))
}

/// The same, but it keeps its unit.
pub fn whole_amount(builder: &mut ModelBuilder, value: &Operand) -> Lowered<Scalar> {
    let number = number(builder, value)?;
    let number = in_lowest_terms(builder.graph(), number);
    if number.sort.per() != Denominator::ONE {
        return Err(AmountMistake::MayBeFraction(value.span).into());
    }
    Ok(number)
}

/// Operands as numbers of one sort, so that their numerators can stand for them.
pub fn commensurate(
    builder: &mut ModelBuilder,
    values: &[Operand],
) -> Lowered<(Sort, Vec<Scalar>)> {
    let numbers = numbers(builder, values)?;
    let unit = common_unit(values, &numbers, |unit| unit)?;
    let spans = values.iter().map(|value| value.span);
    let span = spans.reduce(Span::to).unwrap_or_default();
    over_one_denominator(builder.graph(), unit, numbers).or_overflow(span)
}

/// The unit that all the numbers of some operands have, when each is seen `as_unit`.
pub fn common_unit(
    values: &[Operand],
    numbers: &[Scalar],
    as_unit: fn(Unit) -> Unit,
) -> Lowered<Unit> {
    let units = values.iter().zip(numbers);
    let units = units.map(|(value, number)| (value, as_unit(number.sort.unit()), number.expr));
    let Some((first, common, _)) = units.clone().find(|&(_, unit, _)| unit != Unit::Plain) else {
        return Ok(Unit::Plain);
    };

    for (value, unit, numerator) in units {
        // No time at all is the same in hours and in minutes.
        let is_no_time =
            common == Unit::Duration && unit == Unit::Plain && numerator == ExprId::ZERO;
        if common.mixed_with(unit).is_none() && !is_no_time {
            return Err(AmountMistake::Mixed([first.clone(), value.clone()]).into());
        }
    }
    Ok(common)
}

/// Numbers over a common denominator, and the sort that they then all have.
pub fn over_one_denominator(
    graph: &mut Graph,
    unit: Unit,
    mut numbers: Vec<Scalar>,
) -> Result<(Sort, Vec<Scalar>), Overflow> {
    if numbers.iter().all(|number| number.sort == Sort::Number) {
        return Ok((Sort::Number, numbers));
    }

    let mut factor = 1;
    let mut varying = Vec::new();
    for per in numbers.iter().map(|number| number.sort.per()) {
        factor = common_multiple(factor, per.factor)?;
        if !per.is_fixed() && !varying.contains(&per.varying) {
            varying.push(per.varying);
        }
    }
    let per = Denominator {
        factor,
        varying: graph.fold(BinaryOp::Multiply, &varying, ExprId::ONE)?,
    };
    let sort = Sort::Measure { unit, per };

    for number in &mut numbers {
        let own = number.sort.per();
        let mut factors = vec![number.expr];
        factors.extend(varying.iter().filter(|&&other| other != own.varying));

        let product = graph.fold(BinaryOp::Multiply, &factors, ExprId::ONE)?;
        number.expr = graph.sum([(factor / own.factor, product)])?;
        number.sort = sort;
    }
    Ok((sort, numbers))
}

/// The least common multiple of two positive numbers.
pub fn common_multiple(one: i64, other: i64) -> Result<i64, Overflow> {
    (one / one.gcd(&other)).checked_mul(other).ok_or(Overflow)
}

/// Cancels what the fixed part of the denominator plainly has in common with the numerator.
pub fn in_lowest_terms(graph: &mut Graph, number: Scalar) -> Scalar {
    let Sort::Measure { unit, mut per } = number.sort else {
        return number;
    };
    let (common, expr) = cancel(graph, number.expr, per.factor);
    per.factor /= common;
    Scalar {
        sort: Sort::Measure { unit, per },
        expr,
        ..number
    }
}

/// The greatest factor of `divisor` that plainly divides an expression, and the quotient.
pub fn cancel(graph: &mut Graph, expr: ExprId, divisor: i64) -> (i64, ExprId) {
    let terms: Vec<(i64, ExprId)> = match &graph[expr] {
        Node::Const(value) => vec![(*value, ExprId::ONE)],
        Node::Sum { terms, constant } => [&terms[..], &[(*constant, ExprId::ONE)]].concat(),
        _ => return (1, expr),
    };
    let shared = |common: i64, &(factor, _): &(i64, ExprId)| common.gcd(&(factor % common));
    let common = terms.iter().fold(divisor, shared);
    if common == 1 {
        return (1, expr);
    }

    // The constant of a sum may have wrapped round, and cannot then be divided.
    let quotient = graph.sum(terms.iter().map(|&(factor, term)| (factor / common, term)));
    let least = graph.bounds(expr).low;
    match quotient {
        Ok(quotient) if graph.bounds(quotient).low == least / common => (common, quotient),
        _ => (1, expr),
    }
}

/// A denominator as one expression.
pub fn denominator(graph: &mut Graph, per: Denominator) -> Result<ExprId, Overflow> {
    graph.sum([(per.factor, per.varying)])
}

/// How many parts of size `1 / per` make up a number. It has no value unless that is whole.
pub fn in_parts(builder: &mut ModelBuilder, number: Scalar, per: i64) -> Result<Scalar, Overflow> {
    let own = number.sort.per();
    let common = per.gcd(&own.factor);
    let graph = builder.graph();
    let numerator = graph.sum([(per / common, number.expr)])?;
    let divisor = graph.sum([(own.factor / common, own.varying)])?;
    exact_quotient(builder, Scalar::number(numerator, number.defined), divisor)
}

/// A whole number over one that is not zero. It has no value where that leaves a remainder.
pub fn exact_quotient(
    builder: &mut ModelBuilder,
    number: Scalar,
    divisor: ExprId,
) -> Result<Scalar, Overflow> {
    if divisor == ExprId::ONE {
        return Ok(number);
    }
    let graph = builder.graph();
    let expr = graph.binary(BinaryOp::Divide, number.expr, divisor)?;
    let remainder = graph.binary(BinaryOp::Modulo, number.expr, divisor)?;
    let is_exact = graph.equal(remainder, ExprId::ZERO);
    Ok(guarded(builder, Scalar { expr, ..number }, is_exact))
}

/// The numerator of an operand when it is held as `sort` is, whose denominator is fixed. It has no
/// value where it falls between two such numerators. `other` is something of that sort.
pub fn held_as(
    builder: &mut ModelBuilder,
    value: &Operand,
    sort: Sort,
    other: Span,
) -> Lowered<Scalar> {
    let number = number(builder, value)?;
    let example = Scalar::new(sort, ExprId::ONE);
    let values = [Operand::new(example, other), value.clone()];
    common_unit(&values, &[example, number], |unit| unit)?;
    in_parts(builder, number, sort.per().factor).or_overflow(value.span)
}
