//! Partitions of the worlds. Any column is one: its classes are the worlds with the same code.

use std::mem;
use std::rc::Rc;

use super::column::{ByWidth, PackedColumn, map_width, width_for, with_width};
use super::lane::Lane;
use super::live_rows::LiveRows;
use super::memory::Buffer;
use super::resources::Resources;
use crate::control::Stop;
use crate::model::Bounds;

/// A table with a slot for each code is used while it has no more than this many for each world.
const SLOTS_PER_WORLD: u64 = 4;
/// A sparser table is still quicker than hashing, and is used if it is no larger than a bound.
const SPARSE_SLOTS_PER_WORLD: u64 = 16;
const MOST_SPARSE_SLOTS: u64 = 1 << 24;

/// In a table that holds one more than a row's number, no row. New memory is all zeros.
const NO_ROW: u32 = 0;

/// All of `len` worlds in one class.
pub fn trivial(resources: &Resources, len: usize) -> Result<Rc<PackedColumn>, Stop> {
    PackedColumn::new(resources, len, Bounds::exactly(0)).map(Rc::new)
}

/// The partition in which two of the `len` worlds share a class just if they do in all of these.
pub fn common_refinement(
    resources: &Resources,
    len: usize,
    partitions: &[Rc<PackedColumn>],
) -> Result<Rc<PackedColumn>, Stop> {
    let mut digits: Vec<Rc<PackedColumn>> = Vec::new();
    for partition in partitions.iter().filter(|it| it.max_code() > 0) {
        digits.push(Rc::clone(partition));
        if max_packed_code(&digits).is_none() {
            // Two dense codes always fit in 64 bits.
            let earlier = pack(resources, len, &digits[..digits.len() - 1])?;
            digits = vec![dense(resources, &earlier)?, dense(resources, partition)?];
        }
    }
    pack(resources, len, &digits)
}

/// The same classes, with codes that are small enough to index a table.
pub fn dense(
    resources: &Resources,
    partition: &Rc<PackedColumn>,
) -> Result<Rc<PackedColumn>, Stop> {
    let len = partition.len() as u64;
    let sparse_slots = (len * SPARSE_SLOTS_PER_WORLD).min(MOST_SPARSE_SLOTS);
    let slots = sparse_slots.max(len * SLOTS_PER_WORLD);
    if partition.max_code() < slots.max(resources.thresholds.small_table) {
        return Ok(Rc::clone(partition));
    }

    let firsts = with_width!(&partition.codes, |codes| first_rows(resources, codes))?;
    let renumbered = PackedColumn::of_codes(ByWidth::Four(firsts), len.saturating_sub(1));
    Ok(Rc::new(renumbered))
}

/// The connected components of the standing worlds, where two are linked if they share a class of
/// any of the partitions, which must be [dense]. They are found by union-find.
pub fn components(
    resources: &Resources,
    len: usize,
    standing: &LiveRows,
    partitions: &[Rc<PackedColumn>],
) -> Result<PackedColumn, Stop> {
    // Each row points to an earlier one, or to itself if it is the first of its component.
    let mut parents: Buffer<u32> = resources.tabulate(len, &|rows, parents| {
        for (parent, row) in parents.iter_mut().zip(rows) {
            *parent = row as u32;
        }
    })?;

    for partition in partitions {
        unite_classes(resources, standing, partition, &mut parents)?;
    }

    // A row's parent comes before it, and so points to the root already.
    for rows in resources.chunks(len) {
        for row in rows? {
            parents[row] = parents[parents[row].index()];
        }
    }
    Ok(PackedColumn::of_codes(ByWidth::Four(parents), len as u64))
}

/// Unites each standing world with the one before it in its class.
fn unite_classes(
    resources: &Resources,
    standing: &LiveRows,
    partition: &PackedColumn,
    parents: &mut [u32],
) -> Result<(), Stop> {
    let mut latest: Buffer<u32> = table(resources, partition)?;
    for rows in resources.chunks(parents.len()) {
        let rows = rows?;
        for (row, &stands) in rows.clone().zip(standing.truths(rows)) {
            if stands == 0 {
                continue;
            }
            let previous = mem::replace(&mut latest[partition.code(row)], row as u32 + 1);
            if previous != NO_ROW {
                let one = find_root(parents, previous - 1);
                let other = find_root(parents, row as u32);
                parents[one.max(other).index()] = one.min(other);
            }
        }
    }
    Ok(())
}

