//! The functions over any number of things: `all`, `count`, `sum` and the like.

use super::arithmetic::{as_denominator, times, unit_of_sum};
use super::measure::{denominator, in_lowest_terms, over_one_denominator};
use super::{alike, commensurate, contents, guarded, numbers, truth};
use crate::amount::Unit;
use crate::lower::advice::{AmountMistake, ScaleMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Denominator, ListItem, Operand, Scalar, Sort};
use crate::model::{BinaryOp, Bounds, ExprId, Graph, Model, Overflow};
use crate::source::Span;

/// Some operands, with each collection among them replaced by its items, at any depth.
#[derive(Default)]
struct Flattened {
    values: Vec<Operand>,
    /// For each of the values, where it is in its collection.
    present: Vec<ExprId>,
    /// All of these hold where the collections have values.
    conditions: Vec<ExprId>,
}

impl Flattened {
    fn new(builder: &mut ModelBuilder, values: &[Operand]) -> Lowered<Self> {
        let mut flat = Self::default();
        for value in values {
            flat.add(builder, ListItem::always(value.clone()))?;
        }
        Ok(flat)
    }

    fn add(&mut self, builder: &mut ModelBuilder, item: ListItem) -> Lowered<()> {
        if !item.value.is_collection() {
            self.values.push(item.value);
            self.present.push(item.present);
            return Ok(());
        }

        let inner = contents(builder, &item.value)?;
        if inner.defined != ExprId::TRUE {
            let condition = builder.graph().implies(item.present, inner.defined);
            self.conditions.push(condition);
        }
        for ListItem { present, value } in inner.items {
            let present = builder.graph().and([item.present, present]);
            self.add(builder, ListItem { present, value })?;
        }
        Ok(())
    }

    /// Each value as a truth value, joined to where it is present.
    fn truths(
        &self,
        graph: &mut Graph,
        join: fn(&mut Graph, ExprId, ExprId) -> ExprId,
    ) -> Lowered<Vec<ExprId>> {
        let mut truths = Vec::new();
        for (value, &present) in self.values.iter().zip(&self.present) {
            truths.push(join(graph, present, truth(value)?));
        }
        Ok(truths)
    }

    /// For each value, that it has one if it is present.
    fn each_defined(&self, graph: &mut Graph) -> Vec<ExprId> {
        let mut defined = Vec::new();
        for (value, &present) in self.values.iter().zip(&self.present) {
            defined.push(graph.implies(present, value.defined()));
        }
        defined
    }

    /// Combines the values, given as `scalars`. One that is absent counts as `neutral`.
    fn fold(
        &self,
        graph: &mut Graph,
        op: BinaryOp,
        scalars: &[Scalar],
        neutral: ExprId,
        span: Span,
    ) -> Lowered<ExprId> {
        let mut operands = Vec::new();
        for (scalar, &present) in scalars.iter().zip(&self.present) {
            operands.push(graph.choose(present, scalar.expr, neutral));
        }
        graph.fold(op, &operands, neutral).or_overflow(span)
    }

    /// The result, with no value where one of the collections has none.
    fn guard(self, builder: &mut ModelBuilder, result: Scalar) -> Scalar {
        let defined = builder.graph().and(self.conditions);
        guarded(builder, result, defined)
    }
}

fn both(graph: &mut Graph, left: ExprId, right: ExprId) -> ExprId {
    graph.and([left, right])
}

pub fn all(builder: &mut ModelBuilder, arguments: &[Operand]) -> Lowered<Scalar> {
    let flat = Flattened::new(builder, arguments)?;
    let truths = flat.truths(builder.graph(), Graph::implies)?;
    let holds = builder.graph().and(truths);
    Ok(flat.guard(builder, Scalar::truth(holds)))
}

pub fn any(builder: &mut ModelBuilder, arguments: &[Operand]) -> Lowered<Scalar> {
    let flat = Flattened::new(builder, arguments)?;
    let truths = flat.truths(builder.graph(), both)?;
    let holds = builder.graph().or(truths);
    Ok(flat.guard(builder, Scalar::truth(holds)))
}

