//! How far apart two things are along a scale: `2 days after`, `$1.50 more than`, `3 from`.

use super::scale::Scale;
use super::shift::{members_spanned, wrapped};
use super::{
    add_up, compare_numbers, holding, member, member_with_number, members_numbered, narrow, number,
    number_among, partner, scalar, sharing_between, where_defined, whole,
};
use crate::amount::Unit;
use crate::lower::advice::{GridMistake, ScaleMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Operand, Scalar, Shape, has_numbers};
use crate::model::{Comparison, DomainId, ExprId, Graph, Overflow};
use crate::syntax::tree::Bound;

/// An amount, and whether a gap must be just that.
#[derive(Clone, Copy)]
pub struct Gap<'g> {
    pub bound: Bound,
    pub amount: &'g Operand,
}

/// Where a side of an offset is on its scale: a member of it, or else a plain number.
/// `may_be_plain` says that a number which is written out could be meant as just that number.
pub fn point(
    builder: &mut ModelBuilder,
    side: &Operand,
    scale: &Scale,
    may_be_plain: bool,
) -> Lowered<Operand> {
    let mut side = narrow(builder, side, |_, domain| scale.fellows.contains(&domain));
    if let Some(number) = side.literal_number(builder.model()) {
        let members = members_numbered(builder, number, &scale.fellows);
        let unit = builder.model().domains[scale.domain].unit();

        side = match members.iter().find(|it| it.domain == scale.domain) {
            Some(&own) => side.read_as(member(builder, own)),
            None if members.is_empty() && unit.is_some() => return Ok(side),
            None if may_be_plain && unit.is_some_and(|unit| unit.is_like(number.unit)) => {
                let mistake = ScaleMistake::MemberOrNumber(side.span, members[0], scale.domain);
                return Err(mistake.into());
            }
            None => side.read_as(number_among(builder, &side, &scale.fellows)?),
        };
    }

    let own = scalar(&side)?;
    let model = builder.model();
    let domain = side.domain().filter(|_| side.is_member());
    let shape: Shape = match domain {
        _ if side.domain() == Some(scale.domain) => own.into(),
        Some(domain) if model.matched_with(&domain).contains(&scale.domain) => {
            partner(builder, own, scale.domain).into()
        }
        Some(domain) if let Some(sharing) = sharing_between(model, domain, scale.domain) => {
            holding(builder, sharing, &side)?
        }
        _ if side.is_numeric(model) && has_numbers(model, scale.domain) && !side.literal => {
            own.into()
        }
        _ => return Err(ScaleMistake::OffScale(side, scale.domain).into()),
    };
    Ok(Operand::new(shape, side.span))
}

/// A point as its index in the scale, which is a plain number.
pub fn place_on(builder: &mut ModelBuilder, point: &Operand, scale: DomainId) -> Lowered<Operand> {
    let member = if point.domain() == Some(scale) {
        scalar(point)?
    } else {
        member_with_number(builder, point, scale)?
    };
    if point.literal && member.defined == ExprId::FALSE {
        return Err(GridMistake::NotAMember(point.span, scale).into());
    }
    let index = Scalar::number(member.expr, member.defined);
    Ok(Operand::new(index, point.span))
}

/// An amount as a number of members.
pub fn in_members(
    builder: &mut ModelBuilder,
    amount: &Operand,
    scale: DomainId,
    counts_members: bool,
) -> Lowered<Operand> {
    if !counts_members {
        let members = members_spanned(builder, amount, scale)?;
        return Ok(Operand::new(members, amount.span));
    }
    if number(builder, amount)?.sort.unit() != Unit::Plain {
        return Err(ScaleMistake::CannotCount(amount.clone(), scale).into());
    }
    Ok(Operand::new(whole(builder, amount)?, amount.span))
}

