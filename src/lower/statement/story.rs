//! Seeing, saying, announcing and `actually`.

use indexmap::IndexSet;

use super::StatementSite;
use crate::lower::advice::{self, AgentMistake, Purpose};
use crate::lower::context::Lowering;
use crate::lower::expr::{self, evaluate, formula};
use crate::lower::fault::Lowered;
use crate::lower::ops;
use crate::model::{AgentId, Claim, Clause, ExprId, Sighting, StepKind, Utterance};
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::tree::{Expr, ExprKind, Quantifier};

pub fn sees<'a>(
    cx: &mut Lowering<'a>,
    subject: &'a Expr,
    items: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    let is_something = |item: &&Expr| match &item.kind {
        ExprKind::Name(name) => !cx.scopes.means_keyword(name, Keyword::Nothing),
        _ => true,
    };
    let items: Vec<&Expr> = items.iter().filter(is_something).collect();

    let agents = watchers(cx, subject);
    let agents = cx.settle(agents);
    if agents.is_err() && !cx.builder.is_dry_run() {
        cx.reporter.lose_agent();
    }
    let shown = cx.each(items, |cx, item| {
        let value = evaluate(cx, item)?;
        let seen = expr::observed(cx, &value)?;
        cx.builder.check_can_be_seen(&seen.exprs(), item.span)?;
        Ok((item.span, seen))
    })?;
    let agents = agents?;

    let parts = shown.iter().flat_map(|(_, term)| term.exprs());
    let varying: IndexSet<ExprId> = parts
        .filter(|&part| cx.builder.constant(part).is_none())
        .collect();
    cx.builder.spend(agents.len() * varying.len(), site.span)?;

    let sighting = |agent| Sighting {
        agent,
        is_named: spells_out(subject, cx.builder.agents().name(agent)),
        exprs: varying.iter().copied().collect(),
        shown: shown.clone(),
    };
    let step = StepKind::See(agents.into_iter().map(sighting).collect());
    cx.builder.add_step(step, site.span, site.clue)
}

/// Whether a reader can tell from the subject of a line that it means the agent of this name.
pub fn spells_out(subject: &Expr, agent: &str) -> bool {
    match &subject.kind {
        ExprKind::Quantified(Quantifier::Everyone, _) => true,
        ExprKind::Name(name) => name.text == agent,
        ExprKind::Number(Some(number)) => number.to_string() == agent,
        _ => false,
    }
}

/// Those before `sees`, who are agents from now on.
fn watchers<'a>(cx: &mut Lowering<'a>, subject: &'a Expr) -> Lowered<Vec<AgentId>> {
    let ExprKind::Quantified(Quantifier::Everyone, Some(set)) = &subject.kind else {
        return one_or_everyone(cx, subject, expr::enlist);
    };

    // Names in braces may be new.
    if let ExprKind::Set(items) = &set.kind
        && items
            .iter()
            .all(|item| matches!(item.kind, ExprKind::Name(_)))
    {
        return cx.each(items, expr::enlist);
    }

    let set = evaluate(cx, set)?;
    let builder = &mut cx.builder;
    let values = ops::fixed_items(builder, &set, Purpose::AgentSet)?;
    values
        .iter()
        .map(|value| expr::enlist_value(builder, value))
        .collect()
}

fn one_or_everyone<'a>(
    cx: &mut Lowering<'a>,
    subject: &'a Expr,
    one: fn(&mut Lowering<'a>, &'a Expr) -> Lowered<AgentId>,
) -> Lowered<Vec<AgentId>> {
    match &subject.kind {
        ExprKind::Quantified(Quantifier::Everyone, set) => {
            expr::each_agent(cx, set.as_deref(), subject.span)
        }
        ExprKind::Quantified(..) => Err(AgentMistake::Unspecific(subject.span).into()),
        ExprKind::Set(_) => Err(AgentMistake::BareSet(subject.span).into()),
        _ => Ok(vec![one(cx, subject)?]),
    }
}

pub fn speech<'a>(
    cx: &mut Lowering<'a>,
    speaker: &'a Expr,
    clauses: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    check_is_a_speaker(cx, speaker, clauses)?;
    let speakers = one_or_everyone(cx, speaker, |cx, speaker| {
        let value = expr::subject(cx, speaker)?;
        expr::agent(&mut cx.builder, &value)
    });
    let speakers = cx.settle(speakers);
    if speakers.as_deref().unwrap_or_default().is_empty() {
        cx.dry_run(|cx| cx.each(clauses, formula));
    }

    let speakers = speakers?;
    let clauses = cx.each(clauses, |cx, clause| spoken_clause(cx, &speakers, clause))?;
    let is_named = |&agent: &AgentId| spells_out(speaker, cx.builder.agents().name(agent));
    let utterance = Utterance {
        span: site.span,
        is_named: speakers.iter().all(is_named),
        speakers,
        clauses,
    };
    cx.builder.add_utterance(utterance, site.clue)
}

/// `6: Ann is red` and `color: red, green` read as speakers' lines.
fn check_is_a_speaker(cx: &mut Lowering, speaker: &Expr, clauses: &[Expr]) -> Lowered<()> {
    let colon = Span::new(speaker.span.end(), clauses[0].span.start());
    let is_number = matches!(speaker.kind, ExprKind::Number(_));
    if is_number && cx.builder.agents_mut().everyone().is_empty() {
        let number = speaker.span;
        return Err(AgentMistake::ClueNumber { number, colon }.into());
    }

    if let Some(lookalike) = advice::domain_lookalike(&cx.scopes, speaker, clauses, colon) {
        cx.scopes.poison_all(&lookalike.names);
        return Err(lookalike.into());
    }
    if cx
        .scopes
        .new_name(speaker)
        .is_some_and(advice::takes_no_colon)
    {
        let word = speaker.span;
        return Err(AgentMistake::AfterKeyword { word, colon }.into());
    }
    Ok(())
}

/// Speakers say only what they know, so that is what a clause announces.
fn spoken_clause<'a>(
    cx: &mut Lowering<'a>,
    speakers: &[AgentId],
    clause: &'a Expr,
) -> Lowered<Clause> {
    let mut said = Vec::new();
    let mut announced = Vec::new();
    for &speaker in speakers {
        cx.scopes.set_speaker(Some(speaker));
        let truth = formula(cx, clause);
        cx.scopes.set_speaker(None);

        let truth = truth?;
        said.push(truth);
        announced.push(cx.builder.graph().knows(vec![speaker], Claim::That(truth)));
    }

    Ok(Clause {
        span: clause.span,
        said: cx.builder.graph().and(said),
        announced: cx.builder.graph().and(announced),
        is_true: None,
    })
}

pub fn announce<'a>(
    cx: &mut Lowering<'a>,
    clauses: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    let clauses = cx.each(clauses, |cx, clause| {
        let said = formula(cx, clause)?;
        Ok(Clause {
            span: clause.span,
            said,
            announced: said,
            is_true: None,
        })
    })?;
    let utterance = Utterance {
        span: site.span,
        is_named: true,
        speakers: Vec::new(),
        clauses,
    };
    cx.builder.add_utterance(utterance, site.clue)
}

pub fn actually<'a>(cx: &mut Lowering<'a>, facts: &'a [Expr], site: StatementSite) -> Lowered<()> {
    let truths = cx.each(facts, formula)?;
    let step = StepKind::Actually(cx.builder.graph().and(truths));
    cx.builder.add_step(step, site.span, site.clue)
}
