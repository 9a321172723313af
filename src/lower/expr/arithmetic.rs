//! Chains of arithmetic operators.

use super::{atom, evaluate, evaluate_all, operands};
use crate::lower::advice::{self, NameMistake};
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Scalar};
use crate::lower::ops::Shift;
use crate::lower::{lint, ops};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Level, Operator, integer};

pub fn negate<'a>(cx: &mut Lowering<'a>, inner: &'a Expr, span: Span) -> Lowered<Operand> {
    if let ExprKind::Number(_) = inner.kind {
        // It is read with its sign, since the least number has no positive twin.
        let signed = format!("-{}", &cx.input.source[inner.span]);
        return atom::number(&mut cx.builder, integer(&signed), span);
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
            .all(|value| value.named_domain(model).is_none())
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
            result = apply(cx, base, Operator::Power, &result)?;
        }
    } else {
        result = values[0].clone();
        for (link, right) in links.iter().zip(&values[1..]) {
            result = apply(cx, &result, link.operator, right)?;
        }
    }
    ops::scalar(&result)
}

fn apply(
    cx: &mut Lowering,
    left: &Operand,
    operator: Operator,
    right: &Operand,
) -> Lowered<Operand> {
    let result = match operator {
        Operator::Plus | Operator::Minus => shift(cx, left, sign(operator), right),
        Operator::Times => ops::multiply(&mut cx.builder, left, right),
        Operator::Divide => ops::divide(&mut cx.builder, left, right),
        Operator::Power => ops::power(&mut cx.builder, left, right),
        _ => ops::modulo(&mut cx.builder, left, right),
    };
    Ok(Operand::new(result?, left.span.to(right.span)))
}

fn shift(cx: &mut Lowering, left: &Operand, sign: i64, right: &Operand) -> Lowered<Scalar> {
    let left = ops::narrow(&mut cx.builder, left, |_, domain| {
        right.domain() == Some(domain)
    });
    let right = ops::narrow(&mut cx.builder, right, |_, domain| {
        left.domain() == Some(domain)
    });
    let shift = Shift::new(&mut cx.builder, &left, sign, &right)?;

    if let Some(domain) = shift.domain {
        cx.warn(lint::counting_places(&cx.advisor(), domain, shift.span));
    }
    cx.warn(lint::shifted_member(&cx.advisor(), &left, shift.span));

    let result = shift.apply(&mut cx.builder)?;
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
