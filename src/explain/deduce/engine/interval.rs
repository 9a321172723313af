//! Reasoning by bounds, for a clue with too many cases to go through.

use super::options::Options;
use super::program::Program;
use crate::id::Id;
use crate::model::{Bounds, ExprId, Node};

impl Program {
    /// Whether it is false for all values of the leaves within these bounds, as far as interval arithmetic can tell.
    pub fn fails(&self, leaves: &[Bounds], scratch: &mut Vec<Bounds>) -> bool {
        scratch.clear();
        for (node, widest) in self.nodes.iter() {
            let bounds = match node {
                Node::Var(leaf) => leaves[leaf.index()],
                _ => bounds_of(node, |operand| scratch[operand.index()]).unwrap_or(*widest),
            };
            scratch.push(bounds);
        }
        scratch.last().is_some_and(|truth| truth.high == 0)
    }

    /// The options of one leaf that do not fail outright, if any. `work` grows by the effort that this took.
    pub fn shave(
        &self,
        leaves: &mut [Bounds],
        leaf: usize,
        options: Options,
        work: &mut u64,
    ) -> Option<Options> {
        let (whole, mut scratch) = (leaves[leaf], Vec::new());
        let mut fails = |low, high| {
            *work += 4 * self.nodes.len() as u64;
            leaves[leaf] = Bounds { low, high };
            self.fails(leaves, &mut scratch)
        };
        let left = match options {
            Options::Few { .. } => {
                let passing = options.iter().filter(|&value| !fails(value, value));
                passing.fold(None, |left, value| Some(options.gather(left, value)))
            }
            Options::Range(_) => {
                let low = first_passing(whole.low, whole.high, |end| fails(whole.low, end));
                let high = first_passing(whole.high, low, |end| fails(end, whole.high));
                Some(Options::Range(Bounds { low, high }))
            }
        };
        leaves[leaf] = whole;
        left
    }
}

/// By bisection, a value from `start` to `end` such that all from `start` to the one before it fail together.
fn first_passing(start: i64, end: i64, mut fails_up_to: impl FnMut(i64) -> bool) -> i64 {
    if start == end || !fails_up_to(start) {
        return start;
    }
    let (mut failing, mut passing) = (start, end);
    while failing.abs_diff(passing) > 1 {
        let middle = failing.midpoint(passing);
        *(if fails_up_to(middle) {
            &mut failing
        } else {
            &mut passing
        }) = middle;
    }
    passing
}

/// The bounds of a node from those of its operands, if they say anything.
fn bounds_of(node: &Node, of: impl Fn(ExprId) -> Bounds) -> Option<Bounds> {
    let is_exact = |operand| of(operand).low == of(operand).high;
    let mut are_exact = true;
    node.for_each_operand(|operand| are_exact &= is_exact(operand));
    if are_exact {
        return Some(Bounds::exactly(node.evaluate(|operand| of(operand).low)));
    }
    let truth = |value: bool| Bounds::exactly(value.into());
    match node {
        Node::And(items) => items
            .iter()
            .any(|&item| of(item).high == 0)
            .then(|| truth(false)),
        Node::Or(items) => items
            .iter()
            .any(|&item| of(item).low == 1)
            .then(|| truth(true)),
        Node::Compare(comparison, left, right) => {
            of(*left).compare(*comparison, of(*right)).map(truth)
        }
        &Node::If {
            condition,
            then,
            otherwise,
        } => Some(match of(condition) {
            Bounds { low: 1, .. } => of(then),
            Bounds { high: 0, .. } => of(otherwise),
            _ => of(then).union(of(otherwise)),
        }),
        Node::Sum { terms, constant } => terms
            .iter()
            .try_fold(Bounds::exactly(*constant), |sum, &(factor, term)| {
                sum.plus(factor, of(term))
            })
            .ok(),
        Node::Unary(op, operand) => of(*operand).unary(*op).ok(),
        Node::Binary(op, left, right) => of(*left).binary(*op, of(*right)).ok(),
        Node::Element { index, items } => {
            let reached = items.get(
                usize::try_from(of(*index).low).ok()?..=usize::try_from(of(*index).high).ok()?,
            )?;
            reached.iter().map(|&item| of(item)).reduce(Bounds::union)
        }
        Node::Distinct(items) => {
            let mut known: Vec<i64> = items
                .iter()
                .filter(|&&item| is_exact(item))
                .map(|&item| of(item).low)
                .collect();
            known.sort_unstable();
            known
                .windows(2)
                .any(|pair| pair[0] == pair[1])
                .then(|| truth(false))
        }
        _ => None,
    }
}
