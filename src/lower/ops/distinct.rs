//! `distinct`: no two of some things `is` each other.

use super::{
    WrittenOperator, as_fellow_members, commensurate, contents_or_self, guarded, has_value, place,
    same, where_defined,
};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::Lowered;
use crate::lower::operand::{ListItem, Operand, Scalar};
use crate::model::ExprId;

/// The function. Tuples, and arrays given side by side, are compared whole. Any other collection
/// gives its items.
pub fn distinct(builder: &mut ModelBuilder, arguments: &[Operand]) -> Lowered<Scalar> {
    let side_by_side = arguments
        .iter()
        .all(|value| value.is_tuple() || value.is_array());

    let mut items = Vec::new();
    let mut conditions = Vec::new();
    for value in arguments {
        if arguments.len() > 1 && (side_by_side || value.is_tuple()) {
            items.push(ListItem::always(value.clone()));
        } else {
            let inner = contents_or_self(builder, value)?;
            items.extend(inner.items);
            conditions.push(inner.defined);
        }
    }

    let holds = items_differ(builder, items)?;
    let defined = builder.graph().and(conditions);
    Ok(guarded(builder, Scalar::truth(holds), defined))
}

/// No two of them `is` each other, and each of a pair has a value.
pub fn all_differ(builder: &mut ModelBuilder, values: &[Operand]) -> Lowered<ExprId> {
    let items = values.iter().cloned().map(ListItem::always);
    items_differ(builder, items.collect())
}

fn items_differ(builder: &mut ModelBuilder, items: Vec<ListItem>) -> Lowered<ExprId> {
    if items.len() < 2 {
        return Ok(ExprId::TRUE);
    }
    let present: Vec<ExprId> = items.iter().map(|item| item.present).collect();
    let mut values: Vec<Operand> = items.into_iter().map(|item| item.value).collect();
    as_fellow_members(builder, &mut values)?;

    if present.iter().all(|&present| present == ExprId::TRUE)
        && let Some(scalars) = on_one_scale(builder, &values)?
    {
        let exprs = scalars.iter().map(|scalar| scalar.expr).collect();
        let holds = builder.graph().distinct(exprs);
        return Ok(where_defined(builder, &scalars, holds));
    }
    each_pair_differs(builder, &values, &present)
}

fn each_pair_differs(
    builder: &mut ModelBuilder,
    values: &[Operand],
    present: &[ExprId],
) -> Lowered<ExprId> {
    let mut defined = Vec::new();
    for value in values {
        defined.push(has_value(builder, value)?);
    }

    let mut pairs = Vec::new();
    for second in 1..values.len() {
        for first in 0..second {
            let is = WrittenOperator::IMPLIED_IS;
            let are_same = same(builder, &values[first], is, &values[second])?;

            let graph = builder.graph();
            let both_present = graph.and([present[first], present[second]]);
            let differ = graph.not(are_same);
            let apart = graph.and([defined[first], defined[second], differ]);
            pairs.push(graph.implies(both_present, apart));
        }
    }
    Ok(builder.graph().and(pairs))
}

/// Numbers that are equal just when the operands `is` each other, if there are such.
fn on_one_scale(builder: &mut ModelBuilder, values: &[Operand]) -> Lowered<Option<Vec<Scalar>>> {
    let scalars: Option<Vec<Scalar>> = values.iter().map(Operand::scalar).collect();
    let Some(mut scalars) = scalars else {
        return Ok(None);
    };

    let domain = values[0].domain();
    if domain.is_some() && values.iter().all(|value| value.domain() == domain) {
        return Ok(Some(scalars));
    }

    let model = builder.model();
    let grid = values[0].grid(model);
    let is_grid_member = |value: &Operand| value.is_member() && value.grid(model).is_some();
    if values
        .iter()
        .all(|value| is_grid_member(value) && value.grid(model) == grid)
    {
        for member in &mut scalars {
            member.expr = place(builder, *member);
        }
        return Ok(Some(scalars));
    }

    // Between two of these, `is` might mean "belongs with", not "equals".
    let has_grids = !model.grids.is_empty() || !model.sharings.is_empty();
    let may_pair = |value: &&Operand| is_grid_member(value) || (value.literal && has_grids);
    let are_numbers = values.iter().all(|value| value.is_numeric(model));
    if are_numbers && values.iter().filter(may_pair).count() < 2 {
        let (_, numbers) = commensurate(builder, values)?;
        return Ok(Some(numbers));
    }
    Ok(None)
}
