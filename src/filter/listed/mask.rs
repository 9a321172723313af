//! Columns of truth values, as sets of worlds.

use std::rc::Rc;

use super::column::{PackedColumn, with_width};
use super::memory::Buffer;
use super::resources::Resources;
use crate::control::Stop;

/// True in the worlds where both are.
pub fn both(
    resources: &Resources,
    left: &PackedColumn,
    right: &PackedColumn,
) -> Result<Rc<PackedColumn>, Stop> {
    combine(resources, left, right, |left, right| left & right)
}

/// Any connective, which is given as a function of 0s and 1s.
pub fn combine(
    resources: &Resources,
    left: &PackedColumn,
    right: &PackedColumn,
    connective: impl Fn(u8, u8) -> u8 + Sync,
) -> Result<Rc<PackedColumn>, Stop> {
    let truths = resources.tabulate(left.len(), &|rows, truths| {
        let left = &left.truths()[rows.clone()];
        let right = &right.truths()[rows];
        for ((truth, left), right) in truths.iter_mut().zip(left).zip(right) {
            *truth = connective(*left, *right);
        }
    })?;
    Ok(Rc::new(PackedColumn::of_truths(truths)))
}

/// True in one of `len` rows.
pub fn only(resources: &Resources, len: usize, row: usize) -> Result<Rc<PackedColumn>, Stop> {
    let mut truths = resources.zeros(len)?;
    truths[row] = 1;
    Ok(Rc::new(PackedColumn::of_truths(truths)))
}

/// True in the rows that are in the same class as `row`.
pub fn class_of(
    resources: &Resources,
    partition: &PackedColumn,
    row: usize,
) -> Result<Rc<PackedColumn>, Stop> {
    let truths = resources.tabulate(partition.len(), &|rows, truths| {
        with_width!(&partition.codes, |classes| {
            let wanted = classes[row];
            for (truth, &class) in truths.iter_mut().zip(&classes[rows]) {
                *truth = u8::from(class == wanted);
            }
        });
    })?;
    Ok(Rc::new(PackedColumn::of_truths(truths)))
}

/// The number of worlds in which the mask is true.
pub fn count(resources: &Resources, mask: &PackedColumn) -> Result<usize, Stop> {
    let mut count = 0;
    for rows in resources.chunks(mask.len()) {
        count += count_ones(&mask.truths()[rows?]);
    }
    Ok(count)
}

/// The rows in which the mask is true, in order.
pub fn rows(resources: &Resources, mask: &PackedColumn) -> Result<Buffer<u32>, Stop> {
    let truths = mask.truths();
    let mut chosen = resources.zeros(count(resources, mask)?)?;

    // Each chunk of the mask gets just the room for its own rows.
    let mut rest = &mut chosen[..];
    let chunks = truths.chunks(resources.thresholds.chunk);
    let mut parts = chunks.map_while(|chunk| rest.split_off_mut(..count_ones(chunk)));

    resources.for_each_chunk(truths.len(), &mut parts, &|rows, part| {
        write_true_rows(rows.start, &truths[rows], part);
        Ok(())
    })?;
    Ok(chosen)
}

/// Writing every row and then stepping on or not is quicker than a branch that cannot be predicted.
fn write_true_rows(first_row: usize, truths: &[u8], out: &mut [u32]) {
    let mut next = 0;
    for (row, &truth) in (first_row..).zip(truths) {
        let Some(slot) = out.get_mut(next) else {
            break;
        };
        *slot = row as u32;
        next += usize::from(truth);
    }
}

fn count_ones(truths: &[u8]) -> usize {
    // So few that their sum fits in a byte, which lets one instruction add many.
    const FEW: usize = 128;

    let sum_of = |few: &[u8]| usize::from(few.iter().sum::<u8>());
    truths.chunks(FEW).map(sum_of).sum()
}
