//! Taking an operand as the kind of thing that its place needs, and carrying "no value" along.

use super::measure::denominator;
use super::{commensurate, contents, read_in, whole};
use crate::amount::{Measure, Unit};
use crate::lower::advice::{Needed, Purpose, TypeMistake, ValueMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Operand, Scalar, Sort};
use crate::model::{BinaryOp, ExprId, Graph, Overflow, Term};
use crate::source::Span;

pub fn scalar(value: &Operand) -> Lowered<Scalar> {
    value
        .scalar()
        .ok_or_else(|| Needed::OneValue.but_found(value))
}

pub fn truth(value: &Operand) -> Lowered<ExprId> {
    match value.scalar() {
        Some(scalar) if scalar.sort == Sort::Truth => Ok(scalar.expr),
        _ => Err(Needed::Truth.but_found(value)),
    }
}

pub fn number(builder: &mut ModelBuilder, value: &Operand) -> Lowered<Scalar> {
    let scalar = scalar(value)?;
    if !value.is_numeric(builder.model()) {
        return Err(Needed::Number.but_found(value));
    }
    rank(builder, scalar, value.span)
}

pub fn numbers(builder: &mut ModelBuilder, values: &[Operand]) -> Lowered<Vec<Scalar>> {
    values.iter().map(|value| number(builder, value)).collect()
}

/// What a scalar is ordered by: its number if it has one, and otherwise its place in its domain.
pub fn rank(builder: &mut ModelBuilder, scalar: Scalar, span: Span) -> Lowered<Scalar> {
    let (sort, expr) = match scalar.sort.domain() {
        Some(domain) => (
            Sort::held_in(builder.model().domains[domain].denomination),
            builder.number_at(domain, scalar.expr).or_overflow(span)?,
        ),
        None => (scalar.sort, scalar.expr),
    };

    // `9th` is just 9, once it is not standing for a member.
    let is_ordinal = sort.unit() == Unit::Ordinal;
    Ok(Scalar {
        sort: if is_ordinal { Sort::Number } else { sort },
        expr,
        ..scalar
    })
}

/// Fails unless something has a value in every world.
pub fn check_defined(defined: ExprId, span: Span, purpose: Purpose) -> Lowered<()> {
    match defined {
        ExprId::TRUE => Ok(()),
        ExprId::FALSE => Err(ValueMistake::NoValue(span).into()),
        _ => Err(ValueMistake::NotFixed(span, purpose).into()),
    }
}

/// What a scalar holds, which must be the same in every world.
pub fn constant(
    builder: &ModelBuilder,
    scalar: Scalar,
    span: Span,
    purpose: Purpose,
) -> Lowered<i64> {
    check_defined(scalar.defined, span, purpose)?;
    let constant = builder.constant(scalar.expr);
    Ok(constant.ok_or(ValueMistake::NotFixed(span, purpose))?)
}

pub fn constant_number(
    builder: &mut ModelBuilder,
    value: &Operand,
    purpose: Purpose,
) -> Lowered<i64> {
    let number = whole(builder, value)?;
    constant(builder, number, value.span, purpose)
}

/// The same for an amount, which need not be whole. With it comes the sort that it has.
pub fn constant_measure(
    builder: &mut ModelBuilder,
    value: &Operand,
    purpose: Purpose,
) -> Lowered<(Measure, Sort)> {
    let number = if value.is_plain_amount() {
        scalar(value)?
    } else {
        number(builder, value)?
    };
    check_defined(number.defined, value.span, purpose)?;
    let measure = number.measure(builder.model());
    let measure = measure.ok_or(ValueMistake::NotFixed(value.span, purpose))?;
    Ok((measure, number.sort))
}

/// The scalar, with no value where `condition` fails. A truth value is false there instead.
pub fn guarded(builder: &mut ModelBuilder, scalar: Scalar, condition: ExprId) -> Scalar {
    if scalar.sort == Sort::Truth {
        return Scalar::truth(builder.graph().and([condition, scalar.expr]));
    }
    let defined = builder.graph().and([scalar.defined, condition]);
    Scalar { defined, ..scalar }
}

