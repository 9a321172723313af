//! The functions over any number of things: `all`, `count`, `sum`, `distinct` and the like.

use super::equality::Word;
use crate::lower::Lowerer;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::value::{Form, Item, Scalar, Sort, Value};
use crate::model::{BinaryOp, Bounds, Domain, ExprId};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aggregate {
    All,
    Any,
    Count,
    Sum,
    Product,
    Min,
    Max,
    Distinct,
}

impl Lowerer<'_> {
    pub fn aggregate(
        &mut self,
        aggregate: Aggregate,
        arguments: &[Value],
        span: Span,
    ) -> Lowered<Scalar> {
        let result = self.over_items(aggregate, arguments, span)?;
        let lists_defined = self.model.graph.and(
            arguments
                .iter()
                .filter(|list| list.is_collection())
                .map(Value::defined),
        );
        Ok(self.guarded(result, lists_defined))
    }

    fn over_items(
        &mut self,
        aggregate: Aggregate,
        arguments: &[Value],
        span: Span,
    ) -> Lowered<Scalar> {
        if aggregate == Aggregate::Distinct {
            return self
                .things_to_tell_apart(arguments)
                .and_then(|items| self.distinct(items))
                .map(Scalar::truth);
        }
        if let (Aggregate::Count, [list]) = (aggregate, arguments)
            && list.is_collection()
            && !matches!(list.form(), Some(Form::Array(_) | Form::Tuple))
        {
            let items = self.items(list)?;
            if items
                .iter()
                .all(|item| item.value.sort() != Some(Sort::Truth))
            {
                return Ok(Scalar::new(
                    Sort::Number,
                    self.model
                        .graph
                        .count(items.iter().map(|item| item.present)),
                ));
            }
        }
        let mut items = Vec::new();
        for argument in arguments {
            self.flatten(Item::always(argument.clone()), &mut items)?;
        }
        match aggregate {
            Aggregate::All | Aggregate::Any | Aggregate::Count => {
                self.over_truths(aggregate, &items)
            }
            _ => self.over_numbers(aggregate, &items, span),
        }
    }

    fn flatten(&mut self, item: Item, into: &mut Vec<Item>) -> Lowered<()> {
        if !item.value.is_collection() {
            into.push(item);
            return Ok(());
        }
        self.items(&item.value)?.into_iter().try_for_each(|inner| {
            let present = self.model.graph.and([item.present, inner.present]);
            self.flatten(Item { present, ..inner }, into)
        })
    }

    fn over_truths(&mut self, aggregate: Aggregate, items: &[Item]) -> Lowered<Scalar> {
        let mut truths = Vec::new();
        for item in items {
            let (truth, graph) = (self.truth(&item.value)?, &mut self.model.graph);
            truths.push(match aggregate {
                Aggregate::All => graph.implies(item.present, truth),
                _ => graph.and([item.present, truth]),
            });
        }
        Ok(match aggregate {
            Aggregate::All => Scalar::truth(self.model.graph.and(truths)),
            Aggregate::Any => Scalar::truth(self.model.graph.or(truths)),
            _ => Scalar::new(Sort::Number, self.model.graph.count(truths)),
        })
    }

    fn over_numbers(
        &mut self,
        aggregate: Aggregate,
        items: &[Item],
        span: Span,
    ) -> Lowered<Scalar> {
        let values: Vec<Value> = items.iter().map(|item| item.value.clone()).collect();
        let is_extreme = matches!(aggregate, Aggregate::Min | Aggregate::Max);
        let (sort, scalars) = match is_extreme && self.are_ordered_by_place(&values) {
            true => self.alike(&values).map(|(sort, scalars)| {
                (
                    sort.domain().map_or(sort, |id| self.sort_of_part(id)),
                    scalars,
                )
            })?,
            false => (
                Sort::Number,
                values
                    .iter()
                    .map(|value| self.number(value))
                    .collect::<Lowered<_>>()?,
            ),
        };
        let graph = &mut self.model.graph;
        let mut defined: Vec<ExprId> = items
            .iter()
            .zip(&scalars)
            .map(|(item, scalar)| graph.implies(item.present, scalar.defined))
            .collect();
        if is_extreme {
            defined.push(graph.or(items.iter().map(|item| item.present)));
        }
        let bounds = scalars
            .iter()
            .map(|scalar| graph.bounds(scalar.expr))
            .reduce(Bounds::union)
            .unwrap_or(Bounds::TRUTH);
        // What an absent item is replaced by, so that it changes nothing.
        let (op, neutral) = match aggregate {
            Aggregate::Product => (Some(BinaryOp::Multiply), 1),
            Aggregate::Min => (Some(BinaryOp::Min), bounds.high),
            Aggregate::Max => (Some(BinaryOp::Max), bounds.low),
            _ => (None, 0),
        };
        let (neutral, pairs) = (graph.number(neutral), items.iter().zip(&scalars));
        let expr = match op {
            Some(op) => {
                let operands: Vec<ExprId> = pairs
                    .map(|(item, scalar)| graph.choose(item.present, scalar.expr, neutral))
                    .collect();
                graph.fold(op, &operands, neutral)
            }
            None => {
                let term = |(item, scalar): (&Item, &Scalar)| match graph.constant(scalar.expr) {
                    Some(weight) => (weight, item.present),
                    None => (1, graph.choose(item.present, scalar.expr, neutral)),
                };
                let terms: Vec<_> = pairs.map(term).collect();
                graph.sum(terms)
            }
        };
        Ok(Scalar {
            sort,
            expr: expr.or_overflow(span)?,
            defined: graph.and(defined),
        })
    }

    /// Whether the least and the greatest of these are members, which keep their names.
    fn are_ordered_by_place(&self, values: &[Value]) -> bool {
        let shared = values
            .first()
            .and_then(Value::domain)
            .filter(|&id| values.iter().all(|value| value.domain() == Some(id)));
        let has_rising_names = |domain: &Domain| {
            !domain.names.is_empty()
                && domain
                    .numbers
                    .iter()
                    .all(|numbers| numbers.iter().is_sorted())
        };
        values
            .iter()
            .any(|value| self.named_domain(value).is_some())
            || shared.is_some_and(|id| has_rising_names(&self.model.domains[id]))
    }

    /// Tuples, and arrays given side by side, are compared whole. Any other collection gives its items.
    fn things_to_tell_apart(&mut self, arguments: &[Value]) -> Lowered<Vec<Item>> {
        let is_whole = |value: &Value| matches!(value.form(), Some(Form::Tuple | Form::Array(_)));
        let keeps_arrays = arguments.iter().all(is_whole);
        let mut items = Vec::new();
        for value in arguments {
            match value.form() {
                Some(Form::Tuple) if arguments.len() > 1 => items.push(Item::always(value.clone())),
                _ if keeps_arrays && arguments.len() > 1 => items.push(Item::always(value.clone())),
                _ => items.extend(self.items_or_self(value)?),
            }
        }
        Ok(items)
    }

    /// No two of them `is` each other, and each of a pair has a value.
    pub fn distinct(&mut self, items: Vec<Item>) -> Lowered<ExprId> {
        if items.len() < 2 {
            return Ok(ExprId::TRUE);
        }
        let (presence, mut values): (Vec<ExprId>, Vec<Value>) = items
            .into_iter()
            .map(|item| (item.present, item.value))
            .unzip();
        self.as_fellow_members(&mut values)?;
        if presence.iter().all(|&present| present == ExprId::TRUE)
            && let Some(scalars) = self.on_one_scale(&values)?
        {
            let apart = self
                .model
                .graph
                .distinct(scalars.iter().map(|scalar| scalar.expr).collect());
            return Ok(self.test(&scalars, apart));
        }
        let defined = values
            .iter()
            .map(|value| self.has_value(value))
            .collect::<Lowered<Vec<_>>>()?;
        let mut pairs = Vec::new();
        for (second, first) in
            (1..values.len()).flat_map(|second| (0..second).map(move |first| (second, first)))
        {
            let (same, graph) = (
                self.same(&values[first], Word::IS, &values[second])?,
                &mut self.model.graph,
            );
            let (both, differ) = (
                graph.and([presence[first], presence[second]]),
                graph.not(same),
            );
            let apart = graph.and([defined[first], defined[second], differ]);
            pairs.push(graph.implies(both, apart));
        }
        Ok(self.model.graph.and(pairs))
    }

    /// Numbers that are equal just when the values `is` each other, if there are such.
    fn on_one_scale(&mut self, values: &[Value]) -> Lowered<Option<Vec<Scalar>>> {
        let Some(scalars) = values.iter().map(Value::scalar).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let is_grid_member = |value: &Value| {
            matches!(value.sort(), Some(Sort::Member(_))) && self.grid_of(value).is_some()
        };
        let may_pair =
            |value: &&Value| is_grid_member(value) || value.literal && !self.model.grids.is_empty();
        let grid = self.grid_of(&values[0]);
        Ok(
            if values[0].domain().is_some()
                && values
                    .iter()
                    .all(|value| value.domain() == values[0].domain())
            {
                Some(scalars)
            } else if values
                .iter()
                .all(|value| is_grid_member(value) && self.grid_of(value) == grid)
            {
                Some(
                    scalars
                        .into_iter()
                        .map(|member| Scalar {
                            expr: self.place(member),
                            ..member
                        })
                        .collect(),
                )
            } else if values.iter().all(|value| self.is_numeric(value))
                && values.iter().filter(may_pair).count() < 2
            {
                Some(
                    values
                        .iter()
                        .map(|value| self.number(value))
                        .collect::<Lowered<_>>()?,
                )
            } else {
                None
            },
        )
    }

    /// Whether a value, and every item that is in it, has a value.
    pub fn has_value(&mut self, value: &Value) -> Lowered<ExprId> {
        let mut items = Vec::new();
        self.flatten(Item::always(value.clone()), &mut items)?;
        let graph = &mut self.model.graph;
        let parts: Vec<ExprId> = items
            .iter()
            .filter_map(|item| Some(graph.implies(item.present, item.value.scalar()?.defined)))
            .collect();
        Ok(graph.and(
            parts
                .into_iter()
                .chain(value.is_collection().then(|| value.defined())),
        ))
    }
}
