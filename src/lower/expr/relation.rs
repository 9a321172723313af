//! Relations, chains of them, and `either` and `neither`.

use super::group::{Group, group};
use super::offset::offset;
use super::{evaluate, evaluate_all, operands, position};
use crate::lower::advice::{GroupMistake, RelationMistake};
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Scalar, Sort};
use crate::lower::ops::WrittenOperator;
use crate::lower::{lint, ops};
use crate::model::{ExprId, Relation};
use crate::source::Span;
use crate::syntax::tree::{Choice, Expr, ExprKind, Link};
use crate::syntax::{Level, Operator};

/// What stands on one side of a relation.
enum Side {
    One(Operand),
    /// With where it is written.
    Choice(Choice, Vec<Operand>, Span),
    /// The two that follow `between`.
    Ends(Vec<Operand>),
    Group(Group),
}

/// It is a truth value, unless its subject starts with `how many`.
pub fn relation<'a>(cx: &mut Lowering<'a>, first: &'a Expr, links: &'a [Link]) -> Lowered<Scalar> {
    let [link] = links else {
        return chain(cx, first, links).map(Scalar::truth);
    };

    let left = side(cx, first);
    let left = cx.settle(left);
    if link.operator == Operator::At {
        let subjects = left.as_ref().map(Side::operands).unwrap_or_default();
        position::bind_place_words(cx, &link.right, &subjects);
    }
    let right = side(cx, &link.right)?;

    match left? {
        // In `how many guests are tea + 1`, the sum is of `tea`.
        Side::Group(group) if group.is_count() && shifts_a_name(cx, &link.right, &right) => {
            Err(GroupMistake::CountCompared(group.span).into())
        }
        Side::Group(group) => group.apply(cx, |cx, subject| {
            relate_sides(cx, &Side::One(subject.clone()), link, &right)
        }),
        left => relate_sides(cx, &left, link, &right).map(Scalar::truth),
    }
}

fn side<'a>(cx: &mut Lowering<'a>, expr: &'a Expr) -> Lowered<Side> {
    if let Some(group) = group(cx, expr)? {
        return Ok(Side::Group(group));
    }
    Ok(match &expr.unbracketed().kind {
        ExprKind::Choice(choice, options) => {
            Side::Choice(*choice, evaluate_all(cx, options)?, expr.span)
        }
        ExprKind::Ends(first, second) => Side::Ends(evaluate_all(cx, [&**first, second])?),
        _ => Side::One(evaluate(cx, expr)?),
    })
}

/// Whether a side is a sum that gives one named member.
fn shifts_a_name(cx: &Lowering, written: &Expr, side: &Side) -> bool {
    let (ExprKind::Chain(_, links), Side::One(value)) = (&written.kind, side) else {
        return false;
    };
    let is_fixed = |member: Scalar| cx.builder.constant(member.expr).is_some();
    links[0].operator.level() == Level::Sum
        && value.named_domain(cx.builder.model()).is_some()
        && value.scalar().is_some_and(is_fixed)
}

impl Side {
    fn operands(&self) -> Vec<Operand> {
        match self {
            Self::One(only) => vec![only.clone()],
            Self::Choice(_, operands, _) | Self::Ends(operands) => operands.clone(),
            Self::Group(group) => group.items.iter().map(|it| it.value.clone()).collect(),
        }
    }
}

fn relate_sides<'a>(
    cx: &mut Lowering<'a>,
    left: &Side,
    link: &'a Link,
    right: &Side,
) -> Lowered<ExprId> {
    match (left, right) {
        (Side::One(left), Side::One(right)) => relate(cx, left, link, right),
        (Side::One(left), Side::Ends(ends)) => between(cx, left, link, ends),
        (Side::One(left), Side::Group(group)) => {
            let result = group.apply(cx, |cx, right| relate(cx, left, link, right))?;
            if result.sort != Sort::Truth {
                return Err(GroupMistake::CountCompared(group.span).into());
            }
            Ok(result.expr)
        }
        (Side::Choice(choice, subjects, _), Side::Group(_)) if fits(*choice, link) => {
            let truths = cx.each(subjects, |cx, subject| {
                relate_sides(cx, &Side::One(subject.clone()), link, right)
            })?;
            pick(cx, *choice, subjects, truths)
        }
        (Side::Choice(choice, ..), Side::One(_)) | (Side::One(_), Side::Choice(choice, ..))
            if fits(*choice, link) =>
        {
            choose_among(cx, *choice, left.operands(), link, right.operands())
        }
        (Side::Choice(choice, ..), Side::Choice(_, _, span))
        | (Side::Choice(choice, _, span), _)
        | (_, Side::Choice(choice, _, span)) => {
            Err(RelationMistake::MisplacedChoice(*choice, *span).into())
        }
        (Side::Ends(_) | Side::Group(_), _) => unreachable!("a subject is one thing, or a choice"),
    }
}

/// A relation with `either` or `neither` on one side.
fn choose_among<'a>(
    cx: &mut Lowering<'a>,
    choice: Choice,
    mut lefts: Vec<Operand>,
    link: &'a Link,
    mut rights: Vec<Operand>,
) -> Lowered<ExprId> {
    if link.operator == Operator::Is {
        ops::as_two_sides(&mut cx.builder, &mut lefts, &mut rights)?;
    }
    let pairs = lefts
        .iter()
        .flat_map(|left| rights.iter().map(move |right| (left, right)));
    let truths = cx.each(pairs, |cx, (left, right)| relate(cx, left, link, right))?;
    pick(cx, choice, &lefts, truths)
}

