//! Columns of truth values, as ways of choosing worlds.

use std::rc::Rc;

use super::column::{Column, each_width};
use super::resources::{Buffer, Resources};
use crate::control::Stop;

/// True in the worlds where both are.
pub fn both(resources: &Resources, left: &Column, right: &Column) -> Result<Rc<Column>, Stop> {
    let truths = resources.tabulate(left.len(), &|rows, truths| {
        let pairs = left.truths()[rows.clone()]
            .iter()
            .zip(&right.truths()[rows]);
        truths
            .iter_mut()
            .zip(pairs)
            .for_each(|(truth, (left, right))| *truth = left & right);
    })?;
    Ok(Rc::new(Column::of_truths(truths)))
}

/// True in one of `len` rows.
pub fn only(resources: &Resources, len: usize, row: usize) -> Result<Rc<Column>, Stop> {
    let mut truths = resources.zeros(len)?;
    truths[row] = 1;
    Ok(Rc::new(Column::of_truths(truths)))
}

/// True in the rows that are in the same class as `row`.
pub fn class_of(resources: &Resources, classes: &Column, row: usize) -> Result<Rc<Column>, Stop> {
    let truths = each_width!(&classes.codes, |classes| resources.tabulate(
        classes.len(),
        &|rows, truths| {
            truths
                .iter_mut()
                .zip(&classes[rows])
                .for_each(|(truth, &class)| *truth = u8::from(class == classes[row]));
        }
    )?);
    Ok(Rc::new(Column::of_truths(truths)))
}

/// The number of worlds in which the mask is true.
pub fn count(resources: &Resources, mask: &Column) -> Result<usize, Stop> {
    resources
        .chunks(mask.len())
        .map(|rows| Ok(ones(&mask.truths()[rows?])))
        .sum()
}

/// The rows in which the mask is true, in order.
pub fn rows(resources: &Resources, mask: &Column) -> Result<Buffer<u32>, Stop> {
    let truths = mask.truths();
    let mut chosen = resources.zeros(count(resources, mask)?)?;
    let mut rest = &mut chosen[..];
    let shares = truths
        .chunks(resources.grain.chunk)
        .map_while(|chunk| rest.split_off_mut(..ones(chunk)));
    resources.share(truths.len(), shares, |rows, share| {
        // Writing every row and then stepping on or not is quicker than a branch that cannot be predicted.
        let mut next = 0;
        for (row, &truth) in rows.clone().zip(&truths[rows]) {
            let Some(slot) = share.get_mut(next) else {
                break;
            };
            *slot = row as u32;
            next += usize::from(truth);
        }
        Ok(())
    })?;
    Ok(chosen)
}

fn ones(truths: &[u8]) -> usize {
    // So few that their sum fits in a byte, which lets one instruction add many.
    truths
        .chunks(128)
        .map(|few| usize::from(few.iter().sum::<u8>()))
        .sum()
}
