//! The value of one node in a block of worlds, in loops that are simple enough to vectorise.

use num_integer::Integer;

use super::word::Word;
use crate::model::{BinaryOp, Comparison, Node, UnaryOp};

/// Up to this many items, comparing every pair of blocks is quicker than sorting each world's values.
const FEW_DISTINCT: usize = 32;

/// The blocks that an instruction reads, in the order of [`Node::for_each_operand`].
pub struct Operands<'a, T> {
    /// The registers on either side of the one that is being written.
    below: &'a [T],
    above: &'a [T],
    target: usize,
    block: usize,
    registers: &'a [usize],
}

impl<'a, T: Word> Operands<'a, T> {
    /// Views `space` as registers of `block` values: the target to write, and `registers` to read.
    pub fn split(
        space: &'a mut [T],
        block: usize,
        target: usize,
        registers: &'a [usize],
    ) -> (&'a mut [T], Self) {
        let (below, rest) = space.split_at_mut(target * block);
        let (out, above) = rest.split_at_mut(block);
        (
            out,
            Self {
                below,
                above,
                target,
                block,
                registers,
            },
        )
    }

    pub fn len(&self) -> usize {
        self.registers.len()
    }

    pub fn get(&self, operand: usize) -> &'a [T] {
        let register = self.registers[operand];
        match register.checked_sub(self.target + 1) {
            Some(past_target) => &self.above[past_target * self.block..][..self.block],
            None => &self.below[register * self.block..][..self.block],
        }
    }

    fn all(&self) -> impl Iterator<Item = &'a [T]> {
        (0..self.len()).map(|operand| self.get(operand))
    }
}

/// Does for a block what [`Node::evaluate`] does for one world.
pub fn compute<T: Word>(node: &Node, out: &mut [T], operands: &Operands<T>) {
    let get = |operand| operands.get(operand);
    match node {
        Node::Const(value) => out.fill(T::wrap(*value)),
        Node::Not(_) => merge(out, get(0), |_, a| (a == 0).into()),
        Node::And(_) => {
            out.fill(T::wrap(1));
            operands
                .all()
                .for_each(|item| merge(out, item, |all, a| all & a));
        }
        Node::Or(_) => {
            out.fill(T::wrap(0));
            operands
                .all()
                .for_each(|item| merge(out, item, |any, a| any | a));
        }
        Node::Compare(Comparison::Equal, ..) => pair(out, operands, |a, b| (a == b).into()),
        Node::Compare(Comparison::Less, ..) => pair(out, operands, |a, b| (a < b).into()),
        Node::Compare(Comparison::AtMost, ..) => pair(out, operands, |a, b| (a <= b).into()),
        Node::If { .. } => {
            out.copy_from_slice(get(2));
            merge_pair(out, get(0), get(1), |otherwise, condition, then| {
                if condition != 0 { then } else { otherwise }
            });
        }
        Node::Sum { terms, constant } => {
            out.fill(T::wrap(*constant));
            for (&(factor, _), term) in terms.iter().zip(operands.all()) {
                match factor {
                    1 => merge(out, term, i64::wrapping_add),
                    -1 => merge(out, term, i64::wrapping_sub),
                    _ => merge(out, term, |sum, a| sum.wrapping_add(a.wrapping_mul(factor))),
                }
            }
        }
        Node::Unary(UnaryOp::Abs, _) => merge(out, get(0), |_, a| a.wrapping_abs()),
        Node::Unary(op, _) => merge(out, get(0), |_, a| op.apply(a)),
        Node::Binary(op, ..) => binary(*op, out, operands),
        Node::Element { items, .. } => {
            for (row, (value, index)) in out.iter_mut().zip(get(0)).enumerate() {
                let index = usize::try_from(index.widen())
                    .ok()
                    .filter(|&index| index < items.len());
                *value = get(1 + index.unwrap_or(0))[row];
            }
        }
        Node::IndexOf { items, .. } => {
            out.fill(T::wrap(0));
            for index in (0..items.len()).rev() {
                merge_pair(out, get(0), get(1 + index), |later, a, b| {
                    if a == b { index as i64 } else { later }
                });
            }
        }
        Node::Distinct(_) => distinct(out, operands),
        Node::Placed { .. } => out.copy_from_slice(get(0)),
        Node::Var(_)
        | Node::Knows { .. }
        | Node::Common { .. }
        | Node::Initially(_)
        | Node::Remembered(_)
        | Node::Passes(_) => unreachable!("{node:?} is an input"),
    }
}

pub fn look_up<T: Word>(out: &mut [T], keys: &[T], first: i64, table: &[i64]) {
    merge(out, keys, |_, key| {
        *usize::try_from(key.wrapping_sub(first))
            .ok()
            .and_then(|index| table.get(index))
            .unwrap_or(&table[0])
    });
}

/// The same as [`BinaryOp::apply`], without its slow 128-bit arithmetic.
fn binary<T: Word>(op: BinaryOp, out: &mut [T], operands: &Operands<T>) {
    match op {
        BinaryOp::Multiply => pair(out, operands, i64::wrapping_mul),
        BinaryOp::Min => pair(out, operands, i64::min),
        BinaryOp::Max => pair(out, operands, i64::max),
        BinaryOp::Divide => pair(out, operands, |a, b| {
            if b > 0 {
                a.div_euclid(b)
            } else {
                op.apply(a, b)
            }
        }),
        BinaryOp::Modulo => pair(out, operands, |a, b| {
            if b > 0 {
                a.rem_euclid(b)
            } else {
                op.apply(a, b)
            }
        }),
        BinaryOp::Gcd => pair(out, operands, |a, b| {
            a.unsigned_abs().gcd(&b.unsigned_abs()) as i64
        }),
        BinaryOp::Power => pair(out, operands, |a, b| match u32::try_from(b) {
            Ok(exponent) => a.wrapping_pow(exponent),
            Err(_) => op.apply(a, b),
        }),
    }
}

fn distinct<T: Word>(out: &mut [T], items: &Operands<T>) {
    if items.len() <= FEW_DISTINCT {
        out.fill(T::wrap(1));
        for (index, item) in items.all().enumerate() {
            for earlier in items.all().take(index) {
                merge_pair(out, earlier, item, |all, a, b| all & i64::from(a != b));
            }
        }
        return;
    }
    let mut values = Vec::new();
    for (row, truth) in out.iter_mut().enumerate() {
        values.clear();
        values.extend(items.all().map(|item| item[row]));
        values.sort_unstable();
        *truth = T::wrap(values.windows(2).all(|pair| pair[0] != pair[1]).into());
    }
}

/// Replaces each value of `out` by `op(value, a)`.
#[inline(always)]
fn merge<T: Word>(out: &mut [T], a: &[T], op: impl Fn(i64, i64) -> i64) {
    for (value, a) in out.iter_mut().zip(a) {
        *value = T::wrap(op(value.widen(), a.widen()));
    }
}

#[inline(always)]
fn merge_pair<T: Word>(out: &mut [T], a: &[T], b: &[T], op: impl Fn(i64, i64, i64) -> i64) {
    for ((value, a), b) in out.iter_mut().zip(a).zip(b) {
        *value = T::wrap(op(value.widen(), a.widen(), b.widen()));
    }
}

#[inline(always)]
fn pair<T: Word>(out: &mut [T], operands: &Operands<T>, op: impl Fn(i64, i64) -> i64) {
    merge_pair(out, operands.get(0), operands.get(1), |_, a, b| op(a, b));
}
