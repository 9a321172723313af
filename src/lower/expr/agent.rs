//! Expressions that stand for agents.

use super::evaluate;
use crate::lower::advice::{self, AgentMistake, Needed, Purpose};
use crate::lower::builder::{AgentIdentity, ModelBuilder};
use crate::lower::context::Lowering;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Operand, Sort};
use crate::lower::ops;
use crate::lower::scope::Entity;
use crate::model::{AgentId, Member};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name};

/// Makes an agent of what stands before `sees`.
pub fn enlist<'a>(cx: &mut Lowering<'a>, subject: &'a Expr) -> Lowered<AgentId> {
    if let ExprKind::Name(name) = &subject.kind
        && cx.resolve(name, Entity::is_member)?.is_empty()
    {
        declare_agent(cx, name)?;
    }
    let value = evaluate(cx, subject)?;
    enlist_value(&mut cx.builder, &value)
}

fn declare_agent<'a>(cx: &mut Lowering<'a>, name: &'a Name) -> Lowered<()> {
    if cx.builder.is_dry_run() {
        cx.scopes.bind(name, None);
        return Err(Fault::Reported);
    }
    let member = cx.builder.add_agent_name(name);
    cx.declare_from(name.span.start(), name, Entity::Agent(member))
}

pub fn enlist_value(builder: &mut ModelBuilder, value: &Operand) -> Lowered<AgentId> {
    let identities = identities(builder, value)?;
    if let Some(&agent) = known_agents(builder, &identities).first() {
        return Ok(agent);
    }
    if builder.is_dry_run() {
        return Err(Fault::Reported);
    }

    // It is known as a member, unless its number is that of several members or of none.
    let identity = match identities[..] {
        [member, _] => member,
        _ => identities[identities.len() - 1],
    };
    Ok(builder.add_agent(identity))
}

/// The agent that speaks or knows.
pub fn agent(builder: &mut ModelBuilder, value: &Operand) -> Lowered<AgentId> {
    let identities = identities(builder, value)?;
    match known_agents(builder, &identities)[..] {
        [_, _, ..] if value.sort() == Some(Sort::Number) => {
            Err(AgentMistake::Ambiguous(value.span).into())
        }
        [agent, ..] => Ok(agent),
        [] => {
            // It may yet be made an agent further down.
            builder.agents_mut().rely_on_list();
            Err(unless_dry_run(
                builder,
                AgentMistake::SeesNothing(identities[0], value.span),
            ))
        }
    }
}

/// A dry run makes no agents, so their absence is no mistake there.
pub fn unless_dry_run(builder: &ModelBuilder, mistake: AgentMistake) -> Fault {
    if builder.is_dry_run() {
        return Fault::Reported;
    }
    mistake.into()
}

fn known_agents(builder: &ModelBuilder, identities: &[AgentIdentity]) -> Vec<AgentId> {
    let find = |&identity: &AgentIdentity| builder.agents().find(identity);
    identities.iter().filter_map(find).collect()
}

/// What an agent written this way may be known as, members first. `3` and `child.3` are one agent.
fn identities(builder: &ModelBuilder, value: &Operand) -> Lowered<Vec<AgentIdentity>> {
    let is_measure = matches!(value.sort(), Some(Sort::Measure { .. }));
    if value.is_truth() || value.is_collection() || is_measure {
        return Err(Needed::Agent.but_found(value));
    }
    let raw = ops::constant(builder, ops::scalar(value)?, value.span, Purpose::Agent)?;
    let domains = &builder.model().domains;

    let mut identities = Vec::new();
    if let Some(domain) = value.domain() {
        let index = raw as usize;
        identities.push(AgentIdentity::Member(Member { domain, index }));
        if let Some(numbers) = &domains[domain].numbers
            && domains[domain].denomination.is_none()
        {
            identities.push(AgentIdentity::Number(numbers.nth(index as u64)));
        }
    } else {
        let members = domains
            .ids()
            .filter_map(|domain| builder.member_numbered(raw.into(), domain));
        identities.extend(members.map(AgentIdentity::Member));
        identities.push(AgentIdentity::Number(raw));
    }
    Ok(identities)
}

/// Lowers what stands before `knows` or a speaker's colon, with a fitting error if it is not
/// declared.
pub fn subject<'a>(cx: &mut Lowering<'a>, subject: &'a Expr) -> Lowered<Operand> {
    if let ExprKind::Name(name) = &subject.kind {
        if cx.scopes.has_speaker() && advice::is_filler(name) && !cx.scopes.is_declared(name) {
            return Err(AgentMistake::Filler(name.clone()).into());
        }
        if cx.resolve(name, |_| true)?.is_empty() {
            return Err(cx.report_undeclared(name, &AgentMistake::Undeclared(name.clone())));
        }
    }
    evaluate(cx, subject)
}

/// `everyone`, or `everyone in S`.
pub fn each_agent<'a>(
    cx: &mut Lowering<'a>,
    set: Option<&'a Expr>,
    span: Span,
) -> Lowered<Vec<AgentId>> {
    let Some(set) = set else {
        return all_agents(&mut cx.builder, span);
    };
    let set = evaluate(cx, set)?;
    agents_in(&mut cx.builder, &set)
}

pub fn all_agents(builder: &mut ModelBuilder, span: Span) -> Lowered<Vec<AgentId>> {
    let agents = builder.agents_mut().everyone();
    if agents.is_empty() {
        return Err(unless_dry_run(builder, AgentMistake::NoAgents(span)));
    }
    Ok(agents)
}

pub fn agents_in(builder: &mut ModelBuilder, set: &Operand) -> Lowered<Vec<AgentId>> {
    let values = ops::fixed_items(builder, set, Purpose::AgentSet)?;
    values.iter().map(|value| agent(builder, value)).collect()
}
