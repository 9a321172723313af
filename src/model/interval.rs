//! Interval evaluation: the bounds of an expression, from those of its operands.

use super::eval::has_repeat;
use super::{Bounds, ExprId, Node, Pattern};

impl Node {
    /// Bounds on the value of a node, from those of its operands, or none if they tell nothing.
    /// They are exact when all the operands are.
    ///
    /// # Panics
    /// Where [`Node::evaluate`] does: the bounds of a variable are the caller's to give.
    pub fn bounds(&self, of: impl Fn(ExprId) -> Bounds) -> Option<Bounds> {
        let mut are_exact = true;
        self.for_each_operand(|operand| are_exact &= of(operand).is_exact());
        if are_exact {
            return Some(Bounds::exactly(self.evaluate(|operand| of(operand).low)));
        }
        match self {
            Self::And(items) => {
                let has_false = items.iter().any(|&item| of(item) == Bounds::FALSE);
                has_false.then_some(Bounds::FALSE)
            }
            Self::Or(items) => {
                let has_true = items.iter().any(|&item| of(item) == Bounds::TRUE);
                has_true.then_some(Bounds::TRUE)
            }
            &Self::Compare(comparison, left, right) => {
                let holds = of(left).compare(comparison, of(right))?;
                Some(Bounds::exactly(holds.into()))
            }
            &Self::If {
                condition,
                then,
                otherwise,
            } => Some(match of(condition) {
                Bounds::TRUE => of(then),
                Bounds::FALSE => of(otherwise),
                _ => of(then).union(of(otherwise)),
            }),
            Self::Sum { terms, constant } => sum(terms, *constant, of),
            &Self::Unary(op, operand) => of(operand).unary(op).ok(),
            &Self::Binary(op, left, right) => of(left).binary(op, of(right)).ok(),
            Self::Element { index, items } => element(of(*index), items, of),
            Self::Distinct(items) => distinct(items, of),
            Self::Pattern(pattern, cells) => matching(pattern, cells, of),
            _ => None,
        }
    }
}

fn sum(terms: &[(i64, ExprId)], constant: i64, of: impl Fn(ExprId) -> Bounds) -> Option<Bounds> {
    let mut total = Bounds::exactly(constant);
    for &(factor, term) in terms {
        total = total.plus(factor, of(term)).ok()?;
    }
    Some(total)
}

/// The bounds of the items that the index can reach, unless it can be out of range.
fn element(index: Bounds, items: &[ExprId], of: impl Fn(ExprId) -> Bounds) -> Option<Bounds> {
    let first = usize::try_from(index.low).ok()?;
    let last = usize::try_from(index.high).ok()?;
    let reached = items.get(first..=last)?;
    reached.iter().map(|&item| of(item)).reduce(Bounds::union)
}

/// False, if two of the items are known to have the same value.
fn distinct(items: &[ExprId], of: impl Fn(ExprId) -> Bounds) -> Option<Bounds> {
    let known = items.iter().filter_map(|&item| of(item).value());
    has_repeat(known.collect()).then_some(Bounds::FALSE)
}

fn matching(pattern: &Pattern, cells: &[ExprId], of: impl Fn(ExprId) -> Bounds) -> Option<Bounds> {
    let state = |&cell: &ExprId| of(cell).value().map(|value| value != 0);
    let cells = Vec::from_iter(cells.iter().map(state));
    if pattern.may_match(&cells) {
        pattern.must_match(&cells).then_some(Bounds::TRUE)
    } else {
        Some(Bounds::FALSE)
    }
}
