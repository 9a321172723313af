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
    // Classes may be as many as the worlds, and each look at the table may then miss the cache. So
    // a class has only two bits: one for its first world, and one for any other.
    let place_of = |class: usize| (class / 4, 2 * (class % 4));
    let (last, _) = place_of(partition.max_code() as usize);
    let mut sizes: Buffer<u8> = resources.zeros(last + 1)?;
    let sizes = &mut sizes[..];
    for rows in resources.chunks(partition.len()) {
        let rows = rows?;
        let stands = standing.truths(rows.clone());
        with_width!(&partition.codes, |classes| {
            for (class, &stands) in classes[rows].iter().zip(stands) {
                let (byte, shift) = place_of(class.index());
                let first = stands << shift;
                sizes[byte] |= first | (sizes[byte] & first) << 1;
            }
        });
    }
    let sizes = &*sizes;
    where_class(resources, partition, move |class| {
        let (byte, shift) = place_of(class);
        sizes[byte] >> shift & 0b10 == 0
    })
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
    let refuted = &refuted[..];
    where_class(resources, partition, move |class| refuted[class] == 0)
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

/// True in the worlds whose class passes a test.
fn where_class(
    resources: &Resources,
    partition: &PackedColumn,
    passes: impl Fn(usize) -> bool + Sync,
) -> Result<PackedColumn, Stop> {
    let truths = resources.tabulate(partition.len(), &move |rows, truths| {
        with_width!(&partition.codes, |classes| {
            for (truth, class) in truths.iter_mut().zip(&classes[rows]) {
                *truth = u8::from(passes(class.index()));
            }
        });
    })?;
    Ok(PackedColumn::of_truths(truths))
}
