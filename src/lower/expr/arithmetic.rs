//! Chains of arithmetic operators.

use super::{atom, evaluate, evaluate_all, operands};
use crate::amount::Measure;
use crate::lower::advice::{self, NameMistake};
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Scalar};
use crate::lower::ops::Shift;
use crate::lower::{lint, ops};
use crate::model::Sense;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Level, Operator, integer};

pub fn negate<'a>(cx: &mut Lowering<'a>, inner: &'a Expr, span: Span) -> Lowered<Operand> {
    if let ExprKind::Number(_) = inner.kind {
        // It is read with its sign, since the least number has no positive twin.
        let signed = format!("-{}", &cx.input.source[inner.span]);
        return atom::number(&mut cx.builder, integer(&signed), span);
    }
    if let ExprKind::Amount(Measure { value, unit }) = inner.kind
        && !unit.is_clock()
    {
        let negated = ops::amount(&mut cx.builder, Measure::new(-value, unit));
        return Ok(Operand::literal(negated, span));
    }

    let value = evaluate(cx, inner)?;
    let negated = ops::negate(&mut cx.builder, &value, span)?;
    Ok(Operand::new(negated, span))
}

pub fn arithmetic<'a>(
    cx: &mut Lowering<'a>,
    first: &'a Expr,
    links: &'a [Link],
) -> Lowered<Scalar> {
    if let Some(name) = advice::joined_name(&cx.advisor(), first, links)
        && cx.scopes.is_declared(&name)
    {
        return Err(NameMistake::NeedsQuotes(name).into());
    }
    let values = evaluate_all(cx, operands(first, links))?;
    let level = links[0].operator.level();

    if level == Level::Sum {
        cx.warn(lint::circle_arithmetic(cx.builder.model(), &values));
        let model = cx.builder.model();
        if values
            .iter()
            .all(|value| value.counted_domain(model).is_none())
        {
            let mut signs = vec![1];
            signs.extend(links.iter().map(|link| sign(link.operator)));
            let span = values[0].span.to(values[links.len()].span);
            return ops::add_up(&mut cx.builder, &values, &signs, span);
        }
    }

    let mut result;
    if level == Level::Power {
        result = values[links.len()].clone();
        for base in values[..links.len()].iter().rev() {
            result = operate(cx, base, &links[0], &result)?;
        }
    } else {
        result = values[0].clone();
        for (link, right) in links.iter().zip(&values[1..]) {
            result = operate(cx, &result, link, right)?;
        }
    }
    ops::scalar(&result)
}

fn operate(cx: &mut Lowering, left: &Operand, link: &Link, right: &Operand) -> Lowered<Operand> {
    let result = match link.operator {
        Operator::Plus | Operator::Minus => add(cx, left, sign(link.operator), right),
        Operator::Times => ops::multiply(&mut cx.builder, left, right),
        Operator::Divide => slash(cx, left, link.span, right),
        Operator::Over => ops::fraction(&mut cx.builder, left, right),
        Operator::Div => ops::quotient(&mut cx.builder, left, right),
        Operator::Power => ops::power(&mut cx.builder, left, right),
        _ => ops::modulo(&mut cx.builder, left, right),
    };
    Ok(Operand::new(result?, left.span.to(right.span)))
}

/// `/` rounds down between whole numbers, and is otherwise exact.
fn slash(cx: &mut Lowering, left: &Operand, slash: Span, right: &Operand) -> Lowered<Scalar> {
    if !ops::slash_rounds(&mut cx.builder, left, right)? {
        return ops::fraction(&mut cx.builder, left, right);
    }
    let quotient = ops::quotient(&mut cx.builder, left, right)?;
    if ops::may_leave_remainder(&mut cx.builder, left, right)? {
        cx.builder.note_sense(slash, Sense::Rounded);
        cx.warn([lint::rounds_down(&cx.advisor(), left, slash, right)]);
    }
    Ok(quotient)
}

fn add(cx: &mut Lowering, left: &Operand, sign: i64, right: &Operand) -> Lowered<Scalar> {
    let left = ops::narrow(&mut cx.builder, left, |_, domain| {
        right.domain() == Some(domain)
    });
    let right = ops::narrow(&mut cx.builder, right, |_, domain| {
        left.domain() == Some(domain)
    });
    let Some(shift) = Shift::new(&mut cx.builder, &left, sign, &right)? else {
        let span = left.span.to(right.span);
        return ops::add_up(&mut cx.builder, &[left, right], &[1, sign], span);
    };

    cx.warn(lint::counting_places(
        &cx.advisor(),
        shift.domain,
        shift.span,
    ));
    cx.warn(lint::shifted_member(&cx.advisor(), &left, shift.span));

    let result = shift.result(&mut cx.builder)?;
    cx.warn(lint::falls_off_the_end(
        &cx.advisor(),
        [&left, &right],
        result,
    ));
    Ok(result)
}

fn sign(operator: Operator) -> i64 {
    if operator == Operator::Minus { -1 } else { 1 }
}
