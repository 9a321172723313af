//! `A says F`: a statement, whose truth value is an unknown. The fact is that this value `iff F`.

use super::{StatementSite, fact};
use crate::lower::advice::{Purpose, SpeakerMistake};
use crate::lower::context::Lowering;
use crate::lower::expr::{evaluate, formula};
use crate::lower::fault::Lowered;
use crate::lower::ops;
use crate::model::Member;
use crate::syntax::tree::Expr;

pub fn says<'a>(
    cx: &mut Lowering<'a>,
    speaker: &'a Expr,
    statements: &'a [Expr],
    site: StatementSite,
) -> Lowered<()> {
    let speaker = who_speaks(cx, speaker, site);
    let speaker = cx.settle(speaker);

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

fn who_speaks<'a>(
    cx: &mut Lowering<'a>,
    written: &'a Expr,
    site: StatementSite,
) -> Lowered<Member> {
    if let Some(story) = cx.builder.last_change_of_knowledge() {
        cx.reporter.lose_line();
        let statement = site.span;
        return Err(SpeakerMistake::InStory { statement, story }.into());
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
