//! `knows`, `common` and `initially`.

use super::agent::{agent, agents_in, all_agents, each_agent, subject, unless_dry_run};
use super::{evaluate, formula};
use crate::lower::advice::{AgentMistake, KnowledgeMistake, Needed, OpenMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Scalar};
use crate::lower::{lint, ops};
use crate::model::{AgentId, Claim, ExprId, Hypothesis, Term};
use crate::source::Span;
use crate::syntax::tree::{ClaimKind, Expr, ExprKind, IfTold, Knows, Quantifier};

pub fn knows<'a>(cx: &mut Lowering<'a>, knows: &'a Knows, span: Span) -> Lowered<ExprId> {
    let knowers = knowers(cx, knows);
    let knowers = cx.settle(knowers);
    let claims = claims(cx, knows);
    let claims = cx.settle(claims);
    let hint = knows.if_told.as_ref().map(|it| hypothesis(cx, it));
    let hint = hint.transpose()?;
    let claims = claims?;
    let (quantifier, groups) = knowers?;
    cx.builder.spend(groups.len(), span)?;

    let graph = cx.builder.graph();
    let is_negated = knows.negated != (quantifier == Quantifier::Nobody);
    let mut truths = Vec::new();
    for group in groups {
        let mut parts = Vec::new();
        for claim in &claims {
            parts.push(match &hint {
                Some(hint) => graph.would_know(group.clone(), claim.clone(), hint.clone()),
                None => graph.knows(group.clone(), claim.clone()),
            });
        }
        let known = graph.and(parts);
        truths.push(if is_negated { graph.not(known) } else { known });
    }

    let holds = match quantifier {
        Quantifier::Someone => graph.or(truths),
        Quantifier::Everyone | Quantifier::Nobody => graph.and(truths),
    };
    if knows.past {
        return at_the_start(&mut cx.builder, holds, span);
    }
    Ok(holds)
}

/// How many must know, of which groups. The agents of a group pool what they have seen.
fn knowers<'a>(
    cx: &mut Lowering<'a>,
    knows: &'a Knows,
) -> Lowered<(Quantifier, Vec<Vec<AgentId>>)> {
    let Some(written) = &knows.subject else {
        let Some(speaker) = cx.scopes.use_speaker() else {
            return Err(unless_dry_run(
                &cx.builder,
                AgentMistake::NoSubject(knows.verb),
            ));
        };
        return Ok((Quantifier::Everyone, vec![vec![speaker]]));
    };

    if let ExprKind::Quantified(quantifier, set) = &written.kind {
        let agents = each_agent(cx, set.as_deref(), written.span)?;
        let groups = agents.into_iter().map(|agent| vec![agent]);
        return Ok((*quantifier, groups.collect()));
    }

    let value = subject(cx, written)?;
    let group = if value.is_set() || value.is_generator() {
        agents_in(&mut cx.builder, &value)?
    } else {
        vec![agent(&mut cx.builder, &value)?]
    };
    Ok((Quantifier::Everyone, vec![group]))
}

/// All that must be known.
fn claims<'a>(cx: &mut Lowering<'a>, knows: &'a Knows) -> Lowered<Vec<Claim>> {
    let Some(claim) = &knows.claim else {
        return Ok(vec![Claim::World]);
    };
    let value = evaluate(cx, claim)?;

    Ok(match knows.claim_kind {
        None if value.is_truth() => {
            let truth = ops::truth(&value)?;
            let warning = lint::that_or_whether(&cx.advisor(), knows, claim, truth);
            let file = cx.input.statements;
            cx.warn(warning.filter(|_| !lint::is_asserted_too(cx.input.source, file, claim)));
            vec![Claim::That(truth)]
        }
        Some(ClaimKind::That) => vec![Claim::That(ops::truth(&value)?)],
        Some(ClaimKind::Whether) if value.scalar().is_some() => {
            vec![Claim::Values([ops::truth(&value)?].into())]
        }
        _ => {
            let exprs = observed(cx, &value)?.exprs();
            let has_value = ops::has_value(&mut cx.builder, &value)?;
            vec![Claim::That(has_value), Claim::Values(exprs.into())]
        }
    })
}

fn hypothesis<'a>(cx: &mut Lowering<'a>, if_told: &'a IfTold) -> Lowered<Hypothesis> {
    let value = evaluate(cx, &if_told.hint)?;
    if if_told.kind.is_none() && value.is_truth() {
        cx.warn([lint::told_that_or_whether(&cx.advisor(), value.span)]);
    }
    let hint = match if_told.kind {
        Some(ClaimKind::That) => Hypothesis::That(ops::truth(&value)?),
        Some(ClaimKind::Whether) if value.scalar().is_some() => {
            Hypothesis::Seen([ops::truth(&value)?].into())
        }
        _ => Hypothesis::Seen(observed(cx, &value)?.exprs().into()),
    };
    cx.builder.check_can_be_seen(hint.operands(), value.span)?;
    Ok(hint)
}

/// What is seen or known. It is a slip to name a domain there, since that never varies.
pub fn observed(cx: &mut Lowering, value: &Operand) -> Lowered<Term> {
    if value.as_domain().is_some() {
        return Err(Needed::Observable.but_found(value));
    }
    asked(cx, value)
}

/// What is asked for.
pub fn asked(cx: &mut Lowering, value: &Operand) -> Lowered<Term> {
    cx.warn(lint::nothing_to_learn(&cx.advisor(), value));
    ops::term(&mut cx.builder, value)
}

pub fn common(
    builder: &mut ModelBuilder,
    fact: &Operand,
    among: Option<&Operand>,
) -> Lowered<Scalar> {
    builder.check_none_is_open(OpenMistake::Common(fact.span))?;
    let agents = match among {
        Some(set) => agents_in(builder, set)?,
        None => all_agents(builder, fact.span)?,
    };
    let fact = ops::truth(fact)?;
    Ok(Scalar::truth(builder.graph().common(agents, fact)))
}

pub fn initially<'a>(cx: &mut Lowering<'a>, inner: &'a Expr, span: Span) -> Lowered<ExprId> {
    let inner = formula(cx, inner)?;
    at_the_start(&mut cx.builder, inner, span)
}

fn at_the_start(builder: &mut ModelBuilder, truth: ExprId, span: Span) -> Lowered<ExprId> {
    match builder.late_value_in(truth) {
        Some(declared) => Err(KnowledgeMistake::RememberedTooLate { span, declared }.into()),
        None => Ok(builder.graph().initially(truth)),
    }
}
