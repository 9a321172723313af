//! Making arrays, and finding their elements.

use super::{
    alike, contents, grid_member, grid_members_numbered, guarded, held_as, member_with_number,
    partner, read_in, scalar, truth, where_defined, whole,
};
use crate::lower::advice::ArrayMistake;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Fault, Lowered, OrOverflow};
use crate::lower::operand::{
    Keys, List, ListItem, ListKind, Operand, Scalar, Shape, Sort, has_numbers,
};
use crate::model::{DomainId, ExprId, GridId};
use crate::source::Span;

/// `[1 2 3]`, whose indexes start at 1. Rows of one length, as in `[[1 2] [3 4]]`, make a second
/// dimension.
pub fn array(builder: &mut ModelBuilder, cells: Vec<Operand>) -> Lowered<List> {
    let mut items = Vec::new();
    let mut lengths = Vec::new();
    let mut conditions = Vec::new();
    for cell in cells {
        if cell.is_array() {
            let row = contents(builder, &cell)?;
            lengths.push(row.items.len());
            items.extend(row.items);
            conditions.push(row.defined);
        } else {
            lengths.push(1);
            items.push(ListItem::always(cell));
        }
    }

    let dimensions = match lengths[..] {
        [width, ..] if width > 1 && lengths.iter().all(|&length| length == width) => {
            vec![Keys::from_one(lengths.len()), Keys::from_one(width)]
        }
        _ => vec![Keys::from_one(items.len())],
    };
    let defined = builder.graph().and(conditions);
    Ok(List {
        kind: ListKind::Array(dimensions),
        items,
        defined,
    })
}

/// Where an index falls among the keys of one dimension, from 0. It has no value if it is none of
/// them.
pub fn offset(
    builder: &mut ModelBuilder,
    index: &Operand,
    keys: &Keys,
    array: Span,
) -> Lowered<Scalar> {
    let index = read_in(builder, index, keys.sort.domain());
    let no_such_index = || {
        Fault::from(ArrayMistake::NoSuchIndex {
            index: index.clone(),
            keys: keys.clone(),
            array,
        })
    };

    let key = match keys.sort {
        Sort::Truth => Scalar::truth(truth(&index)?),
        Sort::Number => whole(builder, &index)?,
        Sort::Measure { .. } => held_as(builder, &index, keys.sort, array)?,
        Sort::Member(domain) | Sort::Amount(domain) => {
            key_in(builder, &index, domain)?.ok_or_else(no_such_index)?
        }
    };

    let found = builder.graph().position(&keys.raws, key.expr);
    let (offset, is_there) = found.or_overflow(index.span)?;
    let defined = where_defined(builder, &[key], is_there);
    if index.literal && defined == ExprId::FALSE {
        return Err(no_such_index());
    }
    Ok(Scalar::number(offset, defined))
}

/// The member of `domain` that an index stands for: itself, its partner in a grid, or the one with
/// its number.
fn key_in(
    builder: &mut ModelBuilder,
    index: &Operand,
    domain: DomainId,
) -> Lowered<Option<Scalar>> {
    if index.domain() == Some(domain) {
        return scalar(index).map(Some);
    }

    let model = builder.model();
    let fits_as_number = has_numbers(model, domain) && index.is_numeric(model);
    if let Some(grid) = model.domains[domain].grid
        && (!fits_as_number || is_in_other_domain(builder, index, domain, grid))
    {
        let member = grid_member(builder, index, grid)?;
        return Ok(Some(partner(builder, member, domain)));
    }

    if fits_as_number {
        if builder.model().domains[domain].denomination.is_none() {
            whole(builder, index)?;
        }
        return member_with_number(builder, index, domain).map(Some);
    }
    scalar(index)?;
    Ok(None)
}

/// Whether a numeric index is a member of the grid, but not of `domain`.
fn is_in_other_domain(
    builder: &ModelBuilder,
    index: &Operand,
    domain: DomainId,
    grid: GridId,
) -> bool {
    match index.literal_number(builder.model()) {
        Some(number) => {
            builder.member_numbered(number, domain).is_none()
                && !grid_members_numbered(builder, number, grid).is_empty()
        }
        None => index.is_member() && index.grid(builder.model()) == Some(grid),
    }
}

/// The element at an [offset] in each dimension.
pub fn element(
    builder: &mut ModelBuilder,
    items: &[ListItem],
    dimensions: &[Keys],
    offsets: &[Scalar],
    span: Span,
) -> Lowered<Shape> {
    let Some((offset, later)) = offsets.split_first() else {
        return Ok(items[0].value.shape.clone());
    };
    let mut rows = items.chunks(items.len() / dimensions[0].size());
    let in_row = |builder: &mut ModelBuilder, row: &[ListItem]| -> Lowered<Operand> {
        let shape = element(builder, row, &dimensions[1..], later, span)?;
        Ok(Operand::new(shape, span))
    };

    let found = if let Some(index) = builder.constant(offset.expr) {
        // Outside the array, the first row serves to give the result its sort.
        let index = if offset.defined == ExprId::FALSE {
            0
        } else {
            index as usize
        };
        let found = in_row(builder, rows.nth(index).unwrap_or(items))?;
        if offset.defined == ExprId::TRUE {
            return Ok(found.shape);
        }
        scalar(&found)?
    } else {
        builder.spend(dimensions[0].size(), span)?;
        let options: Lowered<Vec<Operand>> = rows.map(|row| in_row(builder, row)).collect();
        select(builder, offset.expr, &options?)?
    };
    Ok(guarded(builder, found, offset.defined).into())
}

/// `options[offset]`, for an offset that depends on unknowns.
fn select(builder: &mut ModelBuilder, offset: ExprId, options: &[Operand]) -> Lowered<Scalar> {
    let (sort, options) = alike(builder, options)?;
    let exprs: Vec<ExprId> = options.iter().map(|option| option.expr).collect();
    let conditions: Vec<ExprId> = options.iter().map(|option| option.defined).collect();

    let expr = builder.graph().element(offset, exprs);
    let defined = if conditions.iter().all(|&defined| defined == conditions[0]) {
        conditions[0]
    } else {
        builder.graph().element(offset, conditions)
    };
    Ok(Scalar {
        sort,
        expr,
        defined,
    })
}
