//! Dividing worlds into classes: any column does that, by putting together the worlds with the same code.

use std::rc::Rc;

use super::column::{Column, Width, each_width, width_for};
use super::resources::{Buffer, Resources};
use super::standing::Standing;
use super::word::Word;
use crate::control::Stop;
use crate::model::Bounds;

/// A table with a slot for each code is used while it has no more than this many slots for each world.
const SLOTS_PER_WORLD: u64 = 4;
/// A sparser table is still quicker than hashing, and is used if it is no larger than a bound.
const SPARSE_SLOTS_PER_WORLD: u64 = 16;
const MOST_SPARSE_SLOTS: u64 = 1 << 24;

/// A column in which two of the `len` worlds agree just if they agree in all of `columns`.
pub fn combine(
    resources: &Resources,
    len: usize,
    columns: &[Rc<Column>],
) -> Result<Rc<Column>, Stop> {
    let mut digits: Vec<Rc<Column>> = Vec::new();
    for column in columns.iter().filter(|column| column.top() > 0) {
        digits.push(Rc::clone(column));
        if packed_top(&digits).is_none() {
            let packed = pack(resources, len, &digits[..digits.len() - 1])?;
            digits = vec![dense(resources, &packed)?, dense(resources, column)?];
        }
    }
    pack(resources, len, &digits)
}

/// The same classes, with codes that are small enough to index a table.
pub fn dense(resources: &Resources, classes: &Rc<Column>) -> Result<Rc<Column>, Stop> {
    let len = classes.len() as u64;
    let slots = (len * SPARSE_SLOTS_PER_WORLD)
        .min(MOST_SPARSE_SLOTS)
        .max(len * SLOTS_PER_WORLD);
    if classes.top() < slots.max(resources.grain.small_table as u64) {
        return Ok(Rc::clone(classes));
    }
    let firsts = each_width!(&classes.codes, |codes| first_rows(resources, codes)?);
    Ok(Rc::new(Column::of_codes(
        Width::Four(firsts),
        len.saturating_sub(1),
    )))
}

/// The classes that chains of the given classes link together, through standing worlds.
pub fn connect(
    resources: &Resources,
    len: usize,
    standing: &Standing,
    all_classes: &[Rc<Column>],
) -> Result<Column, Stop> {
    // A forest in which each row points to an earlier one, or to itself if it is the first of its class.
    let mut links: Buffer<u32> = resources.tabulate(len, &|rows, links| {
        links
            .iter_mut()
            .zip(rows)
            .for_each(|(link, row)| *link = row as u32);
    })?;
    for classes in all_classes {
        let mut last_seen: Buffer<u32> = resources.zeros(classes.top() as usize + 1)?;
        for rows in resources.chunks(len) {
            let rows = rows?;
            for (row, _) in rows
                .clone()
                .zip(standing.truths(rows))
                .filter(|&(_, &stands)| stands != 0)
            {
                let after_previous =
                    std::mem::replace(&mut last_seen[classes.code(row)], row as u32 + 1);
                if let Some(previous) = after_previous.checked_sub(1) {
                    let (a, b) = (root(&mut links, previous), root(&mut links, row as u32));
                    links[a.max(b).index()] = a.min(b);
                }
            }
        }
    }
    for rows in resources.chunks(len) {
        rows?.for_each(|row| links[row] = links[links[row].index()]);
    }
    Ok(Column::of_codes(Width::Four(links), len as u64))
}

fn root(links: &mut [u32], mut row: u32) -> u32 {
    while links[row.index()] != row {
        links[row.index()] = links[links[row.index()].index()];
        row = links[row.index()];
    }
    row
}

/// The greatest code that [`pack`] could give, if that fits in 64 bits.
fn packed_top(digits: &[Rc<Column>]) -> Option<u64> {
    digits.iter().try_fold(0u64, |top, digit| {
        (u128::from(top) * (u128::from(digit.top()) + 1) + u128::from(digit.top()))
            .try_into()
            .ok()
    })
}

/// Reads the codes of the columns as the digits of one number.
fn pack(resources: &Resources, len: usize, digits: &[Rc<Column>]) -> Result<Rc<Column>, Stop> {
    match digits {
        [] => Column::new(resources, len, Bounds::exactly(0)).map(Rc::new),
        [only] => Ok(Rc::clone(only)),
        _ => {
            let top = packed_top(digits).expect("the digits were chosen to fit");
            let digits: Vec<&Column> = digits.iter().map(|digit| &**digit).collect();
            let codes = each_width!(width_for(top), _ => pack_as(resources, len, &digits)?);
            Ok(Rc::new(Column::of_codes(codes, top)))
        }
    }
}

fn pack_as<T: Word>(
    resources: &Resources,
    len: usize,
    digits: &[&Column],
) -> Result<Buffer<T>, Stop> {
    resources.tabulate(len, &|rows, packed: &mut [T]| {
        for digit in digits {
            let base = T::wrap(digit.top().wrapping_add(1) as i64);
            each_width!(&digit.codes, |codes| {
                for (number, code) in packed.iter_mut().zip(&codes[rows.clone()]) {
                    *number = T::wrap(
                        number
                            .widen()
                            .wrapping_mul(base.widen())
                            .wrapping_add(code.widen()),
                    );
                }
            });
        }
    })
}

/// For each row, the first row with the same code. The hash table holds only row numbers, and never has to grow.
fn first_rows<T: Word>(resources: &Resources, codes: &[T]) -> Result<Buffer<u32>, Stop> {
    const EMPTY: u32 = 0;
    let mut table: Buffer<u32> = resources.zeros(codes.len() * 2)?;
    let mut firsts = resources.zeros(codes.len())?;
    for rows in resources.chunks(codes.len()) {
        for row in rows? {
            let mut slot = ((u128::from(scatter(codes[row].widen() as u64)) * table.len() as u128)
                >> 64) as usize;
            while table[slot] != EMPTY && codes[table[slot].index() - 1] != codes[row] {
                slot = if slot + 1 == table.len() { 0 } else { slot + 1 };
            }
            if table[slot] == EMPTY {
                table[slot] = row as u32 + 1;
            }
            firsts[row] = table[slot] - 1;
        }
    }
    Ok(firsts)
}

/// Mixes twice, since codes in arithmetic progression are common and one multiplication leaves some of those bunched.
fn scatter(code: u64) -> u64 {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = code.wrapping_mul(GOLDEN);
    (mixed ^ (mixed >> 32)).wrapping_mul(GOLDEN)
}
