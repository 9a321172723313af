//! Relations, chains of them, and `either` and `neither`.

use super::{evaluate_all, operands, position};
use crate::lower::advice::RelationMistake;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::Operand;
use crate::lower::ops::WrittenOperator;
use crate::lower::{lint, ops};
use crate::model::{ExprId, Relation};
use crate::syntax::Operator;
use crate::syntax::tree::{Choice, Expr, ExprKind, Link};

pub fn relation<'a>(cx: &mut Lowering<'a>, first: &'a Expr, links: &'a [Link]) -> Lowered<ExprId> {
    let [link] = links else {
        return chain(cx, first, links);
    };

    let lefts = evaluate_all(cx, options(first));
    if link.operator == Operator::At {
        position::bind_place_words(cx, &link.right, lefts.as_deref().unwrap_or_default());
    }
    let rights = evaluate_all(cx, options(&link.right))?;
    let lefts = lefts?;

    match [first, &link.right].map(choice_of) {
        [None, _] if link.operator == Operator::Between => {
            let values = [lefts, rights].concat();
            let holds = position::relate(cx, Relation::Between, link, &values)?;
            Ok(negated_if(cx, link.negated, holds))
        }
        [None, None] => relate(cx, &lefts[0], link, &rights[0]),
        [Some(choice), None] | [None, Some(choice)] if fits(choice, link) => {
            choose_among(cx, choice, lefts, link, rights)
        }
        [Some(choice), None] => Err(RelationMistake::MisplacedChoice(choice, first.span).into()),
        [Some(choice), _] | [_, Some(choice)] => {
            Err(RelationMistake::MisplacedChoice(choice, link.right.span).into())
        }
    }
}

/// A relation with `either` or `neither` on one side.
fn choose_among(
    cx: &mut Lowering,
    choice: Choice,
    mut lefts: Vec<Operand>,
    link: &Link,
    mut rights: Vec<Operand>,
) -> Lowered<ExprId> {
    if link.operator == Operator::Is {
        ops::as_two_sides(&mut cx.builder, &mut lefts, &mut rights)?;
    }
    let pairs = lefts
        .iter()
        .flat_map(|left| rights.iter().map(move |right| (left, right)));
    let truths = cx.each(pairs, |cx, (left, right)| relate(cx, left, link, right))?;
    let subjects_differ = ops::all_differ(&mut cx.builder, &lefts)?;

    let graph = cx.builder.graph();
    let mut parts = match choice {
        Choice::Either => vec![graph.exactly_one(&truths)],
        Choice::Neither => truths.into_iter().map(|truth| graph.not(truth)).collect(),
    };
    parts.push(subjects_differ);
    Ok(graph.and(parts))
}

/// `1 < x < y`, or `a left_of b before c`.
fn chain<'a>(cx: &mut Lowering<'a>, first: &'a Expr, links: &'a [Link]) -> Lowered<ExprId> {
    check_can_chain(links)?;
    let mut values = evaluate_all(cx, operands(first, links))?;
    let slip = lint::offset_as_chain(&cx.advisor(), &values, links);
    if !links[0].operator.is_comparison() {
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
        Equal | Less | AtMost | Greater | AtLeast => is_comparing,
        LeftOf | RightOf | Before | After | NextTo | Is => !is_comparing,
        _ => false,
    };
    let Some(index) = links.iter().position(|link| !chains(link)) else {
        return Ok(());
    };

    let middle = &links[0].right;
    let can_be_split = links.len() == 2
        && links[0].operator != In
        && !matches!(middle.kind, ExprKind::Ends(..) | ExprKind::Choice(..));
    let span = links[index.max(1)].span;
    let shared = can_be_split.then_some(middle.span);
    Err(RelationMistake::BadChain { span, shared }.into())
}

fn relate(cx: &mut Lowering, left: &Operand, link: &Link, right: &Operand) -> Lowered<ExprId> {
    use Operator::*;
    let op = WrittenOperator {
        operator: link.operator,
        span: (!link.negated).then_some(link.span),
    };
    let by_place =
        |cx, relation| position::relate(cx, relation, link, &[left.clone(), right.clone()]);

    let holds = match link.operator {
        Is | Equal | NotEqual => ops::same(&mut cx.builder, left, op, right),
        Less | AtMost | Greater | AtLeast => order(cx, left, op, right),
        In => ops::is_in(&mut cx.builder, left, right),
        At => position::at(&mut cx.builder, left, link, right),
        LeftOf => by_place(cx, Relation::LeftOf),
        RightOf => by_place(cx, Relation::RightOf),
        Before => by_place(cx, Relation::Before),
        After => by_place(cx, Relation::After),
        NextTo => by_place(cx, Relation::NextTo),
        _ => by_place(cx, Relation::Opposite),
    }?;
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

fn choice_of(side: &Expr) -> Option<Choice> {
    match side.unbracketed().kind {
        ExprKind::Choice(choice, _) => Some(choice),
        _ => None,
    }
}

/// The things named on one side of a relation.
fn options(side: &Expr) -> Vec<&Expr> {
    match side.unbracketed().kind {
        ExprKind::Choice(..) | ExprKind::Ends(..) => side.unbracketed().children(),
        _ => vec![side],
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
