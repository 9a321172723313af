//! The value of one node in a block of worlds, in loops that are simple enough to vectorise.

use num_integer::Integer;

use super::lane::Lane;
use crate::model::{BinaryOp, Comparison, ExprId, Node, Pattern, UnaryOp};

/// Up to this many items, comparing every pair of blocks is quicker than sorting each world's
/// values.
const FEW_DISTINCT: usize = 32;

/// The blocks that an instruction reads, in the order of [`Node::for_each_operand`].
pub struct OperandBlocks<'a, T> {
    /// The registers on either side of the one that is being written.
    below: &'a [T],
    above: &'a [T],
    target: usize,
    block: usize,
    registers: &'a [usize],
}

impl<'a, T: Lane> OperandBlocks<'a, T> {
    /// Views `space` as registers of `block` values: the target to write, and `registers` to read.
    #[inline]
    pub fn split(
        space: &'a mut [T],
        block: usize,
        target: usize,
        registers: &'a [usize],
    ) -> (&'a mut [T], Self) {
        let (below, rest) = space.split_at_mut(target * block);
        let (out, above) = rest.split_at_mut(block);
        let operands = Self {
            below,
            above,
            target,
            block,
            registers,
        };
        (out, operands)
    }

    #[inline]
    pub fn get(&self, operand: usize) -> &'a [T] {
        let register = self.registers[operand];
        match register.checked_sub(self.target + 1) {
            Some(past_target) => &self.above[past_target * self.block..][..self.block],
            None => &self.below[register * self.block..][..self.block],
        }
    }

    fn len(&self) -> usize {
        self.registers.len()
    }

    fn all(&self) -> impl Iterator<Item = &'a [T]> {
        (0..self.len()).map(|operand| self.get(operand))
    }
}

/// Does for a block what [`Node::evaluate`] does for one world.
pub fn compute<T: Lane>(node: &Node, out: &mut [T], operands: &OperandBlocks<T>) {
    match node {
        Node::Const(value) => out.fill(T::wrap(*value)),
        Node::Not(_) => merge(out, operands.get(0), |_, a| (a == 0).into()),
        Node::And(_) => fold(out, operands, 1, |all, a| all & a),
        Node::Or(_) => fold(out, operands, 0, |any, a| any | a),
        Node::Compare(Comparison::Equal, ..) => pair(out, operands, |a, b| (a == b).into()),
        Node::Compare(Comparison::Less, ..) => pair(out, operands, |a, b| (a < b).into()),
        Node::Compare(Comparison::AtMost, ..) => pair(out, operands, |a, b| (a <= b).into()),
        Node::If { .. } => choose(out, operands),
        Node::Sum { terms, constant } => sum(terms, *constant, out, operands),
        Node::Unary(UnaryOp::Abs, _) => merge(out, operands.get(0), |_, a| a.wrapping_abs()),
        Node::Unary(op, _) => merge(out, operands.get(0), |_, a| op.apply(a)),
        Node::Binary(op, ..) => binary(*op, out, operands),
        Node::Element { items, .. } => element(items.len(), out, operands),
        Node::IndexOf { items, .. } => index_of(items.len(), out, operands),
        Node::Distinct(items) if items.len() <= FEW_DISTINCT => distinct_by_pairs(out, operands),
        Node::Distinct(_) => distinct_by_sorting(out, operands),
        Node::Pattern(pattern, _) => matches(pattern, out, operands),
        Node::Placed { .. } => out.copy_from_slice(operands.get(0)),
        Node::Var(_)
        | Node::Knows { .. }
        | Node::Common { .. }
        | Node::Initially(_)
        | Node::Remembered(_)
        | Node::Passes(_) => unreachable!("{node:?} is an input"),
    }
}

/// `table[key - first]`, or the first item if that is out of range.
pub fn look_up<T: Lane>(out: &mut [T], keys: &[T], first: i64, table: &[i64]) {
    merge(out, keys, |_, key| {
        table[in_range(key.wrapping_sub(first), table.len())]
    });
}

fn choose<T: Lane>(out: &mut [T], operands: &OperandBlocks<T>) {
    let select = |otherwise, condition, then| if condition != 0 { then } else { otherwise };
    out.copy_from_slice(operands.get(2));
    merge_pair(out, operands.get(0), operands.get(1), select);
}

fn sum<T: Lane>(
    terms: &[(i64, ExprId)],
    constant: i64,
    out: &mut [T],
    operands: &OperandBlocks<T>,
) {
    out.fill(T::wrap(constant));
    for (&(factor, _), term) in terms.iter().zip(operands.all()) {
        match factor {
            1 => merge(out, term, i64::wrapping_add),
            -1 => merge(out, term, i64::wrapping_sub),
            _ => merge(out, term, |sum, a| sum.wrapping_add(a.wrapping_mul(factor))),
        }
    }
}