/// That exactly one of the truths holds, or none; and that the subjects differ.
fn pick(
    cx: &mut Lowering,
    choice: Choice,
    subjects: &[Operand],
    truths: Vec<ExprId>,
) -> Lowered<ExprId> {
    let subjects_differ = ops::all_differ(&mut cx.builder, subjects)?;

    let graph = cx.builder.graph();
    let mut parts = match choice {
        Choice::Either => vec![graph.exactly_one(&truths)],
        Choice::Neither => truths.into_iter().map(|truth| graph.not(truth)).collect(),
    };
    parts.push(subjects_differ);
    Ok(graph.and(parts))
}

fn between<'a>(
    cx: &mut Lowering<'a>,
    subject: &Operand,
    link: &'a Link,
    ends: &[Operand],
) -> Lowered<ExprId> {
    let values = [std::slice::from_ref(subject), ends].concat();
    let holds = match &link.offset {
        Some(measured) => offset(cx, link, measured, &values)?,
        None => position::relate(cx, Relation::Between, link, &values)?,
    };
    Ok(negated_if(cx, link.negated, holds))
}

/// `1 < x < y`, or `a left_of b before c`.
fn chain<'a>(cx: &mut Lowering<'a>, first: &'a Expr, links: &'a [Link]) -> Lowered<ExprId> {
    let is_counted = |side: &&Expr| matches!(side.kind, ExprKind::Counted(_));
    if let Some(counted) = operands(first, links).find(is_counted) {
        return Err(GroupMistake::CountCompared(counted.span).into());
    }
    check_can_chain(links)?;
    let mut values = evaluate_all(cx, operands(first, links))?;
    let slip = lint::offset_as_chain(&cx.advisor(), &values, links);
    let is_measured = links.iter().all(|link| link.offset.is_some());
    if !links[0].operator.is_comparison() && !is_measured {
        ops::as_fellow_members(&mut cx.builder, &mut values)?;
    }

    let truths = cx.each(values.windows(2).zip(links), |cx, (pair, link)| {
        relate(cx, &pair[0], link, &pair[1])
    })?;
    cx.warn(slip);
    Ok(cx.builder.graph().and(truths))
}

/// Comparisons chain with each other, and so do most relations of place.
fn check_can_chain(links: &[Link]) -> Lowered<()> {
    use Operator::*;
    let is_comparing = links[0].operator.is_comparison();
    let chains = |link: &Link| match link.operator {
        _ if link.negated => false,
        _ if link.offset.as_ref().is_some_and(|it| it.amount.is_some()) => false,
        Equal | Less | AtMost | Greater | AtLeast => is_comparing,
        LeftOf | RightOf | Before | After | NextTo | Is | MoreThan | LessThan => !is_comparing,
        _ => false,
    };
    let Some(index) = links.iter().position(|link| !chains(link)) else {
        return Ok(());
    };

    let middle = &links[0].right;
    let can_be_split = links.len() == 2
        && links[0].operator != In
        && links.iter().all(|link| link.offset.is_none())
        && !matches!(middle.kind, ExprKind::Ends(..) | ExprKind::Choice(..));
    let span = links[index.max(1)].span;
    let shared = can_be_split.then_some(middle.span);
    Err(RelationMistake::BadChain { span, shared }.into())
}

fn relate<'a>(
    cx: &mut Lowering<'a>,
    left: &Operand,
    link: &'a Link,
    right: &Operand,
) -> Lowered<ExprId> {
    use Operator::*;
    let op = WrittenOperator {
        operator: link.operator,
        span: (!link.negated).then_some(link.span),
        written: Some(link.span),
    };
    let by_place =
        |cx, relation| position::relate(cx, relation, link, &[left.clone(), right.clone()]);

    let has_blank = left.is_blank_cell() || right.is_blank_cell();
    let holds = match link.operator {
        Is | Equal | NotEqual => ops::same(&mut cx.builder, left, op, right),
        In => {
            cx.warn(lint::range_skips(&cx.advisor(), left, right));
            ops::is_in(&mut cx.builder, left, right)
        }
        _ if has_blank => Ok(ExprId::FALSE),
        Divides => ops::divides(&mut cx.builder, left, right),
        _ if let Some(measured) = &link.offset => {
            offset(cx, link, measured, &[left.clone(), right.clone()])
        }
        Less | AtMost | Greater | AtLeast => order(cx, left, op, right),
        At => position::at(&mut cx.builder, left, link, right),
        LeftOf => by_place(cx, Relation::LeftOf),
        RightOf => by_place(cx, Relation::RightOf),
        Before => by_place(cx, Relation::Before),
        After => by_place(cx, Relation::After),
        NextTo => by_place(cx, Relation::NextTo),
        _ => by_place(cx, Relation::Opposite),
    }?;
    let statements = cx.input.statements;
    cx.warn(lint::doubtful_match(
        &cx.advisor(),
        statements,
        link,
        [left, right],
    ));
    Ok(negated_if(
        cx,
        link.negated || link.operator == NotEqual,
        holds,
    ))
}

fn order(
    cx: &mut Lowering,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<ExprId> {
    let [left, right] = &ops::read_together(&mut cx.builder, left, right);
    cx.warn(lint::declaration_order(
        &cx.advisor(),
        left,
        op.operator,
        right,
    ));
    ops::order(&mut cx.builder, left, op, right)
}

fn negated_if(cx: &mut Lowering, is_negated: bool, holds: ExprId) -> ExprId {
    if is_negated {
        cx.builder.graph().not(holds)
    } else {
        holds
    }
}

fn fits(choice: Choice, link: &Link) -> bool {
    use Operator::*;
    match choice {
        _ if link.negated => false,
        Choice::Either => matches!(link.operator, Is | At | Equal),
        Choice::Neither => !matches!(link.operator, In | NotEqual | Between),
    }
}
