//! Facts, on a line of their own or after an `unknown`'s `where`.

use super::StatementSite;
use crate::lower::advice::{self, KnowledgeMistake};
use crate::lower::context::Lowering;
use crate::lower::expr::formula;
use crate::lower::fault::Lowered;
use crate::lower::lint;
use crate::model::ExprId;
use crate::source::Span;
use crate::syntax::tree::Expr;

pub fn facts<'a>(cx: &mut Lowering<'a>, facts: &'a [Expr], site: StatementSite) -> Lowered<()> {
    if let Some(lookalike) = advice::fact_lookalike(&cx.advisor(), cx.input.statements, facts) {
        cx.scopes.poison_all(&lookalike.names);
        return Err(lookalike.into());
    }
    if let Some(mistake) = advice::speaker_without_colon(facts) {
        return Err(mistake.into());
    }
    add(cx, facts, site)
}

pub fn conditions<'a>(
    cx: &mut Lowering<'a>,
    facts: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    if facts.is_empty() {
        return Ok(());
    }
    add(cx, facts, site)
}

fn add<'a>(cx: &mut Lowering<'a>, facts: &'a [Expr], site: StatementSite) -> Lowered<()> {
    let truths = cx.each(facts, formula)?;
    let spans = facts.iter().map(|fact| fact.span);
    let lowered: Vec<(ExprId, Span)> = truths.into_iter().zip(spans).collect();
    check_are_facts(cx, &lowered, site)?;

    if site.in_for.is_none() && !cx.builder.is_dry_run() {
        for &(truth, span) in &lowered {
            if let Some(holds) = cx.constant_facts.verdict(cx.builder.model(), truth) {
                let latest = cx.reporter.latest();
                cx.warn(lint::constant_fact(&cx.advisor(), holds, span, latest));
            }
        }
    }
    record(cx, lowered, site);
    Ok(())
}

/// A fact comes before the story, and is not about it.
pub fn check_are_facts(
    cx: &Lowering,
    facts: &[(ExprId, Span)],
    site: StatementSite,
) -> Lowered<()> {
    if let Some(story) = cx.builder.first_announcement() {
        let fact = facts[0].1.to(site.span);
        return Err(KnowledgeMistake::FactAfterStory { fact, story }.into());
    }
    let graph = &cx.builder.model().graph;
    match facts.iter().find(|&&(truth, _)| graph.needs_story(truth)) {
        Some(&(_, fact)) => Err(KnowledgeMistake::KnowledgeInFact { fact }.into()),
        None => Ok(()),
    }
}

pub fn record(cx: &mut Lowering, mut facts: Vec<(ExprId, Span)>, site: StatementSite) {
    if site.in_for.is_some() {
        // It is usual for some passes of a loop to say nothing.
        facts.retain(|&(truth, _)| truth != ExprId::TRUE);
    }
    let names = cx.scopes.loop_values(cx.builder.model()).into_iter();
    let pass = names.map(|(_, value)| value).collect();
    cx.builder.add_facts(site.clue, &facts, pass);
}