/// It halves the path as it goes.
fn find_root(parents: &mut [u32], mut row: u32) -> u32 {
    while parents[row.index()] != row {
        let grandparent = parents[parents[row.index()].index()];
        parents[row.index()] = grandparent;
        row = grandparent;
    }
    row
}

/// A zero for each class of a [dense] partition.
pub fn table<T: Lane>(resources: &Resources, partition: &PackedColumn) -> Result<Buffer<T>, Stop> {
    resources.zeros(partition.max_code() as usize + 1)
}

/// The greatest code that [`pack`] could give, if that fits in 64 bits.
fn max_packed_code(digits: &[Rc<PackedColumn>]) -> Option<u64> {
    let mut max_code = 0u64;
    for digit in digits {
        let max_digit = u128::from(digit.max_code());
        let longer = u128::from(max_code) * (max_digit + 1) + max_digit;
        max_code = longer.try_into().ok()?;
    }
    Some(max_code)
}

/// Reads the codes of the columns as the digits of one mixed-radix number.
fn pack(
    resources: &Resources,
    len: usize,
    digits: &[Rc<PackedColumn>],
) -> Result<Rc<PackedColumn>, Stop> {
    match digits {
        [] => trivial(resources, len),
        [only] => Ok(Rc::clone(only)),
        _ => {
            let max_code = max_packed_code(digits).expect("the digits were chosen to fit");
            let digits: Vec<&PackedColumn> = digits.iter().map(Rc::as_ref).collect();
            let codes = map_width!(width_for(max_code), |_| pack_as(resources, len, &digits)?);
            Ok(Rc::new(PackedColumn::of_codes(codes, max_code)))
        }
    }
}

fn pack_as<T: Lane>(
    resources: &Resources,
    len: usize,
    digits: &[&PackedColumn],
) -> Result<Buffer<T>, Stop> {
    resources.tabulate(len, &|rows, numbers: &mut [T]| {
        for digit in digits {
            let base = T::wrap(digit.max_code().wrapping_add(1) as i64);
            with_width!(&digit.codes, |codes| {
                for (number, code) in numbers.iter_mut().zip(&codes[rows.clone()]) {
                    let shifted = number.widen().wrapping_mul(base.widen());
                    *number = T::wrap(shifted.wrapping_add(code.widen()));
                }
            });
        }
    })
}

/// For each row, the first row with the same code. The hash table uses linear probing, holds only
/// row numbers, and never has to grow.
fn first_rows<T: Lane>(resources: &Resources, codes: &[T]) -> Result<Buffer<u32>, Stop> {
    let mut table: Buffer<u32> = resources.zeros(codes.len() * 2)?;
    let mut firsts = resources.zeros(codes.len())?;

    for rows in resources.chunks(codes.len()) {
        for row in rows? {
            let code = codes[row];
            let mut slot = first_slot(code.widen() as u64, table.len());
            while table[slot] != NO_ROW && codes[table[slot].index() - 1] != code {
                slot = if slot + 1 == table.len() { 0 } else { slot + 1 };
            }

            if table[slot] == NO_ROW {
                table[slot] = row as u32 + 1;
            }
            firsts[row] = table[slot] - 1;
        }
    }
    Ok(firsts)
}

/// Fibonacci hashing, twice over: codes in arithmetic progression are common, and one
/// multiplication leaves some of those bunched.
#[inline]
fn first_slot(code: u64, slots: usize) -> usize {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

    let mixed = code.wrapping_mul(GOLDEN);
    let hash = (mixed ^ (mixed >> 32)).wrapping_mul(GOLDEN);
    ((u128::from(hash) * slots as u128) >> 64) as usize
}
