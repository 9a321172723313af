//! What an agent knows, given its partition, which must be [dense](super::partition::dense).
//!
//! Each answer takes one pass that sums up every class in a table, and one that reads the table
//! back for each world.

use std::hint::select_unpredictable;

use super::column::{PackedColumn, with_width};
use super::lane::Lane;
use super::live_rows::LiveRows;
use super::memory::Buffer;
use super::partition::table;
use super::resources::Resources;
use crate::control::Stop;

/// True in the classes that have at most one standing world.
pub fn knows_world(
    resources: &Resources,
    standing: &LiveRows,
    partition: &PackedColumn,
) -> Result<PackedColumn, Stop> {
    let mut sizes: Buffer<u8> = table(resources, partition)?;
    for rows in resources.chunks(partition.len()) {
        let rows = rows?;
        let stands = standing.truths(rows.clone());
        let sizes = &mut sizes[..];

        with_width!(&partition.codes, |classes| {
            for (class, &stands) in classes[rows].iter().zip(stands) {
                sizes[class.index()] = sizes[class.index()].saturating_add(stands);
            }
        });
    }
    where_class_has(resources, partition, &sizes, 1)
}

/// True in the classes where `fact` is true throughout.
pub fn knows_that(
    resources: &Resources,
    standing: &LiveRows,
    partition: &PackedColumn,
    fact: &PackedColumn,
) -> Result<PackedColumn, Stop> {
    let mut refuted: Buffer<u8> = table(resources, partition)?;
    for rows in resources.chunks(partition.len()) {
        let rows = rows?;
        let truths = &fact.truths()[rows.clone()];
        let stands = standing.truths(rows.clone());
        let refuted = &mut refuted[..];

        with_width!(&partition.codes, |classes| {
            for ((class, truth), stands) in classes[rows].iter().zip(truths).zip(stands) {
                refuted[class.index()] |= stands & !truth;
            }
        });
    }
    where_class_has(resources, partition, &refuted, 0)
}

/// True in the classes where `value` is the same throughout. It takes one example of the value from
/// each class, and asks whether the agent knows that the value is that.
pub fn knows_value(
    resources: &Resources,
    standing: &LiveRows,
    partition: &PackedColumn,
    value: &PackedColumn,
) -> Result<PackedColumn, Stop> {
    let is_as_example = with_width!(&value.codes, |values| {
        let examples = examples(resources, standing, partition, values)?;
        where_equal_to_example(resources, partition, values, &examples)?
    });
    knows_that(resources, standing, partition, &is_as_example)
}

/// For each class, the value in one of its standing worlds.
fn examples<T: Lane>(
    resources: &Resources,
    standing: &LiveRows,
    partition: &PackedColumn,
    values: &[T],
) -> Result<Buffer<T>, Stop> {
    let mut examples: Buffer<T> = table(resources, partition)?;
    for rows in resources.chunks(partition.len()) {
        let rows = rows?;
        let values = &values[rows.clone()];
        let stands = standing.truths(rows.clone());
        let examples = &mut examples[..];

        with_width!(&partition.codes, |classes| {
            for ((class, &value), &stands) in classes[rows].iter().zip(values).zip(stands) {
                let example = &mut examples[class.index()];
                *example = select_unpredictable(stands != 0, value, *example);
            }
        });
    }
    Ok(examples)
}

fn where_equal_to_example<T: Lane>(
    resources: &Resources,
    partition: &PackedColumn,
    values: &[T],
    examples: &[T],
) -> Result<PackedColumn, Stop> {
    let truths = resources.tabulate(partition.len(), &|rows, truths| {
        let values = &values[rows.clone()];
        with_width!(&partition.codes, |classes| {
            for ((truth, class), &value) in truths.iter_mut().zip(&classes[rows]).zip(values) {
                *truth = u8::from(examples[class.index()] == value);
            }
        });
    })?;
    Ok(PackedColumn::of_truths(truths))
}

/// True in the worlds whose class has no more than `most` in the table.
fn where_class_has(
    resources: &Resources,
    partition: &PackedColumn,
    table: &[u8],
    most: u8,
) -> Result<PackedColumn, Stop> {
    let truths = resources.tabulate(partition.len(), &|rows, truths| {
        with_width!(&partition.codes, |classes| {
            for (truth, class) in truths.iter_mut().zip(&classes[rows]) {
                *truth = u8::from(table[class.index()] <= most);
            }
        });
    })?;
    Ok(PackedColumn::of_truths(truths))
}
