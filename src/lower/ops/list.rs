//! Lists whose length may depend on unknowns. Such a list has every item that it could have, each
//! with the condition under which it is there.

use super::aggregate::limit_of;
use super::array::{only_where, select};
use super::collection::Unpacked;
use super::{WrittenOperator, contents, on_one_order, runs_against, same, whole};
use crate::lower::advice::Needed;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Keys, List, ListItem, ListKind, Operand, Scalar, Shape, Sort};
use crate::model::{BinaryOp, Comparison, ExprId, Graph, Overflow};
use crate::source::Span;

/// The items of something that has them in an order.
pub fn items_in_order(builder: &mut ModelBuilder, list: &Operand) -> Lowered<Unpacked<ListItem>> {
    if !list.is_collection() || list.is_set() {
        return Err(Needed::List.but_found(list));
    }
    contents(builder, list)
}

pub fn length(builder: &mut ModelBuilder, [list]: &[Operand; 1]) -> Lowered<Scalar> {
    if !list.is_collection() {
        return Err(Needed::List.but_found(list));
    }
    let Unpacked { items, defined } = contents(builder, list)?;
    Ok(Scalar::number(count(builder.graph(), &items), defined))
}

fn count(graph: &mut Graph, items: &[ListItem]) -> ExprId {
    graph.count(items.iter().map(|item| item.present))
}

pub fn reversed(builder: &mut ModelBuilder, list: &Operand) -> Lowered<List> {
    let mut contents = items_in_order(builder, list)?;
    contents.items.reverse();
    Ok(like(list, contents))
}

/// A list of these items. What is made from an array has its length, and so is an array too.
fn like(original: &Operand, Unpacked { items, defined }: Unpacked<ListItem>) -> List {
    let kind = if original.is_array() || original.is_tuple() {
        ListKind::Array(vec![Keys::from_one(items.len())])
    } else {
        ListKind::Sequence
    };
    List {
        kind,
        items,
        defined,
    }
}

pub fn sorted(builder: &mut ModelBuilder, [list]: &[Operand; 1], span: Span) -> Lowered<List> {
    if !list.is_collection() {
        return Err(Needed::List.but_found(list));
    }
    let Unpacked { items, defined } = contents(builder, list)?;
    let values: Vec<Operand> = items.iter().map(|item| item.value.clone()).collect();
    let (sort, scalars) = on_one_order(builder, &values, span)?;
    let comparators = sorting_network(items.len(), &mut |size| builder.spend(size, span))?;

    // An item that is absent counts as the least that there could be, and so sinks to the front.
    let graph = builder.graph();
    let least = limit_of(graph, BinaryOp::Min, &scalars).or_overflow(span)?;
    let mut wires = Vec::new();
    let mut conditions = vec![defined];
    for (item, scalar) in items.iter().zip(&scalars) {
        wires.push(graph.choose(item.present, scalar.expr, least));
        conditions.push(graph.implies(item.present, item.value.defined()));
    }
    sort_wires(graph, &mut wires, &comparators).or_overflow(span)?;

    let length = count(graph, &items);
    let mut sorted = Vec::new();
    for (index, &wire) in wires.iter().enumerate() {
        let to_the_end = graph.number((wires.len() - index) as i64);
        sorted.push(ListItem {
            present: graph.compare(Comparison::AtMost, to_the_end, length),
            value: Operand::new(Scalar::new(sort, wire), span),
        });
    }
    let defined = graph.and(conditions);
    Ok(like(
        list,
        Unpacked {
            items: sorted,
            defined,
        },
    ))
}