/// The same as [`BinaryOp::apply`], without its slow 128-bit arithmetic in the usual cases.
fn binary<T: Lane>(op: BinaryOp, out: &mut [T], operands: &OperandBlocks<T>) {
    match op {
        BinaryOp::Multiply => pair(out, operands, i64::wrapping_mul),
        BinaryOp::Min => pair(out, operands, i64::min),
        BinaryOp::Max => pair(out, operands, i64::max),
        BinaryOp::Divide => pair(out, operands, |a, b| match b {
            1.. => a.div_euclid(b),
            _ => op.apply(a, b),
        }),
        BinaryOp::Modulo => pair(out, operands, |a, b| match b {
            1.. => a.rem_euclid(b),
            _ => op.apply(a, b),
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

/// The first operand is the index, and the items follow.
fn element<T: Lane>(items: usize, out: &mut [T], operands: &OperandBlocks<T>) {
    for (row, (value, index)) in out.iter_mut().zip(operands.get(0)).enumerate() {
        let item = in_range(index.widen(), items);
        *value = operands.get(1 + item)[row];
    }
}

/// The first operand is the value to find, and the items follow.
fn index_of<T: Lane>(items: usize, out: &mut [T], operands: &OperandBlocks<T>) {
    out.fill(T::wrap(0));
    for item in (0..items).rev() {
        let select = |later, wanted, found| if wanted == found { item as i64 } else { later };
        merge_pair(out, operands.get(0), operands.get(1 + item), select);
    }
}

fn distinct_by_pairs<T: Lane>(out: &mut [T], items: &OperandBlocks<T>) {
    out.fill(T::wrap(1));
    for (index, item) in items.all().enumerate() {
        for earlier in items.all().take(index) {
            merge_pair(out, earlier, item, |all, a, b| all & i64::from(a != b));
        }
    }
}

fn distinct_by_sorting<T: Lane>(out: &mut [T], items: &OperandBlocks<T>) {
    // A sort is a great deal of code, so every width of register uses the one for `i64`.
    let mut values: Vec<i64> = Vec::new();
    for (row, truth) in out.iter_mut().enumerate() {
        values.clear();
        values.extend(items.all().map(|item| item[row].widen()));
        values.sort_unstable();
        *truth = T::wrap(values.windows(2).all(|pair| pair[0] != pair[1]).into());
    }
}

fn matches<T: Lane>(pattern: &Pattern, out: &mut [T], operands: &OperandBlocks<T>) {
    let mut cells = Vec::new();
    for (row, truth) in out.iter_mut().enumerate() {
        cells.clear();
        cells.extend(operands.all().map(|cell| cell[row].widen() != 0));
        *truth = T::wrap(pattern.matches(&cells).into());
    }
}

/// The index if it is one of `0..len`, and otherwise 0.
#[inline(always)]
fn in_range(index: i64, len: usize) -> usize {
    match usize::try_from(index) {
        Ok(index) if index < len => index,
        _ => 0,
    }
}

/// Replaces each value of `out` by `op(value, a)`.
#[inline(always)]
fn merge<T: Lane>(out: &mut [T], a: &[T], op: impl Fn(i64, i64) -> i64) {
    for (value, a) in out.iter_mut().zip(a) {
        *value = T::wrap(op(value.widen(), a.widen()));
    }
}

/// Replaces each value of `out` by `op(value, a, b)`.
#[inline(always)]
fn merge_pair<T: Lane>(out: &mut [T], a: &[T], b: &[T], op: impl Fn(i64, i64, i64) -> i64) {
    for ((value, a), b) in out.iter_mut().zip(a).zip(b) {
        *value = T::wrap(op(value.widen(), a.widen(), b.widen()));
    }
}

/// Applies `op` to two operands.
#[inline(always)]
fn pair<T: Lane>(out: &mut [T], operands: &OperandBlocks<T>, op: impl Fn(i64, i64) -> i64) {
    merge_pair(out, operands.get(0), operands.get(1), |_, a, b| op(a, b));
}

/// Joins all the operands by `op`.
#[inline(always)]
fn fold<T: Lane>(
    out: &mut [T],
    operands: &OperandBlocks<T>,
    start: i64,
    op: impl Fn(i64, i64) -> i64,
) {
    out.fill(T::wrap(start));
    for operand in operands.all() {
        merge(out, operand, &op);
    }
}