/// How many are true, or how many items there are in one set or generator of other things.
pub fn count(builder: &mut ModelBuilder, arguments: &[Operand]) -> Lowered<Scalar> {
    if let [list] = arguments
        && list.is_collection()
        && !list.is_array()
        && !list.is_tuple()
    {
        let list = contents(builder, list)?;
        if !list.items.iter().any(|item| item.value.is_truth()) {
            let present = list.items.iter().map(|item| item.present);
            let count = builder.graph().count(present);
            return Ok(Scalar::number(count, list.defined));
        }
    }

    let flat = Flattened::new(builder, arguments)?;
    let truths = flat.truths(builder.graph(), both)?;
    let count = builder.graph().count(truths);
    Ok(flat.guard(builder, Scalar::new(Sort::Number, count)))
}

pub fn sum(builder: &mut ModelBuilder, arguments: &[Operand], span: Span) -> Lowered<Scalar> {
    let flat = Flattened::new(builder, arguments)?;
    let numbers = numbers(builder, &flat.values)?;
    let unit = unit_of_sum(&flat.values, &numbers, &vec![1; numbers.len()], span)?;
    let graph = builder.graph();
    let (sort, numbers) = over_one_denominator(graph, unit, numbers).or_overflow(span)?;
    let defined = flat.each_defined(graph);

    let mut terms = Vec::new();
    for (number, &present) in numbers.iter().zip(&flat.present) {
        terms.push(match graph.constant(number.expr) {
            Some(weight) => (weight, present),
            None => (1, graph.choose(present, number.expr, ExprId::ZERO)),
        });
    }

    let sum = Scalar {
        sort,
        expr: graph.sum(terms).or_overflow(span)?,
        defined: graph.and(defined),
    };
    let sum = in_lowest_terms(graph, sum);
    Ok(flat.guard(builder, sum))
}

pub fn product(builder: &mut ModelBuilder, arguments: &[Operand], span: Span) -> Lowered<Scalar> {
    let flat = Flattened::new(builder, arguments)?;
    let numbers = numbers(builder, &flat.values)?;
    let graph = builder.graph();
    let defined = flat.each_defined(graph);

    let numerator = flat.fold(graph, BinaryOp::Multiply, &numbers, ExprId::ONE, span)?;
    let mut product = Scalar::number(numerator, graph.and(defined));
    if numbers.iter().any(|number| number.sort != Sort::Number) {
        let unit = unit_of_product(&flat.values, &numbers)?;
        let per = product_of_denominators(graph, &numbers, &flat.present).or_overflow(span)?;
        product.sort = Sort::Measure { unit, per };
    }
    Ok(flat.guard(builder, product))
}

/// At most one factor may have a unit.
fn unit_of_product(values: &[Operand], numbers: &[Scalar]) -> Lowered<Unit> {
    let units = values.iter().zip(numbers.iter().map(|it| it.sort.unit()));
    let mut with_units = units.filter(|&(_, unit)| unit != Unit::Plain);
    match (with_units.next(), with_units.next()) {
        (None, _) => Ok(Unit::Plain),
        (Some((_, unit)), None) if !unit.is_clock() => Ok(unit),
        (Some((first, _)), second) => {
            let second = second.map_or(first, |(second, _)| second);
            Err(AmountMistake::NoProduct([first.clone(), second.clone()]).into())
        }
    }
}

fn product_of_denominators(
    graph: &mut Graph,
    numbers: &[Scalar],
    present: &[ExprId],
) -> Result<Denominator, Overflow> {
    let mut product = Denominator::ONE;
    for (number, &present) in numbers.iter().zip(present) {
        let own = denominator(graph, number.sort.per())?;
        let own = graph.choose(present, own, ExprId::ONE);
        let own = as_denominator(graph, own)?;
        product = times(graph, product, own)?;
    }
    Ok(product)
}

