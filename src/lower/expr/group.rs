//! `every`, `some`, `no`, `exactly 2` and `how many`: one relation, said of each of a group.

use super::{evaluate, name, of};
use crate::lower::advice::GroupMistake;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{ListItem, Operand, Scalar};
use crate::lower::ops;
use crate::model::{Comparison, ExprId, Graph};
use crate::source::Span;
use crate::syntax::tree::{Bound, Determiner, Expr, ExprKind, Link, Name};
use crate::syntax::{Keyword, Operator};

pub struct Group {
    determiner: Determiner<Scalar>,
    pub items: Vec<ListItem>,
    defined: ExprId,
    pub span: Span,
}

/// The group that an expression is, if it starts with a determiner.
pub fn group<'a>(cx: &mut Lowering<'a>, expr: &'a Expr) -> Lowered<Option<Group>> {
    let (determiner, members) = match &expr.unbracketed().kind {
        ExprKind::Counted(counted) => (counted.determiner.as_ref(), members(cx, &counted.group)?),
        ExprKind::Chain(word, links)
            if let Some(determiner) = determiner_before_of(cx, word, links) =>
        {
            let members = match &links[1..] {
                [] => members(cx, &links[0].right)?,
                rest => {
                    let span = links[0].right.span.to(rest[rest.len() - 1].right.span);
                    Operand::new(of::of_chain(cx, &links[0].right, rest)?, span)
                }
            };
            (determiner, members)
        }
        _ => return Ok(None),
    };

    let determiner = with_number(cx, determiner)?;
    let members = match ops::holders_of(&mut cx.builder, &members)? {
        Some(holders) => holders,
        None if members.is_collection() => members,
        None => return Err(GroupMistake::NotAGroup(members).into()),
    };
    let contents = ops::contents(&mut cx.builder, &members)?;
    Ok(Some(Group {
        determiner,
        items: contents.items,
        defined: contents.defined,
        span: expr.span,
    }))
}

/// `some of S` and `exactly (n) of S` read as any other `of`, and are that if the file has a domain,
/// a column or a definition of that name.
fn determiner_before_of<'a>(
    cx: &Lowering,
    word: &'a Expr,
    links: &[Link],
) -> Option<Determiner<&'a Expr>> {
    let keyword = |name: &Name| {
        let keyword = Keyword::parse(&name.text).filter(|_| !name.quoted)?;
        let is_taken = cx
            .scopes
            .lookup(name)
            .iter()
            .any(|it| !it.entity.is_member())
            || !cx.builder.tables().columns_named(&name.text).is_empty();
        (!is_taken).then_some(keyword)
    };
    match &word.kind {
        _ if links[0].operator != Operator::Of => None,
        ExprKind::Name(name) => Determiner::of_word(keyword(name)?),
        ExprKind::Call(name, arguments) if let [number] = &arguments[..] => {
            let is_exactly = keyword(name) == Some(Keyword::Exactly);
            is_exactly.then_some(Determiner::Bounded(Bound::Exactly, number))
        }
        _ => None,
    }
}

/// A name may be in the plural here.
fn members<'a>(cx: &mut Lowering<'a>, group: &'a Expr) -> Lowered<Operand> {
    match &group.kind {
        ExprKind::Name(written) => name(cx, &cx.scopes.in_other_number(written)),
        _ => evaluate(cx, group),
    }
}

fn with_number<'a>(
    cx: &mut Lowering<'a>,
    determiner: Determiner<&'a Expr>,
) -> Lowered<Determiner<Scalar>> {
    Ok(match determiner {
        Determiner::Every => Determiner::Every,
        Determiner::Some => Determiner::Some,
        Determiner::No => Determiner::No,
        Determiner::HowMany => Determiner::HowMany,
        Determiner::Bounded(bound, number) => {
            let number = evaluate(cx, number)?;
            Determiner::Bounded(bound, ops::whole(&mut cx.builder, &number)?)
        }
    })
}

impl Group {
    /// Whether it starts with `how many`.
    pub fn is_count(&self) -> bool {
        matches!(self.determiner, Determiner::HowMany)
    }

    /// Says something of each item, and sums that up. It is a number only after `how many`.
    pub fn apply<'a>(
        &self,
        cx: &mut Lowering<'a>,
        mut holds_of: impl FnMut(&mut Lowering<'a>, &Operand) -> Lowered<ExprId>,
    ) -> Lowered<Scalar> {
        let mut truths = Vec::new();
        for ListItem { present, value } in &self.items {
            cx.visit(self.span)?;
            let holds = holds_of(cx, value)?;
            let graph = cx.builder.graph();
            truths.push(match self.determiner {
                Determiner::Every => graph.implies(*present, holds),
                _ => graph.and([*present, holds]),
            });
        }

        let graph = cx.builder.graph();
        let holds = match self.determiner {
            Determiner::HowMany => return Ok(Scalar::number(graph.count(truths), self.defined)),
            Determiner::Every => graph.and(truths),
            Determiner::Some => graph.or(truths),
            Determiner::No => {
                let any = graph.or(truths);
                graph.not(any)
            }
            Determiner::Bounded(bound, number) => is_counted(graph, truths, bound, number),
        };
        Ok(Scalar::truth(graph.and([self.defined, holds])))
    }
}

fn is_counted(graph: &mut Graph, truths: Vec<ExprId>, bound: Bound, number: Scalar) -> ExprId {
    let count = graph.count(truths);
    let holds = match bound {
        Bound::Exactly => graph.equal(count, number.expr),
        Bound::AtLeast => graph.compare(Comparison::AtMost, number.expr, count),
        Bound::AtMost => graph.compare(Comparison::AtMost, count, number.expr),
    };
    graph.and([number.defined, holds])
}

/// Says something of a subject, or of each of a group.
pub fn of_subject<'a>(
    cx: &mut Lowering<'a>,
    subject: &'a Expr,
    mut holds_of: impl FnMut(&mut Lowering<'a>, &Operand) -> Lowered<ExprId>,
) -> Lowered<Scalar> {
    if let Some(group) = group(cx, subject)? {
        return group.apply(cx, holds_of);
    }
    let subject = evaluate(cx, subject)?;
    holds_of(cx, &subject).map(Scalar::truth)
}
