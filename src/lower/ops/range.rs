//! Ranges, whose ends may depend on unknowns.

use super::{all_defined, member, number, rank, scalar};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{List, ListKind, Operand, Range, Scalar, Sort};
use crate::model::{BinaryOp, DomainId, ExprId, Graph, Member, Numbers, Overflow};
use crate::source::Span;

pub fn range(
    builder: &mut ModelBuilder,
    low: &Operand,
    high: &Operand,
    step: i64,
) -> Lowered<Range> {
    let scalars = [scalar(low)?, scalar(high)?];
    let domain = shared_domain(scalars);
    let ends = match domain {
        Some(_) => [
            rank(builder, scalars[0], low.span)?,
            rank(builder, scalars[1], high.span)?,
        ],
        None => [number(builder, low)?, number(builder, high)?],
    };

    Ok(Range {
        domain,
        low: ends[0].expr,
        high: ends[1].expr,
        step,
        defined: all_defined(builder, &ends),
    })
}

/// The members from one fixed member to another in the order declared, whatever their numbers.
pub fn range_by_place(builder: &mut ModelBuilder, low: &Operand, high: &Operand) -> Option<List> {
    let ends = [low.scalar()?, high.scalar()?];
    let domain = shared_domain(ends)?;
    let first = builder.constant(ends[0].expr)?;
    let last = builder.constant(ends[1].expr)?;
    let defined = all_defined(builder, &ends);

    let mut members = Vec::new();
    // An end that has no value may be outside the domain.
    if defined != ExprId::FALSE {
        for index in first as usize..=last as usize {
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

/// Whether a range has a value and holds this scalar, whether or not that has one.
pub fn in_range(
    builder: &mut ModelBuilder,
    range: Range,
    value: Scalar,
    span: Span,
) -> Lowered<ExprId> {
    let rank = rank(builder, value, span)?.expr;
    let graph = builder.graph();
    let between_ends = if range.step > 0 {
        graph.within(rank, range.low, range.high)
    } else {
        graph.within(rank, range.high, range.low)
    };

    let mut parts = vec![range.defined, between_ends];
    if range.step.unsigned_abs() > 1 {
        parts.push(is_on_a_step(graph, range, rank).or_overflow(span)?);
    }
    Ok(graph.and(parts))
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
