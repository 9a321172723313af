//! What is known, given the classes of worlds that cannot be told apart.
//!
//! Each answer takes one pass that sums up every class in a table, and one that reads the table back for each world.
//! The classes must be [dense](super::classes::dense).

use std::hint::select_unpredictable;

use super::column::{Column, each_width};
use super::resources::{Buffer, Resources};
use super::standing::Standing;
use super::word::Word;
use crate::control::Stop;

/// True in the worlds that are alone in their class.
pub fn knows_world(
    resources: &Resources,
    standing: &Standing,
    classes: &Column,
) -> Result<Column, Stop> {
    let mut sizes: Buffer<u8> = table(resources, classes)?;
    each_width!(&classes.codes, |classes| {
        for rows in resources.chunks(classes.len()) {
            let (rows, sizes) = (rows?, &mut sizes[..]);
            for (class, &stands) in classes[rows.clone()].iter().zip(standing.truths(rows)) {
                sizes[class.index()] = sizes[class.index()].saturating_add(stands);
            }
        }
        read_back(resources, classes, &sizes, 1)
    })
}

/// True in the classes where `fact` is true throughout.
pub fn knows_that(
    resources: &Resources,
    standing: &Standing,
    classes: &Column,
    fact: &Column,
) -> Result<Column, Stop> {
    let mut doubted: Buffer<u8> = table(resources, classes)?;
    each_width!(&classes.codes, |classes| {
        for rows in resources.chunks(classes.len()) {
            let (rows, doubted) = (rows?, &mut doubted[..]);
            let truths = fact.truths()[rows.clone()]
                .iter()
                .zip(standing.truths(rows.clone()));
            for (class, (truth, stands)) in classes[rows].iter().zip(truths) {
                doubted[class.index()] |= stands & !truth;
            }
        }
        read_back(resources, classes, &doubted, 0)
    })
}

/// True in the classes where `value` is the same throughout.
pub fn knows_value(
    resources: &Resources,
    standing: &Standing,
    classes: &Column,
    value: &Column,
) -> Result<Column, Stop> {
    let typical = each_width!(&value.codes, |values| {
        let mut examples = table(resources, classes)?;
        each_width!(&classes.codes, |classes| agrees_with_class(
            resources,
            standing,
            classes,
            values,
            &mut examples
        )?)
    });
    knows_that(resources, standing, classes, &Column::of_truths(typical))
}

/// Takes one example of a value from each class, and tells which worlds have that value.
fn agrees_with_class<Class: Word, Value: Word>(
    resources: &Resources,
    standing: &Standing,
    classes: &[Class],
    values: &[Value],
    examples: &mut [Value],
) -> Result<Buffer<u8>, Stop> {
    for rows in resources.chunks(classes.len()) {
        let rows = rows?;
        let values = values[rows.clone()]
            .iter()
            .zip(standing.truths(rows.clone()));
        for (class, (&value, &stands)) in classes[rows].iter().zip(values) {
            let example = &mut examples[class.index()];
            *example = select_unpredictable(stands != 0, value, *example);
        }
    }
    let examples = &*examples;
    resources.tabulate(classes.len(), &|rows, truths| {
        for ((truth, class), &value) in truths
            .iter_mut()
            .zip(&classes[rows.clone()])
            .zip(&values[rows])
        {
            *truth = u8::from(examples[class.index()] == value);
        }
    })
}

fn table<T: Word>(resources: &Resources, classes: &Column) -> Result<Buffer<T>, Stop> {
    resources.zeros(classes.top() as usize + 1)
}

/// True in the worlds whose class has `wanted` in the table.
fn read_back<Class: Word>(
    resources: &Resources,
    classes: &[Class],
    table: &[u8],
    wanted: u8,
) -> Result<Column, Stop> {
    let truths = resources.tabulate(classes.len(), &|rows, truths| {
        for (truth, class) in truths.iter_mut().zip(&classes[rows]) {
            *truth = u8::from(table[class.index()] == wanted);
        }
    })?;
    Ok(Column::of_truths(truths))
}
