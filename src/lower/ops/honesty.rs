//! What can be said of a speaker's statements: that all are true, that none is, and how many are.

use std::collections::BTreeSet;

use super::{
    contents_or_self, guarded, holders_of, member, members_numbered, narrow, partner, scalar,
};
use crate::id::Id;
use crate::lower::advice::{Needed, SpeakerMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Operand, Scalar};
use crate::model::{DomainId, Evaluator, ExprId, Graph, Member, Model};
use crate::source::Span;
use crate::syntax::tree::Honesty;

/// The most values of one variable that are tried, to see which speakers it can stand for.
const MOST_TRIED: u128 = 4096;

/// An operand as a member of a domain. A shared name or a number is one of those who speak.
pub fn as_speaker(builder: &mut ModelBuilder, value: &Operand) -> Lowered<Scalar> {
    let value = narrow(builder, value, |builder, domain| {
        builder.speakers().include_domain(domain)
    });
    let Some(number) = value.literal_number(builder.model()) else {
        let member = scalar(&value)?;
        let is_member = value.domain().is_some();
        return is_member
            .then_some(member)
            .ok_or_else(|| Needed::Speaker.but_found(&value));
    };

    let all: Vec<DomainId> = builder.model().domains.ids().collect();
    let mut members = members_numbered(builder, number, &all);
    if members.len() > 1 {
        members.retain(|it| builder.speakers().include_domain(it.domain));
    }
    match members[..] {
        [only] => Ok(member(builder, only)),
        _ => Err(Needed::Speaker.but_found(&value)),
    }
}

/// `A tells the truth`, or `A lies`.
pub fn honesty(builder: &mut ModelBuilder, subject: &Operand, wanted: Honesty) -> Lowered<ExprId> {
    let holds = of_speaker(builder, subject, |builder, speaker| {
        let statements = builder.judged_statements(speaker, subject.span)?;
        let each = as_wanted(builder.graph(), statements, wanted);
        Ok(builder.graph().and(each))
    })?;
    Ok(builder.graph().and([holds.defined, holds.expr]))
}

/// `truths(…)` or `lies(…)`: how many of the statements of some speakers are so.
pub fn count_statements(
    builder: &mut ModelBuilder,
    wanted: Honesty,
    arguments: &[Operand],
    span: Span,
) -> Lowered<Scalar> {
    let mut terms = Vec::new();
    let mut conditions = Vec::new();
    for argument in arguments {
        // A number here is a speaker, even if it is also a value that is shared.
        let holders = match argument.literal_number(builder.model()) {
            Some(_) => None,
            None => holders_of(builder, argument)?,
        };
        let speakers = contents_or_self(builder, holders.as_ref().unwrap_or(argument))?;
        conditions.push(speakers.defined);

        for item in speakers.items {
            let count = of_speaker(builder, &item.value, |builder, speaker| {
                let statements = builder.heard_statements(speaker, span)?;
                let each = as_wanted(builder.graph(), statements, wanted);
                Ok(builder.graph().count(each))
            })?;
            let graph = builder.graph();
            terms.push((1, graph.choose(item.present, count.expr, ExprId::ZERO)));
            conditions.push(graph.implies(item.present, count.defined));
        }
    }

    let total = builder.graph().sum(terms).or_overflow(span)?;
    let defined = builder.graph().and(conditions);
    Ok(Scalar::number(total, defined))
}

/// `says[A, 2]`: whether one statement is true.
pub fn statement(
    builder: &mut ModelBuilder,
    speaker: &Operand,
    number: i64,
    span: Span,
) -> Lowered<Scalar> {
    let truth = of_speaker(builder, speaker, |builder, speaker| {
        let statements = builder.judged_statements(speaker, span)?;
        let index = usize::try_from(number).unwrap_or(0).wrapping_sub(1);
        let missing = SpeakerMistake::NoSuchStatement(span, speaker, statements.len());
        Ok(*statements.get(index).ok_or(missing)?)
    })?;
    Ok(guarded(builder, Scalar::truth(truth.expr), truth.defined))
}

/// For each statement, that it is true; or that it is false.
fn as_wanted(graph: &mut Graph, statements: Vec<ExprId>, wanted: Honesty) -> Vec<ExprId> {
    let truth = Graph::truth(wanted == Honesty::TellsTheTruth);
    let each = statements.into_iter();
    each.map(|statement| graph.iff(truth, statement)).collect()
}

/// Something about whichever speaker an operand stands for. In a grid, any member stands for the
/// speaker that it is matched with.
fn of_speaker(
    builder: &mut ModelBuilder,
    subject: &Operand,
    mut about: impl FnMut(&mut ModelBuilder, Member) -> Lowered<ExprId>,
) -> Lowered<Scalar> {
    let own = as_speaker(builder, subject)?;
    let own_domain = own.sort.domain().expect("a speaker is a member");
    let speaking = builder
        .speakers()
        .domain_among(builder.model().matched_with(&own_domain));
    let domain = speaking.unwrap_or(own_domain);
    let speaker = partner(builder, own, domain);

    let size = builder.model().domains[domain].size();
    let mut indexes = possible_values(builder.model(), speaker.expr, size);
    indexes.retain(|_| speaker.defined != ExprId::FALSE);
    builder.spend(indexes.len(), subject.span)?;

    let mut items = vec![ExprId::ZERO; indexes.last().map_or(1, |last| last + 1)];
    for index in indexes {
        items[index] = about(builder, Member { domain, index })?;
    }
    let expr = builder.graph().element(speaker.expr, items);
    Ok(Scalar::number(expr, speaker.defined))
}

/// The indexes below `size` that an expression may have. It matters which, since one who is silent
/// gains an unknown by being among them.
fn possible_values(model: &Model, expr: ExprId, size: usize) -> BTreeSet<usize> {
    let graph = &model.graph;
    let as_index = |value: i64| usize::try_from(value).ok().filter(|&index| index < size);

    if graph.is_open(expr) {
        return (0..size).collect();
    }
    if let [var] = graph.vars(&[expr])[..]
        && let bounds = model.vars[var].bounds
        && bounds.size() <= MOST_TRIED
        && !graph.needs_story(expr)
    {
        let mut world = vec![0; var.index() + 1];
        let value_when = |raw| {
            world[var.index()] = raw;
            Evaluator::new(graph, &world).value(expr)
        };
        let values = (bounds.low..=bounds.high).map(value_when);
        return values.filter_map(as_index).collect();
    }

    let bounds = graph.bounds(expr);
    let values = bounds.low.max(0)..=bounds.high.min(size as i64);
    values.filter_map(as_index).collect()
}