/// Whether one number is greater than another, by the gap if there is one.
pub fn is_above(
    builder: &mut ModelBuilder,
    [high, low]: [&Operand; 2],
    gap: Option<Gap>,
) -> Lowered<ExprId> {
    let Some(Gap { bound, amount }) = gap else {
        return compare_numbers(builder, Comparison::Less, low, high);
    };
    let reach = &raised_by(builder, low, amount)?;

    match bound {
        Bound::Exactly => compare_numbers(builder, Comparison::Equal, high, reach),
        Bound::AtLeast => compare_numbers(builder, Comparison::AtMost, reach, high),
        Bound::AtMost => {
            let is_above = compare_numbers(builder, Comparison::Less, low, high)?;
            let is_in_reach = compare_numbers(builder, Comparison::AtMost, high, reach)?;
            Ok(builder.graph().and([is_above, is_in_reach]))
        }
    }
}

/// Whether two numbers are a gap apart, whichever is the greater.
pub fn are_apart(
    builder: &mut ModelBuilder,
    [one, other]: [&Operand; 2],
    gap: Gap,
) -> Lowered<ExprId> {
    let mut each_way = Vec::new();
    for [high, low] in [[one, other], [other, one]] {
        each_way.push(if gap.bound == Bound::AtMost {
            let reach = raised_by(builder, low, gap.amount)?;
            compare_numbers(builder, Comparison::AtMost, high, &reach)?
        } else {
            is_above(builder, [high, low], Some(gap))?
        });
    }

    Ok(match gap.bound {
        Bound::AtMost => builder.graph().and(each_way),
        _ => builder.graph().or(each_way),
    })
}

/// Whether one place of a ring is so many steps on from another.
pub fn is_on_from(
    builder: &mut ModelBuilder,
    [to, from]: [&Operand; 2],
    steps: &Operand,
    size: usize,
) -> Lowered<ExprId> {
    let numbers = [scalar(to)?, scalar(from)?, scalar(steps)?];
    let holds = steps_round(builder.graph(), numbers.map(|number| number.expr), size);
    let holds = holds.or_overflow(steps.span)?;
    Ok(where_defined(builder, &numbers, holds))
}

fn steps_round(
    graph: &mut Graph,
    [to, from, steps]: [ExprId; 3],
    size: usize,
) -> Result<ExprId, Overflow> {
    let steps = wrapped(graph, steps, size)?;
    let direct = graph.sum([(1, from), (1, steps)])?;
    let past_the_end = graph.sum([(1, from), (1, steps), (-(size as i64), ExprId::ONE)])?;
    let ways = [direct, past_the_end].map(|arrival| graph.equal(to, arrival));
    Ok(graph.or(ways))
}

/// Whether two places of a ring are a gap apart. A bound is on the short way round.
pub fn are_apart_in_ring(
    builder: &mut ModelBuilder,
    [one, other]: [&Operand; 2],
    gap: Gap,
    size: usize,
) -> Lowered<ExprId> {
    if gap.bound == Bound::Exactly {
        let forwards = is_on_from(builder, [one, other], gap.amount, size)?;
        let backwards = is_on_from(builder, [other, one], gap.amount, size)?;
        return Ok(builder.graph().or([forwards, backwards]));
    }

    let numbers = [scalar(one)?, scalar(other)?, scalar(gap.amount)?];
    let graph = builder.graph();
    let distance = graph.distance_round(numbers[0].expr, numbers[1].expr, size as i64);
    let distance = distance.or_overflow(gap.amount.span)?;
    let holds = match gap.bound {
        Bound::AtLeast => graph.compare(Comparison::AtMost, numbers[2].expr, distance),
        _ => graph.compare(Comparison::AtMost, distance, numbers[2].expr),
    };
    Ok(where_defined(builder, &numbers, holds))
}

fn raised_by(builder: &mut ModelBuilder, low: &Operand, amount: &Operand) -> Lowered<Operand> {
    let sum = add_up(
        builder,
        &[low.clone(), amount.clone()],
        &[1, 1],
        amount.span,
    )?;
    Ok(Operand::new(sum, low.span))
}
