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
        let (graph, world) = (self.graph, self.world);
        match &graph[expr] {
            Node::Const(value) => *value,
            Node::Var(var) => world[var.index()],
            node => self.known.get(&expr).copied().unwrap_or_else(|| {
                let value = node.evaluate(|operand| self.value(operand));
                self.known.insert(expr, value);
                value
            }),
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
    /// On a variable, or a node that [needs the story](Node::needs_story): their operands do not decide them.
    pub fn evaluate(&self, mut value: impl FnMut(ExprId) -> i64) -> i64 {
        match self {
            Self::Const(constant) => *constant,
            Self::Not(inner) => (value(*inner) == 0).into(),
            Self::And(items) => items.iter().all(|&item| value(item) != 0).into(),
            Self::Or(items) => items.iter().any(|&item| value(item) != 0).into(),
            Self::Compare(comparison, left, right) => {
                comparison.holds(value(*left), value(*right)).into()
            }
            Self::If {
                condition,
                then,
                otherwise,
            } => {
                let chosen = if value(*condition) != 0 {
                    then
                } else {
                    otherwise
                };
                value(*chosen)
            }
            Self::Sum { terms, constant } => {
                terms.iter().fold(*constant, |sum, &(factor, term)| {
                    sum.wrapping_add(factor.wrapping_mul(value(term)))
                })
            }
            Self::Unary(op, operand) => op.apply(value(*operand)),
            Self::Binary(op, left, right) => op.apply(value(*left), value(*right)),
            Self::Element { index, items } => {
                let item = usize::try_from(value(*index))
                    .ok()
                    .and_then(|index| items.get(index));
                value(*item.unwrap_or(&items[0]))
            }
            Self::IndexOf {
                value: wanted,
                items,
            } => {
                let wanted = value(*wanted);
                items
                    .iter()
                    .position(|&item| value(item) == wanted)
                    .unwrap_or(0) as i64
            }
            Self::Distinct(items) => {
                let mut values: Vec<i64> = items.iter().map(|&item| value(item)).collect();
                values.sort_unstable();
                values.windows(2).all(|pair| pair[0] != pair[1]).into()
            }
            Self::Placed { meaning, .. } => value(*meaning),
            Self::Var(_)
            | Self::Knows { .. }
            | Self::Common { .. }
            | Self::Initially(_)
            | Self::Remembered(_)
            | Self::Passes(_) => unreachable!("{self:?} takes its value from a world or a story"),
        }
    }
}
