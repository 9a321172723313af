//! Lowering expressions to [operands](super::operand): one function for each kind of node.

mod agent;
mod arithmetic;
mod atom;
mod binding;
mod call;
mod collection;
mod definition;
mod group;
mod honesty;
mod knowledge;
mod logic;
mod of;
mod offset;
mod position;
mod relation;

pub use agent::{agent, each_agent, enlist, enlist_value, subject};
pub use atom::{member_of, name};
pub use binding::{Pass, for_each_pass};
pub use definition::check_unused_definitions;
pub use knowledge::{asked, observed};

use super::advice::{GroupMistake, KnowledgeMistake, LimitMistake, Purpose, RelationMistake};
use super::context::Lowering;
use super::fault::Lowered;
use super::operand::{List, ListKind, Operand, Scalar, Shape};
use super::ops;
use crate::limits;
use crate::model::{ExprId, Graph};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Level, Operator};

/// Lowers an expression, and reports its mistakes.
pub fn evaluate<'a>(cx: &mut Lowering<'a>, expr: &'a Expr) -> Lowered<Operand> {
    let result = within_limits(cx, expr);
    cx.settle(result)
}

pub fn evaluate_all<'a>(
    cx: &mut Lowering<'a>,
    exprs: impl IntoIterator<Item = &'a Expr>,
) -> Lowered<Vec<Operand>> {
    cx.each(exprs, evaluate)
}

/// Lowers an expression that must be true or false, and reports its mistakes.
pub fn formula<'a>(cx: &mut Lowering<'a>, expr: &'a Expr) -> Lowered<ExprId> {
    let value = evaluate(cx, expr)?;
    cx.settle(ops::truth(&value))
}

/// Lowers an expression that must be the same number in every world.
pub fn constant_number<'a>(
    cx: &mut Lowering<'a>,
    expr: &'a Expr,
    purpose: Purpose,
) -> Lowered<i64> {
    let value = evaluate(cx, expr)?;
    ops::constant_number(&mut cx.builder, &value, purpose)
}

fn within_limits<'a>(cx: &mut Lowering<'a>, expr: &'a Expr) -> Lowered<Operand> {
    cx.visit(expr.span)?;
    cx.builder.budget().descend(expr.span)?;
    let result = dispatch(cx, expr);
    cx.builder.budget().ascend();
    let value = result?;

    // A definition's value is cached, so the graph can be deeper than the walk ever was.
    let graph = &cx.builder.model().graph;
    if let Some(Scalar {
        expr: root,
        defined,
        ..
    }) = value.scalar()
        && graph.depth(root).max(graph.depth(defined)) > limits::EXPANDED_DEPTH
    {
        return Err(LimitMistake::TooDeep(expr.span).into());
    }
    Ok(value)
}

fn dispatch<'a>(cx: &mut Lowering<'a>, expr: &'a Expr) -> Lowered<Operand> {
    use ExprKind::*;
    let span = expr.span;
    let literal = |shape: Shape| Operand::literal(shape, span);
    let computed = |shape: Shape| Operand::new(shape, span);
    let truth = |holds| Operand::new(Scalar::truth(holds), span);

    Ok(match &expr.kind {
        Number(number) => atom::number(&mut cx.builder, *number, span)?,
        Amount(measure) => literal(ops::amount(&mut cx.builder, *measure).into()),
        Truth(value) => literal(Scalar::truth(Graph::truth(*value)).into()),
        Wildcard => literal(Shape::Wildcard),
        Name(written) => name(cx, written)?,
        Qualified(domain, member) => literal(atom::qualified(cx, domain, member, span)?.into()),
        Bracketed(inner) => evaluate(cx, inner)?,
        Tuple(items) => literal(List::of(ListKind::Tuple, evaluate_all(cx, items)?).into()),
        Set(items) => literal(collection::set(cx, items)?.into()),
        Array(cells) => literal(collection::array(cx, cells)?.into()),
        Generator(item, binding) => computed(binding::generator(cx, item, binding)?.into()),
        Range { low, high, step } => computed(collection::range(cx, low, high, step.as_deref())?),
        Index(array, indexes) => computed(collection::index(cx, array, indexes, span)?),
        Call(name, arguments) => computed(call::call(cx, name, arguments, span)?),
        Negate(inner) => arithmetic::negate(cx, inner, span)?,
        Not(inner) => truth(logic::not(cx, inner)?),
        If {
            condition,
            then,
            otherwise: None,
        } => truth(logic::if_then(cx, condition, then)?),
        If {
            condition,
            then,
            otherwise: Some(otherwise),
        } => computed(logic::if_else(cx, condition, then, otherwise)?),
        Initially(inner) => truth(knowledge::initially(cx, inner, span)?),
        Knows(knows) => truth(knowledge::knows(cx, knows, span)?),
        Chain(first, links) if is_fraction(first, links) => literal(chain(cx, first, links)?),
        Chain(first, links) => computed(chain(cx, first, links)?),
        Honesty(subject, wanted) => computed(honesty::honesty(cx, subject, *wanted)?.into()),
        WouldSay(subject, claim) => computed(honesty::would_say(cx, subject, claim)?.into()),
        Choice(..) | Counted(_) | Ends(..) | Quantified(..) => return misplaced(&expr.kind, span),
    })
}

/// The mistake of a node that has a meaning only as a part of some other.
fn misplaced(kind: &ExprKind, span: Span) -> Lowered<Operand> {
    Err(match kind {
        ExprKind::Choice(choice, _) => RelationMistake::MisplacedChoice(*choice, span).into(),
        ExprKind::Counted(_) => GroupMistake::Misplaced(span).into(),
        ExprKind::Quantified(..) => KnowledgeMistake::LoneQuantifier(span).into(),
        _ => RelationMistake::BadChain { span, shared: None }.into(),
    })
}

fn chain<'a>(cx: &mut Lowering<'a>, first: &'a Expr, links: &'a [Link]) -> Lowered<Shape> {
    let scalar = match links[0].operator.level() {
        Level::Iff | Level::Implies | Level::Or | Level::And => {
            Scalar::truth(logic::connectives(cx, first, links)?)
        }
        Level::Relation => relation::relation(cx, first, links)?,
        Level::Of => return of::of_chain(cx, first, links),
        _ => arithmetic::arithmetic(cx, first, links)?,
    };
    Ok(scalar.into())
}

/// `1 over 3` is the only way to write that number out.
fn is_fraction(first: &Expr, links: &[Link]) -> bool {
    matches!(links, [only] if only.operator == Operator::Over)
        && operands(first, links).all(|it| matches!(it.kind, ExprKind::Number(_)))
}

/// The operands of a chain, from left to right.
fn operands<'a>(first: &'a Expr, links: &'a [Link]) -> impl Iterator<Item = &'a Expr> {
    std::iter::once(first).chain(links.iter().map(|link| &link.right))
}