/// The pairs of positions that Batcher's merge exchange compares, in order, as in Knuth's Algorithm
/// 5.2.2M. `spend` is told of the work as it grows.
fn sorting_network(
    size: usize,
    spend: &mut dyn FnMut(usize) -> Lowered<()>,
) -> Lowered<Vec<(usize, usize)>> {
    let top = size.next_power_of_two() / 2;
    let halves = |from: usize| std::iter::successors(Some(from), |it| Some(it / 2));

    let mut comparators = Vec::new();
    for bit in halves(top).take_while(|&bit| bit > 0) {
        let later = halves(top).take_while(|&reach| reach > bit);
        let rounds = [(bit, 0)]
            .into_iter()
            .chain(later.map(|reach| (reach - bit, bit)));
        for (distance, wanted) in rounds {
            spend(size)?;
            let firsts = (0..size - distance).filter(|first| first & bit == wanted);
            comparators.extend(firsts.map(|first| (first, first + distance)));
        }
    }
    Ok(comparators)
}

fn sort_wires(
    graph: &mut Graph,
    wires: &mut [ExprId],
    comparators: &[(usize, usize)],
) -> Result<(), Overflow> {
    for &(low, high) in comparators {
        let (one, other) = (wires[low], wires[high]);
        wires[low] = graph.binary(BinaryOp::Min, one, other)?;
        wires[high] = graph.binary(BinaryOp::Max, one, other)?;
    }
    Ok(())
}

/// `list[index]`, from 1. It has no value past the end.
pub fn item_at(builder: &mut ModelBuilder, list: &Operand, index: &Operand) -> Lowered<Shape> {
    let Unpacked { items, defined } = contents(builder, list)?;
    let index = whole(builder, index)?;
    let found = nth(builder, &items, index.expr, list.span)?;

    let defined = builder.graph().and([defined, index.defined]);
    only_where(builder, &found, defined)
}

/// The item that is at this position, from 1, among those that are present.
fn nth(
    builder: &mut ModelBuilder,
    items: &[ListItem],
    position: ExprId,
    span: Span,
) -> Lowered<Operand> {
    builder.spend(items.len().saturating_mul(items.len()) / 2, span)?;
    let graph = builder.graph();
    let mut is_it = Vec::new();
    let mut options = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let so_far = count(graph, &items[..=index]);
        let is_there = graph.equal(so_far, position);
        let holds = graph.and([item.present, is_there]);
        if holds != ExprId::FALSE {
            is_it.push(holds);
            options.push(item.value.clone());
        }
    }
    if options.is_empty() {
        // Any item serves to give the result its sort.
        let nothing = || Operand::new(Scalar::new(Sort::Number, ExprId::ZERO), span);
        options.push(items.first().map_or_else(nothing, |it| it.value.clone()));
    }

    let choice = graph
        .sum((0..).zip(is_it.iter().copied()).skip(1))
        .or_overflow(span)?;
    let is_any = graph.or(is_it);
    let found = match &options[..] {
        [only] => only.shape.clone(),
        _ => select(builder, choice, &options)?,
    };
    let found = Operand::new(found, span);
    if is_any == ExprId::TRUE {
        return Ok(found);
    }
    Ok(found.read_as(only_where(builder, &found, is_any)?))
}

/// Whether two lists have one length, and the same items in order.
pub fn same_lists(
    builder: &mut ModelBuilder,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<ExprId> {
    for (runs, lengths) in [(left, right), (right, left)] {
        if let Some(holds) = runs_against(builder, runs, lengths)? {
            return Ok(holds);
        }
    }
    let these = contents(builder, left)?;
    let those = contents(builder, right)?;

    let graph = builder.graph();
    let lengths = [count(graph, &these.items), count(graph, &those.items)];
    let mut parts = vec![
        these.defined,
        those.defined,
        graph.equal(lengths[0], lengths[1]),
    ];

    for position in 1..=these.items.len().min(those.items.len()) {
        let position = builder.graph().number(position as i64);
        let this = nth(builder, &these.items, position, left.span)?;
        let that = nth(builder, &those.items, position, right.span)?;
        let are_same = same(builder, &this, op, &that)?;

        let graph = builder.graph();
        let is_past_end = lengths.map(|it| graph.compare(Comparison::Less, it, position));
        let is_past_end = graph.and(is_past_end);
        parts.push(graph.or([is_past_end, are_same]));
    }
    Ok(builder.graph().and(parts))
}
