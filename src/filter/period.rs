//! Whether expressions come round again as the counter of a `repeat until` rises.
//!
//! A pass that changes nothing proves a loop endless only if later passes are like it, and one that
//! reads the counter may not be. This abstract interpretation finds how many passes it takes to be
//! sure: `x > n` is constant once `n` is past every `x`, and `odd(n)` has a period of 2.

use num_integer::Integer;
use rustc_hash::FxHashMap;

use crate::limits;
use crate::model::{BinaryOp, Bounds, CounterId, ExprId, Graph, Node};

/// How a value depends on the counter, in any one world of a Kripke model that does not change.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trend {
    /// It is the same again so many passes later.
    Periodic(u64),
    /// It is a polynomial in the counter, so its remainders are periodic.
    Polynomial,
    Unknown,
}

impl Trend {
    const CONSTANT: Self = Self::Periodic(1);

    /// The trend of any function of two values.
    fn joined(self, other: Self) -> Self {
        match (self, other) {
            (Self::Periodic(left), Self::Periodic(right)) => Self::periodic(left.lcm(&right)),
            _ => Self::Unknown,
        }
    }

    /// The trend of the sum or the product of two values.
    fn added_or_multiplied(self, other: Self) -> Self {
        match (self, other) {
            (Self::Polynomial, Self::Polynomial | Self::CONSTANT)
            | (Self::CONSTANT, Self::Polynomial) => Self::Polynomial,
            _ => self.joined(other),
        }
    }

    /// A period that is longer than any story tells nothing.
    fn periodic(period: u64) -> Self {
        if (1..=limits::STORY_STEPS as u64).contains(&period) {
            Self::Periodic(period)
        } else {
            Self::Unknown
        }
    }
}

/// The trends of some expressions and all their parts, from one value of the counter on.
pub struct Periods {
    bounds: FxHashMap<ExprId, Bounds>,
    trends: FxHashMap<ExprId, Trend>,
}

impl Periods {
    /// The counter is at least `from`.
    pub fn new(graph: &Graph, roots: &[ExprId], counter: CounterId, from: i64) -> Self {
        let mut periods = Self {
            bounds: FxHashMap::default(),
            trends: FxHashMap::default(),
        };

        for expr in graph.reachable(roots) {
            let node = &graph[expr];
            let is_counter = *node == Node::Passes(counter);
            let mut bounds = periods.bounds_of(node).unwrap_or(graph.bounds(expr));
            if is_counter {
                bounds.low = from;
            }

            let trend = if bounds.is_exact() {
                Trend::CONSTANT
            } else if is_counter {
                Trend::Polynomial
            } else {
                periods.trend_of(node)
            };

            periods.bounds.insert(expr, bounds);
            periods.trends.insert(expr, trend);
        }
        periods
    }

    /// A number of passes after which all of `exprs` have the same values again, if one is known.
    pub fn of(&self, exprs: &[ExprId]) -> Option<u64> {
        let trends = exprs.iter().map(|expr| self.trends[expr]);
        match trends.fold(Trend::CONSTANT, Trend::joined) {
            Trend::Periodic(period) => Some(period),
            Trend::Polynomial | Trend::Unknown => None,
        }
    }

    pub fn is_constant(&self, expr: ExprId) -> bool {
        self.trends[&expr] == Trend::CONSTANT
    }

    fn bounds_of(&self, node: &Node) -> Option<Bounds> {
        if matches!(node, Node::Var(_)) || node.needs_story() {
            return None;
        }
        node.bounds(|operand| self.bounds[&operand])
    }

    fn trend_of(&self, node: &Node) -> Trend {
        match node {
            Node::Sum { .. } | Node::Binary(BinaryOp::Multiply, ..) => {
                self.fold_operands(node, Trend::added_or_multiplied)
            }
            Node::Binary(BinaryOp::Modulo, dividend, divisor)
                if self.trends[dividend] == Trend::Polynomial =>
            {
                match self.bounds[divisor].value() {
                    Some(divisor) => Trend::periodic(divisor.unsigned_abs()),
                    None => Trend::Unknown,
                }
            }
            Node::If {
                condition,
                then,
                otherwise,
            } => match self.bounds[condition] {
                Bounds::TRUE => self.trends[then],
                Bounds::FALSE => self.trends[otherwise],
                _ => self.fold_operands(node, Trend::joined),
            },
            _ => self.fold_operands(node, Trend::joined),
        }
    }

    fn fold_operands(&self, node: &Node, combine: fn(Trend, Trend) -> Trend) -> Trend {
        let mut trend = Trend::CONSTANT;
        node.for_each_operand(|operand| trend = combine(trend, self.trends[&operand]));
        trend
    }
}
