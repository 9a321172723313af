//! The plain evaluator. It defines what expressions mean, and every fast path is tested against it.

use rustc_hash::FxHashMap;

use super::{ExprId, Graph, Node};
use crate::id::Id;

/// The value of every variable, in order.
pub type World = [i64];

/// Evaluates expressions in one world, each node once.
pub struct Evaluator<'a> {
    graph: &'a Graph,
    world: &'a World,
    known: FxHashMap<ExprId, i64>,
}

impl<'a> Evaluator<'a> {
    pub fn new(graph: &'a Graph, world: &'a World) -> Self {
        Self {
            graph,
            world,
            known: FxHashMap::default(),
        }
    }

    /// The value of an expression that does not [need the story](Graph::needs_story).
    pub fn value(&mut self, expr: ExprId) -> i64 {
        match &self.graph[expr] {
            Node::Const(value) => *value,
            Node::Var(var) => self.world[var.index()],
            _ if let Some(&value) = self.known.get(&expr) => value,
            node => {
                let value = node.evaluate(|operand| self.value(operand));
                self.known.insert(expr, value);
                value
            }
        }
    }

    pub fn holds(&mut self, expr: ExprId) -> bool {
        self.value(expr) != 0
    }
}

impl Node {
    /// The value of a node, from those of its operands.
    ///
    /// # Panics
    /// On a variable, or a node that [needs the story](Node::needs_story): their operands do not
    /// decide them.
    pub fn evaluate(&self, mut of: impl FnMut(ExprId) -> i64) -> i64 {
        match self {
            Self::Const(constant) => *constant,
            Self::Not(inner) => (of(*inner) == 0).into(),
            Self::And(items) => items.iter().all(|&item| of(item) != 0).into(),
            Self::Or(items) => items.iter().any(|&item| of(item) != 0).into(),
            &Self::Compare(comparison, left, right) => comparison.holds(of(left), of(right)).into(),
            &Self::If {
                condition,
                then,
                otherwise,
            } => {
                let chosen = if of(condition) != 0 { then } else { otherwise };
                of(chosen)
            }
            Self::Sum { terms, constant } => sum(terms, *constant, of),
            &Self::Unary(op, operand) => op.apply(of(operand)),
            &Self::Binary(op, left, right) => op.apply(of(left), of(right)),
            Self::Element { index, items } => {
                let chosen = item_at(items, of(*index));
                of(chosen)
            }
            Self::IndexOf { value, items } => {
                let wanted = of(*value);
                let position = items.iter().position(|&item| of(item) == wanted);
                position.unwrap_or(0) as i64
            }
            Self::Distinct(items) => {
                let values = items.iter().map(|&item| of(item)).collect();
                (!has_repeat(values)).into()
            }
            Self::Pattern(pattern, cells) => {
                let cells: Vec<bool> = cells.iter().map(|&cell| of(cell) != 0).collect();
                pattern.matches(&cells).into()
            }
            Self::Placed { meaning, .. } => of(*meaning),
            Self::Var(_)
            | Self::Knows { .. }
            | Self::Common { .. }
            | Self::Initially(_)
            | Self::Remembered(_)
            | Self::Passes(_) => unreachable!("{self:?} takes its value from a world or a story"),
        }
    }
}

#[inline]
fn sum(terms: &[(i64, ExprId)], constant: i64, mut of: impl FnMut(ExprId) -> i64) -> i64 {
    let mut total = constant;
    for &(factor, term) in terms {
        total = total.wrapping_add(factor.wrapping_mul(of(term)));
    }
    total
}

/// The item at an index; the first, if the index is out of range.
#[inline]
pub(super) fn item_at<T: Copy>(items: &[T], index: i64) -> T {
    match usize::try_from(index) {
        Ok(index) if index < items.len() => items[index],
        _ => items[0],
    }
}

pub(super) fn has_repeat<T: Ord>(mut items: Vec<T>) -> bool {
    items.sort_unstable();
    items.windows(2).any(|pair| pair[0] == pair[1])
}
