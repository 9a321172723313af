//! Arithmetic on numbers, and shifts of named members.

use super::{all_defined, number, numbers, scalar, where_defined};
use crate::lower::advice::ValueMistake;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Operand, Scalar, Sort};
use crate::model::{BinaryOp, Comparison, DomainId, ExprId, UnaryOp};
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
    let terms = signs
        .iter()
        .zip(&numbers)
        .map(|(&sign, number)| (sign, number.expr));
    let sum = builder.graph().sum(terms).or_overflow(span)?;
    Ok(Scalar::number(sum, all_defined(builder, &numbers)))
}

pub fn multiply(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<Scalar> {
    let numbers = [number(builder, left)?, number(builder, right)?];
    let span = left.span.to(right.span);
    apply(builder, BinaryOp::Multiply, numbers, ExprId::TRUE, span)
}

pub fn gcd(
    builder: &mut ModelBuilder,
    [left, right]: &[Operand; 2],
    span: Span,
) -> Lowered<Scalar> {
    let numbers = [number(builder, left)?, number(builder, right)?];
    apply(builder, BinaryOp::Gcd, numbers, ExprId::TRUE, span)
}

pub fn divide(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<Scalar> {
    division(builder, BinaryOp::Divide, left, right)
}

pub fn modulo(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<Scalar> {
    division(builder, BinaryOp::Modulo, left, right)
}

fn division(
    builder: &mut ModelBuilder,
    op: BinaryOp,
    left: &Operand,
    right: &Operand,
) -> Lowered<Scalar> {
    let numbers = [number(builder, left)?, number(builder, right)?];
    let span = left.span.to(right.span);

    let graph = builder.graph();
    let is_zero = graph.equal(numbers[1].expr, ExprId::ZERO);
    let allowed = graph.not(is_zero);
    if allowed == ExprId::FALSE && right.literal {
        return Err(ValueMistake::DivisionByZero(span).into());
    }
    apply(builder, op, numbers, allowed, span)
}

pub fn power(builder: &mut ModelBuilder, base: &Operand, exponent: &Operand) -> Lowered<Scalar> {
    let numbers = [number(builder, base)?, number(builder, exponent)?];
    let span = base.span.to(exponent.span);

    let graph = builder.graph();
    let allowed = graph.compare(Comparison::AtMost, ExprId::ZERO, numbers[1].expr);
    if allowed == ExprId::FALSE && exponent.literal {
        return Err(ValueMistake::NegativePower(span).into());
    }
    apply(builder, BinaryOp::Power, numbers, allowed, span)
}

/// The result has a value where both numbers do, and the operation is `allowed`.
fn apply(
    builder: &mut ModelBuilder,
    op: BinaryOp,
    numbers: [Scalar; 2],
    allowed: ExprId,
    span: Span,
) -> Lowered<Scalar> {
    let result = builder.graph().binary(op, numbers[0].expr, numbers[1].expr);
    let expr = result.or_overflow(span)?;
    Ok(Scalar::number(
        expr,
        where_defined(builder, &numbers, allowed),
    ))
}

pub fn abs(builder: &mut ModelBuilder, [value]: &[Operand; 1], span: Span) -> Lowered<Scalar> {
    let number = number(builder, value)?;
    let expr = builder
        .graph()
        .unary(UnaryOp::Abs, number.expr)
        .or_overflow(span)?;
    Ok(Scalar { expr, ..number })
}

/// Whether a number passes a test that the core has a node for.
pub fn test_number(
    builder: &mut ModelBuilder,
    test: UnaryOp,
    [value]: &[Operand; 1],
    span: Span,
) -> Lowered<Scalar> {
    let number = number(builder, value)?;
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
    let number = number(builder, value)?;

    let graph = builder.graph();
    let two = graph.number(2);
    let remainder = graph
        .binary(BinaryOp::Modulo, number.expr, two)
        .or_overflow(span)?;
    let wanted = graph.number(wanted);
    let holds = graph.equal(remainder, wanted);
    Ok(Scalar::truth(where_defined(builder, &[number], holds)))
}

/// A sum or difference in which a named member counts as its place in its domain.
pub struct Shift {
    terms: [Scalar; 2],
    /// Of the second term.
    sign: i64,
    /// The domain whose places are counted, unless both terms are numbers.
    pub domain: Option<DomainId>,
    /// The result is a member of that domain, not a number of places.
    gives_member: bool,
    /// Both terms are written out.
    literal: bool,
    pub span: Span,
}

impl Shift {
    /// Checks that `left + sign * right` has a meaning.
    pub fn new(
        builder: &mut ModelBuilder,
        left: &Operand,
        sign: i64,
        right: &Operand,
    ) -> Lowered<Self> {
        let domains = [left, right].map(|side| side.named_domain(builder.model()));
        let is_distance = sign < 0 && domains[0] == domains[1];

        let terms = match domains {
            [Some(_), _] if is_distance => [scalar(left)?, scalar(right)?],
            [Some(_), _] => [scalar(left)?, number(builder, right)?],
            [None, Some(_)] if sign > 0 => [number(builder, left)?, scalar(right)?],
            [None, _] => [number(builder, left)?, number(builder, right)?],
        };

        Ok(Self {
            terms,
            sign,
            domain: domains[0].or(domains[1]),
            gives_member: !is_distance,
            literal: left.literal && right.literal,
            span: left.span.to(right.span),
        })
    }

    /// A member that is shifted past an end of its domain has no value.
    pub fn apply(self, builder: &mut ModelBuilder) -> Lowered<Scalar> {
        let terms = [(1, self.terms[0].expr), (self.sign, self.terms[1].expr)];
        let expr = builder.graph().sum(terms).or_overflow(self.span)?;
        let Some(domain) = self.domain.filter(|_| self.gives_member) else {
            return Ok(Scalar::number(expr, all_defined(builder, &self.terms)));
        };

        let size = builder.model().domains[domain].size();
        let graph = builder.graph();
        let last = graph.number(size as i64 - 1);
        let is_inside = graph.within(expr, ExprId::ZERO, last);
        if is_inside == ExprId::FALSE && self.literal {
            return Err(ValueMistake::OffTheEnd(self.span, domain).into());
        }

        Ok(Scalar {
            sort: Sort::Member(domain),
            expr,
            defined: where_defined(builder, &self.terms, is_inside),
        })
    }
}
