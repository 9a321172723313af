//! Sums and differences that count members: along a domain of names, or round a cycle.

use super::measure::{exact_quotient, held_as};
use super::{all_defined, member_with_number, number, scalar, where_defined, whole};
use crate::amount::Unit;
use crate::lower::advice::{ScaleMistake, ValueMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Operand, Scalar, Sort, has_numbers};
use crate::model::{BinaryOp, DomainId, ExprId, Graph, Numbers, Overflow};
use crate::source::Span;

/// A sum or difference in which a member counts as its place in its domain.
pub struct Shift {
    terms: [Scalar; 2],
    /// Of the second term.
    sign: i64,
    /// The domain whose places are counted.
    pub domain: DomainId,
    /// The result is a member of that domain, not a number of places.
    gives_member: bool,
    /// Both terms are written out.
    literal: bool,
    pub span: Span,
}

impl Shift {
    /// Checks that `left + sign * right` has a meaning. There is no shift if both are numbers.
    pub fn new(
        builder: &mut ModelBuilder,
        left: &Operand,
        sign: i64,
        right: &Operand,
    ) -> Lowered<Option<Self>> {
        let domains = [left, right].map(|side| side.counted_domain(builder.model()));
        let Some(domain) = domains[0].or(domains[1]) else {
            return Ok(None);
        };
        let is_distance = sign < 0 && domains[1] == Some(domain);

        let terms = match domains[0] {
            Some(_) if is_distance => [scalar(left)?, scalar(right)?],
            Some(_) => [scalar(left)?, steps(builder, right, domain)?],
            None if !is_distance => [steps(builder, left, domain)?, scalar(right)?],
            None if has_numbers(builder.model(), domain) => {
                [member_with_number(builder, left, domain)?, scalar(right)?]
            }
            None => [number(builder, left)?, number(builder, right)?],
        };

        Ok(Some(Self {
            terms,
            sign,
            domain,
            gives_member: !is_distance,
            literal: left.literal && right.literal,
            span: left.span.to(right.span),
        }))
    }

    /// A member that is shifted past an end of its domain has no value, unless it is a cycle.
    pub fn result(self, builder: &mut ModelBuilder) -> Lowered<Scalar> {
        let domain = &builder.model().domains[self.domain];
        let (size, is_cycle) = (domain.size(), domain.is_cycle);

        let graph = builder.graph();
        let terms = [(1, self.terms[0].expr), (self.sign, self.terms[1].expr)];
        let mut expr = graph.sum(terms).or_overflow(self.span)?;
        if is_cycle {
            expr = wrapped(graph, expr, size).or_overflow(self.span)?;
        }
        if !self.gives_member {
            return Ok(Scalar::number(expr, all_defined(builder, &self.terms)));
        }

        let last = graph.number(size as i64 - 1);
        let is_inside = graph.within(expr, ExprId::ZERO, last);
        if is_inside == ExprId::FALSE && self.literal {
            return Err(ValueMistake::OffTheEnd(self.span, self.domain).into());
        }

        Ok(Scalar {
            sort: Sort::looked_up_in(builder.model(), self.domain),
            expr,
            defined: where_defined(builder, &self.terms, is_inside),
        })
    }
}

/// A bare number counts members. Money or a length of time goes by a cycle's own numbers.
fn steps(builder: &mut ModelBuilder, amount: &Operand, domain: DomainId) -> Lowered<Scalar> {
    let model = builder.model();
    let has_unit = matches!(amount.unit(model), Some(Unit::Money(_) | Unit::Duration));
    if has_unit && has_numbers(model, domain) {
        return members_spanned(builder, amount, domain);
    }
    whole(builder, amount)
}

/// How many members further on an amount leads, in a domain whose numbers come round. It has no
/// value where it leads between two.
pub fn members_spanned(
    builder: &mut ModelBuilder,
    amount: &Operand,
    id: DomainId,
) -> Lowered<Scalar> {
    let domain = &builder.model().domains[id];
    let Some(Numbers::Steps { step, .. }) = domain.numbers else {
        return Err(ScaleMistake::Uneven(amount.span, id).into());
    };
    let mut denomination = domain.denomination;
    if let Some(denomination) = &mut denomination {
        denomination.unit = denomination.unit.of_difference();
    }

    let size = held_as(builder, amount, Sort::held_in(denomination), domain.span)?;
    let step = builder.graph().number(step);
    exact_quotient(builder, size, step).or_overflow(amount.span)
}

/// A number of places, as the steps forward round a ring of this size.
pub fn wrapped(graph: &mut Graph, places: ExprId, size: usize) -> Result<ExprId, Overflow> {
    let size = graph.number(size as i64);
    graph.binary(BinaryOp::Modulo, places, size)
}
