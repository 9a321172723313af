//! Connectives and `if`.

use super::{evaluate, evaluate_all, formula, operands};
use crate::lower::advice::{self, BareOperand, Needed};
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::Shape;
use crate::lower::ops;
use crate::model::{ExprId, Graph};
use crate::syntax::tree::{Expr, Link};
use crate::syntax::{Level, Operator};

pub fn not<'a>(cx: &mut Lowering<'a>, inner: &'a Expr) -> Lowered<ExprId> {
    let inner = formula(cx, inner)?;
    Ok(cx.builder.graph().not(inner))
}

pub fn connectives<'a>(
    cx: &mut Lowering<'a>,
    first: &'a Expr,
    links: &'a [Link],
) -> Lowered<ExprId> {
    let values = evaluate_all(cx, operands(first, links))?;
    if links[0].operator == Operator::And
        && let Some(mistake) = advice::values_joined_by_and(first, &values)
    {
        return Err(mistake.into());
    }

    // The last operand that was a truth value, or else the first of all.
    let mut previous = None;
    let truths = cx.each(operands(first, links).zip(values), |_, (operand, value)| {
        if value.is_truth() {
            previous = Some(operand);
            return ops::truth(&value);
        }
        let mistake = BareOperand::new(value, previous);
        previous.get_or_insert(operand);
        Err(mistake.into())
    })?;
    Ok(connect(cx.builder.graph(), truths, links))
}

fn connect(graph: &mut Graph, mut truths: Vec<ExprId>, links: &[Link]) -> ExprId {
    match links[0].operator.level() {
        Level::And => graph.and(truths),
        Level::Implies => {
            for condition in &mut truths[..links.len()] {
                *condition = graph.not(*condition);
            }
            graph.or(truths)
        }
        Level::Iff => truths[1..]
            .iter()
            .fold(truths[0], |left, &right| graph.iff(left, right)),
        _ => {
            // `or` and `xor` share a level, and group to the left.
            let mut options = vec![truths[0]];
            for (link, &right) in links.iter().zip(&truths[1..]) {
                if link.operator == Operator::Xor {
                    let left = graph.or(options.drain(..));
                    options.push(graph.exactly_one(&[left, right]));
                } else {
                    options.push(right);
                }
            }
            graph.or(options)
        }
    }
}

pub fn if_then<'a>(cx: &mut Lowering<'a>, condition: &'a Expr, then: &'a Expr) -> Lowered<ExprId> {
    let condition = formula(cx, condition);
    let then = evaluate(cx, then)?;
    let result = ops::truth(&then).map_err(|_| Needed::TruthOrElse.but_found(&then))?;
    Ok(cx.builder.graph().implies(condition?, result))
}

pub fn if_else<'a>(
    cx: &mut Lowering<'a>,
    condition: &'a Expr,
    then: &'a Expr,
    otherwise: &'a Expr,
) -> Lowered<Shape> {
    let condition = formula(cx, condition);
    let branches = evaluate_all(cx, [then, otherwise])?;
    ops::choose(&mut cx.builder, condition?, &branches[0], &branches[1])
}