/// A test that is false unless all its operands have values.
pub fn where_defined(builder: &mut ModelBuilder, operands: &[Scalar], holds: ExprId) -> ExprId {
    let defined = operands.iter().map(|operand| operand.defined);
    builder.graph().and(defined.chain([holds]))
}

/// Whether all of these have values.
pub fn all_defined(builder: &mut ModelBuilder, operands: &[Scalar]) -> ExprId {
    where_defined(builder, operands, ExprId::TRUE)
}

/// Takes operands as scalars of one sort, so that any of them can stand in one place.
pub fn alike(builder: &mut ModelBuilder, values: &[Operand]) -> Lowered<(Sort, Vec<Scalar>)> {
    let domain = values.iter().find_map(Operand::domain);
    let read = |value| read_in(builder, value, domain);
    let values: Vec<Operand> = values.iter().map(read).collect();
    let scalars: Vec<Scalar> = values.iter().map(scalar).collect::<Lowered<_>>()?;

    let first_sort = scalars.first().map_or(Sort::Number, |first| first.sort);
    let Some(odd_one) = values.iter().find(|value| value.sort() != Some(first_sort)) else {
        return Ok((first_sort, scalars));
    };

    if let Some(domain) = domain
        && values.iter().all(|value| value.domain() == Some(domain))
    {
        return Ok((Sort::Amount(domain), scalars));
    }

    let is_no_number = |value: &Operand| !value.is_numeric(builder.model());
    let misfit = match values.iter().position(is_no_number) {
        None => return commensurate(builder, &values),
        Some(0) => odd_one,
        Some(index) => &values[index],
    };
    Err(TypeMistake::Mixed(values[0].clone(), misfit.clone()).into())
}

/// An operand as something to see, know or ask for.
pub fn term(builder: &mut ModelBuilder, value: &Operand) -> Lowered<Term> {
    term_where(builder, value, ExprId::TRUE)
}

/// What is absent or has no value is given a fixed stand-in, so that it tells no worlds apart.
fn term_where(builder: &mut ModelBuilder, value: &Operand, present: ExprId) -> Lowered<Term> {
    let defined = builder.graph().and([present, value.defined()]);

    if !value.is_collection() {
        let scalar = scalar(value)?;
        if !scalar.sort.per().is_fixed() {
            return ratio(builder.graph(), scalar, defined).or_overflow(value.span);
        }
        let kind = scalar.sort.kind();
        let expr = builder.graph().choose(defined, scalar.expr, ExprId::ZERO);
        return Ok(Term::Single {
            kind,
            expr,
            defined,
        });
    }

    let mut terms = Vec::new();
    for item in contents(builder, value)?.items {
        let present = builder.graph().and([defined, item.present]);
        terms.push((present, term_where(builder, &item.value, present)?));
    }

    let list = Term::List(terms);
    if value.defined() == ExprId::TRUE {
        return Ok(list);
    }
    Ok(Term::Partial {
        defined,
        list: Box::new(list),
    })
}

/// A fraction in lowest terms, so that it tells two worlds apart only if its value does.
fn ratio(graph: &mut Graph, fraction: Scalar, defined: ExprId) -> Result<Term, Overflow> {
    let denominator = denominator(graph, fraction.sort.per())?;
    let common = graph.binary(BinaryOp::Gcd, fraction.expr, denominator)?;
    let mut cancelled = |part| {
        let quotient = graph.binary(BinaryOp::Divide, part, common)?;
        Ok(graph.choose(defined, quotient, ExprId::ZERO))
    };

    Ok(Term::Ratio {
        unit: fraction.sort.unit(),
        numerator: cancelled(fraction.expr)?,
        denominator: cancelled(denominator)?,
        defined,
    })
}
