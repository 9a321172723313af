//! `unknown`: single unknowns and arrays of them.

use super::members::{ListedMember, add_domain};
use super::open::open_values;
use crate::lower::advice::{ArrayMistake, Purpose};
use crate::lower::context::Lowering;
use crate::lower::expr::evaluate;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Keys, List, ListKind, Operand, Scalar, Shape, Sort};
use crate::lower::scope::Entity;
use crate::lower::{lint, ops};
use crate::model::{Element, Numbers};
use crate::syntax::tree::{Expr, ExprKind, Unknowns, Variable};

pub fn unknowns<'a>(cx: &mut Lowering<'a>, group: &'a Unknowns) -> Lowered<()> {
    let open = open_values(cx, group);
    let is_open = open.is_some();
    let values = open.unwrap_or_else(|| possible_values(cx, &group.set));
    let values = cx.settle(values);
    cx.each(&group.variables, |cx, variable| {
        let result = unknown(cx, variable, values.clone(), is_open);
        result.inspect_err(|_| cx.scopes.poison(&variable.name))
    })?;
    Ok(())
}

/// A set in braces may bring in new names, as the members of a domain with no name.
fn possible_values<'a>(cx: &mut Lowering<'a>, set: &'a Expr) -> Lowered<Keys> {
    if let ExprKind::Set(items) = &set.kind
        && let Some(names) = cx.scopes.new_names(items)
    {
        let members: Vec<ListedMember> = names.into_iter().map(ListedMember::named).collect();
        let domain = add_domain(cx, None, set.span, &members)?;
        return Ok(Keys::members_of(cx.builder.model(), domain));
    }

    let slip = lint::coarse_unknown(&cx.advisor(), set);
    let set = evaluate(cx, set)?;
    let mut values = ops::nonempty_keys(&mut cx.builder, &set, Purpose::UnknownValues)?;
    cx.warn(slip);
    if let (Some((from, to)), Shape::Range(_), Sort::Number) =
        (cx.input.raised_end, &set.shape, values.sort)
        && values.raws.bounds().is_some_and(|it| it.high == from)
        && let Numbers::Steps { step: 1, count, .. } = &mut values.raws
    {
        *count = count.saturating_add(to.abs_diff(from));
    }
    Ok(values)
}

/// The dimensions are checked even if the values have failed.
fn unknown<'a>(
    cx: &mut Lowering<'a>,
    variable: &'a Variable,
    values: Lowered<Keys>,
    is_open: bool,
) -> Lowered<()> {
    let dimensions = cx.each(&variable.dimensions, dimension)?;
    let values = values?;

    let name = &variable.name;
    let last = variable.dimensions.last();
    let span = last.map_or(name.span, |last| name.span.to(last.span));
    let id = cx
        .builder
        .add_unknown((&name.text, name.span), &dimensions, &values, span)?;
    if is_open {
        cx.builder.make_open(id);
    }

    let elements = &cx.builder.model().unknowns[id].elements;
    let scalar = |element: &Element| Scalar::new(values.sort, element.value);
    let shape: Shape = if dimensions.is_empty() {
        scalar(&elements[0]).into()
    } else {
        let items = elements
            .iter()
            .map(|element| Operand::new(scalar(element), name.span));
        List::of(ListKind::Array(dimensions), items).into()
    };
    cx.declare(name, Entity::Unknown(id, shape))
}

fn dimension<'a>(cx: &mut Lowering<'a>, indexes: &'a Expr) -> Lowered<Keys> {
    let value = evaluate(cx, indexes)?;
    if value.sort() == Some(Sort::Number) {
        return Err(ArrayMistake::SizeForIndexes(value, indexes.span).into());
    }
    ops::nonempty_keys(&mut cx.builder, &value, Purpose::ArrayIndexes)
}
