//! `lies`, `tells the truth` and `would say`.

use super::group::of_subject;
use super::{constant_number, evaluate, formula};
use crate::lower::advice::Purpose;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::Scalar;
use crate::lower::ops;
use crate::source::Span;
use crate::syntax::tree::{Expr, Honesty};

pub fn honesty<'a>(cx: &mut Lowering<'a>, subject: &'a Expr, wanted: Honesty) -> Lowered<Scalar> {
    of_subject(cx, subject, |cx, speaker| {
        ops::honesty(&mut cx.builder, speaker, wanted)
    })
}

pub fn would_say<'a>(cx: &mut Lowering<'a>, subject: &'a Expr, claim: &'a Expr) -> Lowered<Scalar> {
    let claim = formula(cx, claim);
    of_subject(cx, subject, |cx, speaker| {
        let is_truthful = ops::honesty(&mut cx.builder, speaker, Honesty::TellsTheTruth)?;
        let graph = cx.builder.graph();
        let agrees = graph.iff(is_truthful, claim.clone()?);
        Ok(graph.and([speaker.defined(), agrees]))
    })
}

/// `says[A, 2]`, which is how a solution names the truth of one statement.
pub fn statement<'a>(
    cx: &mut Lowering<'a>,
    speaker: &'a Expr,
    number: &'a Expr,
    span: Span,
) -> Lowered<Scalar> {
    let speaker = evaluate(cx, speaker);
    let number = constant_number(cx, number, Purpose::StatementNumber)?;
    ops::statement(&mut cx.builder, &speaker?, number, span)
}
