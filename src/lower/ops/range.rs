//! Ranges, whose ends may depend on unknowns.

use super::measure::{common_unit, held_as, over_one_denominator};
use super::{all_defined, constant, member, number, rank, scalar};
use crate::amount::Unit;
use crate::lower::advice::{AmountMistake, Purpose, ValueMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Denominator, List, ListKind, Operand, Range, Scalar, Sort};
use crate::model::{BinaryOp, DomainId, ExprId, Graph, Member, Numbers, Overflow};
use crate::source::Span;

pub fn range(
    builder: &mut ModelBuilder,
    [low, high]: [&Operand; 2],
    step: Option<&Operand>,
) -> Lowered<Range> {
    let scalars = [scalar(low)?, scalar(high)?];
    let Some(domain) = shared_domain(scalars) else {
        return range_of_numbers(builder, [low, high], step);
    };

    let ends = [
        rank(builder, scalars[0], low.span)?,
        rank(builder, scalars[1], high.span)?,
    ];
    let sort = ends[0].sort;
    let step = match step {
        Some(step) => {
            let size = held_as(builder, step, sort_of_step(sort), low.span)?;
            step_size(builder, size, step.span)?
        }
        None => 1,
    };

    Ok(Range {
        domain: Some(domain),
        sort,
        low: ends[0].expr,
        high: ends[1].expr,
        step,
        defined: all_defined(builder, &ends),
    })
}

fn range_of_numbers(
    builder: &mut ModelBuilder,
    [low, high]: [&Operand; 2],
    step: Option<&Operand>,
) -> Lowered<Range> {
    let span = low.span.to(high.span);
    let ends = [number(builder, low)?, number(builder, high)?];
    let mut unit = common_unit(&[low.clone(), high.clone()], &ends, |unit| unit)?;

    let size = match step {
        Some(step) => {
            let size = number(builder, step)?;
            let example = Scalar::new(sort_of_step(with_unit(unit)), ExprId::ONE);
            let values = [low.clone(), step.clone()];
            let unit_of_step = common_unit(&values, &[example, size], |unit| unit)?;
            unit = unit.mixed_with(unit_of_step).unwrap_or(unit);
            size
        }
        None if unit.is_time() => return Err(AmountMistake::NoStep(span).into()),
        None => Scalar::new(Sort::Number, ExprId::ONE),
    };

    let parts = over_one_denominator(builder.graph(), unit, vec![ends[0], ends[1], size]);
    let (sort, parts) = parts.or_overflow(span)?;
    if !sort.per().is_fixed() {
        return Err(AmountMistake::MayBeFraction(span).into());
    }

    let range = Range {
        domain: None,
        sort,
        low: parts[0].expr,
        high: parts[1].expr,
        step: step_size(builder, parts[2], step.map_or(span, |step| step.span))?,
        defined: all_defined(builder, &ends),
    };
    let graph = &builder.model().graph;
    let falls = graph.bounds(range.high).high < graph.bounds(range.low).low;
    if unit.is_clock() && low.literal && high.literal && falls && range.step > 0 {
        return Err(AmountMistake::TimesFall([low.span, high.span]).into());
    }
    Ok(range)
}

fn with_unit(unit: Unit) -> Sort {
    let per = Denominator::ONE;
    Sort::Measure { unit, per }
}

/// The sort of the difference between two numbers of this sort.
fn sort_of_step(sort: Sort) -> Sort {
    Sort::Measure {
        unit: sort.unit().of_difference(),
        per: sort.per(),
    }
}

fn step_size(builder: &ModelBuilder, size: Scalar, span: Span) -> Lowered<i64> {
    match constant(builder, size, span, Purpose::RangeStep)? {
        0 => Err(ValueMistake::ZeroStep(span).into()),
        size => Ok(size),
    }
}

/// The members from one fixed member to another in the order declared, whatever their numbers. In a
/// cycle they go on round past the last.
pub fn range_by_place(builder: &mut ModelBuilder, low: &Operand, high: &Operand) -> Option<List> {
    let ends = [low.scalar()?, high.scalar()?];
    let domain = shared_domain(ends)?;
    let first = builder.constant(ends[0].expr)? as usize;
    let mut last = builder.constant(ends[1].expr)? as usize;
    let defined = all_defined(builder, &ends);

    let mut members = Vec::new();
    // An end that has no value may be outside the domain.
    if defined != ExprId::FALSE {
        let declared = &builder.model().domains[domain];
        let size = declared.size();
        if declared.is_cycle && last < first {
            last += size;
        }
        for index in (first..=last).map(|index| index % size) {
            let member = member(builder, Member { domain, index });
            members.push(Operand::new(member, low.span));
        }
    }
    Some(List {
        defined,
        ..List::of(ListKind::Set, members)
    })
}

fn shared_domain(ends: [Scalar; 2]) -> Option<DomainId> {
    match ends.map(|end| end.sort) {
        [Sort::Member(low), Sort::Member(high)] if low == high => Some(low),
        _ => None,
    }
}

/// Whether a range, which is written at `span`, holds an operand. It is false unless both have
/// values.
pub fn in_range(
    builder: &mut ModelBuilder,
    range: Range,
    value: &Operand,
    span: Span,
) -> Lowered<ExprId> {
    let rank = rank(builder, scalar(value)?, span)?;
    let rank = held_as(builder, &value.read_as(rank), range.sort, span)?;

    let graph = builder.graph();
    let between_ends = if range.step > 0 {
        graph.within(rank.expr, range.low, range.high)
    } else {
        graph.within(rank.expr, range.high, range.low)
    };

    let mut parts = vec![range.defined, between_ends];
    if range.step.unsigned_abs() > 1 {
        parts.push(is_on_a_step(graph, range, rank.expr).or_overflow(span)?);
    }
    let holds = graph.and(parts);
    Ok(graph.and([rank.defined, holds]))
}

fn is_on_a_step(graph: &mut Graph, range: Range, rank: ExprId) -> Result<ExprId, Overflow> {
    let offset = graph.sum([(1, rank), (-1, range.low)])?;
    let step = graph.number(range.step);
    let remainder = graph.binary(BinaryOp::Modulo, offset, step)?;
    Ok(graph.equal(remainder, ExprId::ZERO))
}

/// Every number that a range of numbers holds in some world, and perhaps more, in its own order.
pub fn candidates(graph: &Graph, range: Range) -> Result<Numbers, Overflow> {
    let from = graph.bounds(range.low);
    let to = graph.bounds(range.high);
    let [first, last] = if range.step > 0 {
        [from.low, to.high]
    } else {
        [from.high, to.low]
    };
    // If the start varies, any number on the way may be on a step.
    let step = if from.size() == 1 {
        range.step
    } else {
        range.step.signum()
    };

    let length = (i128::from(last) - i128::from(first)) * i128::from(step.signum());
    let count = if length < 0 {
        0
    } else {
        length / i128::from(step).abs() + 1
    };
    let count = count.try_into().map_err(|_| Overflow)?;
    Ok(Numbers::Steps { first, step, count })
}
