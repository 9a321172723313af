//! Members of grids: which grid is meant, where they are, and what they are matched with.

use super::{attributes, narrow, number_among, scalar, where_defined};
use crate::lower::advice::GridMistake;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Scalar, Sort};
use crate::model::{DomainId, ExprId, GridId, Model, Node, Relation, Role};

/// The grid that a relation between these operands is about.
pub fn shared_grid(model: &Model, values: &[Operand]) -> Lowered<GridId> {
    let grid_of = |value: &Operand| value.grid(model);
    let not_in_grid = |value: &Operand| GridMistake::NotInGrid(value.clone()).into();

    if let Some(named) = values
        .iter()
        .find(|value| value.named_domain(model).is_some())
    {
        return grid_of(named).ok_or_else(|| not_in_grid(named));
    }

    let of_a_member = values
        .iter()
        .filter(|value| value.is_member())
        .find_map(grid_of);
    let only_grid = model.grids.ids().next().filter(|_| model.grids.len() == 1);
    let of_an_amount = values.iter().find_map(grid_of);
    if let Some(grid) = of_a_member.or(only_grid).or(of_an_amount) {
        return Ok(grid);
    }

    scalar(&values[0])?;
    Err(not_in_grid(&values[0]))
}

/// An operand as a member of one of a grid's domains. A number may stand for one.
pub fn grid_member(builder: &mut ModelBuilder, value: &Operand, grid: GridId) -> Lowered<Scalar> {
    let value = narrow(builder, value, |builder, domain| {
        builder.model().domains[domain].grid == Some(grid)
    });
    let scalar = scalar(&value)?;
    let own_grid = value.grid(builder.model());
    let names_its_grid = value.literal && own_grid.is_some();

    match value.domain() {
        Some(domain) if own_grid == Some(grid) => Ok(Scalar {
            sort: Sort::Member(domain),
            ..scalar
        }),
        _ if value.is_numeric(builder.model()) && !names_its_grid => {
            let domains = builder.model().grids[grid].domains.clone();
            number_among(builder, &value, &domains)
        }
        Some(domain) if own_grid.is_some() => {
            let span = value.span;
            Err(GridMistake::InOtherGrid { span, domain, grid }.into())
        }
        _ => Err(GridMistake::NotInGrid(value).into()),
    }
}

/// If any of these is a named member of a grid, takes the numbers among them as members of that
/// grid too, or as values that are shared in it.
pub fn as_fellow_members(builder: &mut ModelBuilder, values: &mut [Operand]) -> Lowered<()> {
    let model = builder.model();
    let mut named = values
        .iter()
        .filter(|value| value.named_domain(model).is_some());
    let Some(grid) = named.find_map(|value| value.grid(model)) else {
        return Ok(());
    };

    let fellows = attributes(model, model.grids[grid].axis());
    for value in values {
        let is_fellow = value.domain().is_some_and(|it| fellows.contains(&it));
        let is_shared = is_fellow && value.grid(builder.model()).is_none();
        if value.is_plain_amount() {
            *value = value.read_as(number_among(builder, value, &fellows)?);
        } else if value.is_numeric(builder.model()) && !is_shared {
            *value = value.read_as(grid_member(builder, value, grid)?);
        }
    }
    Ok(())
}

/// The same for the two sides of an `is`. A shared name on the left is read by the domains on the
/// right.
pub fn as_two_sides(
    builder: &mut ModelBuilder,
    left: &mut Vec<Operand>,
    right: &mut Vec<Operand>,
) -> Lowered<()> {
    let is_on_right = |domain| right.iter().any(|value| value.domain() == Some(domain));
    for value in left.iter_mut() {
        *value = narrow(builder, value, |_, domain| is_on_right(domain));
    }

    let count = left.len();
    left.append(right);
    as_fellow_members(builder, left)?;
    *right = left.split_off(count);
    Ok(())
}

/// Relates members of a grid. It is false unless they all have values.
pub fn placed(
    builder: &mut ModelBuilder,
    relation: Relation,
    grid: GridId,
    members: &[Scalar],
) -> ExprId {
    let places: Vec<ExprId> = members
        .iter()
        .map(|&member| place(builder, member))
        .collect();
    let holds = builder.placed(relation, grid, &places);
    where_defined(builder, members, holds)
}

/// Where a member of a grid is, from 0.
pub fn place(builder: &mut ModelBuilder, member: Scalar) -> ExprId {
    let model = builder.model();
    let domain = member.sort.domain().expect("a member has a domain");
    let vars = &model.domains[domain].places;
    if vars.is_empty() {
        // The members of an axis are the places.
        return member.expr;
    }

    if let Some(index) = builder.constant(member.expr) {
        // A member that has no value may be outside its domain.
        let var = vars.get(index as usize).unwrap_or(&vars[0]);
        return model.vars[*var].expr;
    }
    if let Some(place) = place_looked_at(model, member) {
        return place;
    }
    let places = places(model, domain);
    builder.graph().element(member.expr, places)
}

/// For `D of m`, the place of m, which is also its own.
pub fn place_looked_at(model: &Model, member: Scalar) -> Option<ExprId> {
    let domain = &model.domains[member.sort.domain()?];
    match (&model.graph[member.expr], domain.places.first()) {
        (Node::IndexOf { value, items }, Some(&first)) if items[0] == model.vars[first].expr => {
            Some(*value)
        }
        (&Node::Var(var), None) if domain.grid.is_some() => {
            matches!(model.vars[var].role, Role::Place(_)).then_some(member.expr)
        }
        _ => None,
    }
}

/// The member of `domain` that is matched with a member of its grid.
pub fn partner(builder: &mut ModelBuilder, member: Scalar, domain: DomainId) -> Scalar {
    if member.sort.domain() == Some(domain) {
        return member;
    }

    let place = place(builder, member);
    let places = places(builder.model(), domain);
    let expr = if places.is_empty() {
        place
    } else {
        builder.graph().index_of(place, places)
    };
    Scalar {
        sort: Sort::Member(domain),
        expr,
        ..member
    }
}

/// The places of a domain's members, in order. There are none for an axis.
fn places(model: &Model, domain: DomainId) -> Vec<ExprId> {
    let vars = &model.domains[domain].places;
    vars.iter().map(|&var| model.vars[var].expr).collect()
}
