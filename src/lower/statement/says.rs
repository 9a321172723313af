//! `A says F`: a statement, whose truth value is an unknown. That this value `iff F` is a fact; or,
//! once the story has begun, an announcement.

use super::story::spells_out;
use super::{StatementSite, fact};
use crate::lower::advice::{Purpose, SpeakerMistake};
use crate::lower::builder::{AgentIdentity, ModelBuilder};
use crate::lower::context::Lowering;
use crate::lower::expr::{evaluate, formula};
use crate::lower::fault::{Fault, Lowered};
use crate::lower::ops;
use crate::model::{AgentId, Clause, Member, Utterance};
use crate::syntax::tree::{Expr, ExprKind};

pub fn says<'a>(
    cx: &mut Lowering<'a>,
    speaker: &'a Expr,
    statements: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    let written = speaker;
    let speaker = who_speaks(cx, written);
    let speaker = cx.settle(speaker);
    if site.in_together.is_some() || cx.builder.last_change_of_knowledge().is_some() {
        return in_story(cx, written, speaker, statements, site);
    }

    let facts = cx.each(statements, |cx, statement| {
        // It is counted even if it has a mistake, so that its speaker is not taken to be silent.
        let is_true = (speaker.clone()).and_then(|it| cx.builder.add_statement(it, statement.span));
        let claim = formula(cx, statement)?;
        Ok((cx.builder.graph().iff(is_true?, claim), statement.span))
    })?;

    fact::check_are_facts(cx, &facts, site)?;
    fact::record(cx, facts, site);
    Ok(())
}

fn in_story<'a>(
    cx: &mut Lowering<'a>,
    written: &Expr,
    speaker: Lowered<Member>,
    statements: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    let Ok(speaker) = speaker else {
        cx.dry_run(|cx| cx.each(statements, formula));
        return Err(Fault::Reported);
    };
    let agent = agent_if_any(&mut cx.builder, speaker);

    let clauses = cx.each(statements, |cx, statement| {
        let is_true = cx.builder.add_story_statement(speaker, statement.span);
        cx.scopes.set_speaker(agent);
        let said = formula(cx, statement);
        cx.scopes.set_speaker(None);

        let (is_true, said) = (is_true?, said?);
        Ok(Clause {
            span: statement.span,
            said,
            announced: cx.builder.graph().iff(is_true, said),
            is_true: Some(is_true),
        })
    })?;

    let utterance = Utterance {
        span: site.span,
        speakers: Vec::from_iter(agent),
        is_named: agent.is_none_or(|it| spells_out(written, cx.builder.agents().name(it))),
        clauses,
    };
    cx.builder.add_utterance(utterance, site.clue)
}

fn agent_if_any(builder: &mut ModelBuilder, speaker: Member) -> Option<AgentId> {
    let number = builder.model().domains[speaker.domain].measure(speaker.index);
    let number = number.and_then(|it| it.as_plain_whole());
    let identities = [
        Some(AgentIdentity::Member(speaker)),
        number.map(AgentIdentity::Number),
    ];
    let agent = identities
        .into_iter()
        .flatten()
        .find_map(|it| builder.agents().find(it));
    if agent.is_none() {
        // It may yet be made an agent further down.
        builder.agents_mut().rely_on_list();
    }
    agent
}

fn who_speaks<'a>(cx: &mut Lowering<'a>, written: &'a Expr) -> Lowered<Member> {
    if matches!(written.kind, ExprKind::Quantified(..)) {
        cx.reporter.lose_line();
        return Err(SpeakerMistake::Several(written.span).into());
    }
    let value = evaluate(cx, written)?;
    let member = ops::as_speaker(&mut cx.builder, &value)?;
    let index = ops::constant(&cx.builder, member, written.span, Purpose::Speaker)? as usize;
    let domain = member.sort.domain().expect("a speaker is a member");

    let fellows = cx.builder.model().matched_with(&domain);
    match cx.builder.speakers().domain_among(fellows) {
        Some(other) if other != domain => {
            Err(SpeakerMistake::OtherDomain(written.span, other).into())
        }
        _ => Ok(Member { domain, index }),
    }
}
