//! `ask` and `expect`.

use num_bigint::BigUint;

use crate::lower::advice::{Purpose, RelationMistake, ValueMistake};
use crate::lower::context::Lowering;
use crate::lower::expr::{asked, constant_number, evaluate, formula};
use crate::lower::fault::Lowered;
use crate::lower::scope::Scopes;
use crate::model::{Check, Expectation, ExprId, LoopValue, Model, Query, Question, Term};
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::tree::{Expr, ExprKind, Modal, Name};

/// Reading a number takes time that grows with the square of its length.
const MOST_DIGITS: usize = 100_000;

pub fn ask<'a>(
    cx: &mut Lowering<'a>,
    label: Option<&Name>,
    modal: Option<Modal>,
    items: &'a [Expr],
    given: Option<&'a Expr>,
    span: Span,
) -> Lowered<()> {
    let given = condition(cx, given);
    let query = match modal {
        Some(modal) => Query::Whether(check(cx, modal, items, given.clone())?),
        None => Query::Values(values(cx, items)?),
    };

    let text = match label {
        Some(label) => label.text.clone(),
        None => {
            let start = span.start() + Keyword::Ask.spelling().len();
            cx.input.source.quote(Span::new(start, span.end()))
        }
    };
    let context = loop_values(&cx.scopes, cx.builder.model());
    cx.builder.add_question(Question {
        text,
        context,
        span,
        query,
        given: given?,
    });
    Ok(())
}

/// What is asked for, as a tuple if it is several things.
fn values<'a>(cx: &mut Lowering<'a>, items: &'a [Expr]) -> Lowered<Term> {
    let mut terms = cx.each(items, |cx, item| {
        let value = evaluate(cx, item)?;
        asked(cx, &value)
    })?;

    if terms.len() == 1 {
        return Ok(terms.remove(0));
    }
    let always_present = terms.into_iter().map(|term| (ExprId::TRUE, term));
    Ok(Term::List(always_present.collect()))
}

/// What the enclosing loops' names stand for, as in `p = Ann`.
fn loop_values(scopes: &Scopes, model: &Model) -> Option<String> {
    let equation = |(name, value): (&Name, LoopValue)| {
        format!("{} = {}", name.text, model.value(value.kind, value.raw))
    };
    let values: Vec<String> = scopes
        .loop_values(model)
        .into_iter()
        .map(equation)
        .collect();
    (!values.is_empty()).then(|| values.join(", "))
}

pub fn expect<'a>(
    cx: &mut Lowering<'a>,
    modal: Option<Modal>,
    items: &'a [Expr],
    given: Option<&'a Expr>,
    span: Span,
) -> Lowered<()> {
    let given = condition(cx, given);
    let check = check(cx, modal.unwrap_or(Modal::Must), items, given.clone())?;
    cx.builder.add_expectation(Expectation {
        span,
        check,
        given: given?,
    });
    Ok(())
}

pub fn expect_count<'a>(
    cx: &mut Lowering<'a>,
    count: &'a Expr,
    given: Option<&'a Expr>,
    span: Span,
) -> Lowered<()> {
    let given = condition(cx, given);
    let check = Check::Count(number_of_solutions(cx, count)?);
    cx.builder.add_expectation(Expectation {
        span,
        check,
        given: given?,
    });
    Ok(())
}

fn number_of_solutions<'a>(cx: &mut Lowering<'a>, count: &'a Expr) -> Lowered<BigUint> {
    // This alone may be too large for a 64-bit number.
    let digits = &cx.input.source[count.span];
    if matches!(count.kind, ExprKind::Number(None))
        && digits.len() <= MOST_DIGITS
        && let Ok(count) = digits.parse()
    {
        return Ok(count);
    }

    let number = constant_number(cx, count, Purpose::SolutionCount)?;
    BigUint::try_from(number)
        .map_err(|_| ValueMistake::NegativeSolutions(count.span, number).into())
}

fn condition<'a>(cx: &mut Lowering<'a>, given: Option<&'a Expr>) -> Lowered<ExprId> {
    given.map_or(Ok(ExprId::TRUE), |given| formula(cx, given))
}

fn check<'a>(
    cx: &mut Lowering<'a>,
    modal: Modal,
    items: &'a [Expr],
    given: Lowered<ExprId>,
) -> Lowered<Check> {
    let truths = cx.each(items, formula)?;
    if let (Modal::Could, [_, second, ..]) = (modal, items) {
        return Err(RelationMistake::SeveralAfterCould(second.span).into());
    }
    let given = given?;

    let graph = cx.builder.graph();
    let holds = graph.and(truths);
    Ok(match modal {
        Modal::Could => Check::Could {
            witness: graph.and([given, holds]),
        },
        Modal::Must => {
            let fails = graph.not(holds);
            Check::Must {
                counterexample: graph.and([given, fails]),
            }
        }
    })
}