pub fn min(builder: &mut ModelBuilder, arguments: &[Operand], span: Span) -> Lowered<Scalar> {
    extreme(builder, BinaryOp::Min, arguments, span)
}

pub fn max(builder: &mut ModelBuilder, arguments: &[Operand], span: Span) -> Lowered<Scalar> {
    extreme(builder, BinaryOp::Max, arguments, span)
}

fn extreme(
    builder: &mut ModelBuilder,
    op: BinaryOp,
    arguments: &[Operand],
    span: Span,
) -> Lowered<Scalar> {
    let flat = Flattened::new(builder, arguments)?;
    let (sort, scalars) = on_one_order(builder, &flat.values, span)?;

    let graph = builder.graph();
    let mut defined = flat.each_defined(graph);
    let is_not_empty = graph.or(flat.present.iter().copied());
    defined.push(is_not_empty);

    let opposite = if op == BinaryOp::Min {
        BinaryOp::Max
    } else {
        BinaryOp::Min
    };
    let neutral = limit_of(graph, opposite, &scalars).or_overflow(span)?;

    let expr = flat.fold(graph, op, &scalars, neutral, span)?;
    let defined = graph.and(defined);
    Ok(flat.guard(
        builder,
        Scalar {
            sort,
            expr,
            defined,
        },
    ))
}

/// Something that is at most all of the scalars, for `Min`, or at least all of them, for `Max`.
pub(super) fn limit_of(
    graph: &mut Graph,
    op: BinaryOp,
    scalars: &[Scalar],
) -> Result<ExprId, Overflow> {
    let exprs: Vec<ExprId> = scalars.iter().map(|scalar| scalar.expr).collect();
    if exprs.iter().any(|&expr| graph.is_open(expr)) {
        return graph.fold(op, &exprs, ExprId::ZERO);
    }
    let bounds = exprs.iter().map(|&expr| graph.bounds(expr));
    let bounds = bounds.reduce(Bounds::union).unwrap_or(Bounds::TRUTH);
    Ok(graph.number(if op == BinaryOp::Min {
        bounds.low
    } else {
        bounds.high
    }))
}

/// Operands as scalars of one sort, whose order is that of the numbers which hold them.
pub fn on_one_order(
    builder: &mut ModelBuilder,
    values: &[Operand],
    span: Span,
) -> Lowered<(Sort, Vec<Scalar>)> {
    if let Some(cycle) = values.iter().find_map(|it| it.cycle(builder.model())) {
        return Err(ScaleMistake::NoEnds(span, cycle).into());
    }
    if !are_ordered_by_place(builder.model(), values) {
        return commensurate(builder, values);
    }
    let (sort, scalars) = alike(builder, values)?;
    let looked_up = |domain| Sort::looked_up_in(builder.model(), domain);
    Ok((sort.domain().map_or(sort, looked_up), scalars))
}

/// Whether the least and the greatest of these are members, which keep their names.
fn are_ordered_by_place(model: &Model, values: &[Operand]) -> bool {
    if values
        .iter()
        .any(|value| value.named_domain(model).is_some())
    {
        return true;
    }
    let Some(shared) = values.first().and_then(Operand::domain) else {
        return false;
    };

    let domain = &model.domains[shared];
    values.iter().all(|value| value.domain() == Some(shared))
        && !(domain.names.is_empty() && domain.spellings.is_empty())
        && domain
            .numbers
            .iter()
            .all(|numbers| numbers.iter().is_sorted())
}

/// Whether an operand, and everything that is in it, has a value.
pub fn has_value(builder: &mut ModelBuilder, value: &Operand) -> Lowered<ExprId> {
    let flat = Flattened::new(builder, std::slice::from_ref(value))?;
    let mut parts = flat.each_defined(builder.graph());
    parts.extend(flat.conditions);
    Ok(builder.graph().and(parts))
}
