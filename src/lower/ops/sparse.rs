//! An array that is given one element at a time.

use std::collections::BTreeSet;

use super::{alike, constant, guarded, scalar};
use crate::lower::advice::{KnowledgeMistake, Purpose};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Keys, List, ListKind, Operand};
use crate::model::{ExprId, Numbers};
use crate::source::Span;

/// An element's index in each dimension, and its value.
pub type KeyedValue = (Vec<Operand>, Operand);

/// The least array that has these elements, of which there is at least one. Its keys are in order,
/// and any other element has no value.
pub fn sparse_array(
    builder: &mut ModelBuilder,
    elements: &[KeyedValue],
    span: Span,
) -> Lowered<List> {
    let (first_keys, first_value) = &elements[0];
    let mut dimensions = Vec::new();
    let mut offsets = vec![0usize; elements.len()];
    for dimension in 0..first_keys.len() {
        let indexes = elements.iter().map(|(keys, _)| keys[dimension].clone());
        let (keys, positions) = sorted_keys(builder, &Vec::from_iter(indexes))?;
        for (offset, position) in offsets.iter_mut().zip(positions) {
            *offset = offset.saturating_mul(keys.size()).saturating_add(position);
        }
        dimensions.push(keys);
    }

    let size = dimensions
        .iter()
        .map(Keys::size)
        .fold(1, usize::saturating_mul);
    builder.spend(size, span)?;
    let mut cells = vec![None; size];
    for ((keys, value), offset) in elements.iter().zip(offsets) {
        scalar(value)?;
        if cells[offset].replace(value.clone()).is_some() {
            return Err(KnowledgeMistake::RememberedTwice(
                keys[0].span.to(keys[keys.len() - 1].span),
            )
            .into());
        }
    }

    let missing = first_value.read_as(guarded(builder, scalar(first_value)?, ExprId::FALSE));
    let cells = cells
        .into_iter()
        .map(|cell| cell.unwrap_or_else(|| missing.clone()));
    Ok(List::of(ListKind::Array(dimensions), cells))
}

/// The different indexes, and where each of those given is among them.
fn sorted_keys(builder: &mut ModelBuilder, indexes: &[Operand]) -> Lowered<(Keys, Vec<usize>)> {
    let (sort, scalars) = alike(builder, indexes)?;
    let mut raws = Vec::new();
    for (scalar, index) in scalars.into_iter().zip(indexes) {
        raws.push(constant(
            builder,
            scalar,
            index.span,
            Purpose::RememberedIndex,
        )?);
    }

    let sorted = Vec::from_iter(BTreeSet::from_iter(raws.iter().copied()));
    let positions = raws
        .iter()
        .map(|raw| sorted.partition_point(|it| it < raw))
        .collect();
    let raws = Numbers::new(sorted);
    Ok((Keys { sort, raws }, positions))
}
