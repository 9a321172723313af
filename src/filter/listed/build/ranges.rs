//! Solving a fact for the newest variable: the ranges, in terms of the earlier ones, outside which the fact is false.

use rustc_hash::FxHashMap;

use super::partial::{Inequality, Partial};
use crate::model::{BinaryOp, Comparison, ExprId, Node, UnaryOp, Var};

/// The most ranges that are kept apart.
const MOST_RANGES: usize = 64;

/// Some values of the variable. The ranges may overlap, be empty, or run past the variable's bounds.
#[derive(Clone)]
pub struct Ranges {
    /// The first and last value of each range.
    pub ends: Vec<[ExprId; 2]>,
    /// The fact is true throughout the ranges, so it need not be tested.
    pub is_exact: bool,
}

pub struct Solver<'a, 'g> {
    pub partial: &'a mut Partial<'g>,
    var: ExprId,
    /// The variable's bounds.
    whole: [ExprId; 2],
    solved: FxHashMap<(ExprId, bool), Ranges>,
}

impl<'a, 'g> Solver<'a, 'g> {
    pub fn new(partial: &'a mut Partial<'g>, var: &Var) -> Self {
        let whole = [var.bounds.low, var.bounds.high].map(|end| partial.graph.number(end));
        Self {
            partial,
            var: var.expr,
            whole,
            solved: FxHashMap::default(),
        }
    }

    pub fn everything(&self) -> Ranges {
        Ranges {
            ends: vec![self.whole],
            is_exact: true,
        }
    }

    fn unsolved(&self) -> Ranges {
        Ranges {
            is_exact: false,
            ..self.everything()
        }
    }

    /// The values for which `expr` can turn out as `wanted`.
    pub fn solve(&mut self, expr: ExprId, wanted: bool) -> Ranges {
        if let Some(known) = self.solved.get(&(expr, wanted)) {
            return known.clone();
        }
        if !self.partial.affords(expr) {
            return self.unsolved();
        }
        let ranges = match (self.partial.graph[expr].clone(), wanted) {
            _ if self.partial.had_value(expr) => self.only_if(expr, wanted),
            (Node::Not(inner), _) => self.solve(inner, !wanted),
            (Node::Placed { meaning, .. }, _) => self.solve(meaning, wanted),
            (Node::And(items), true) | (Node::Or(items), false) if items.len() <= MOST_RANGES => {
                items.iter().fold(self.everything(), |all, &item| {
                    let ranges = self.solve(item, wanted);
                    self.intersect(&all, &ranges)
                })
            }
            (Node::And(items), false) | (Node::Or(items), true) => self.unite(&items, wanted),
            (Node::Compare(comparison, left, right), _) => {
                match self.by_sign(comparison, [left, right]) {
                    Some(cases) => self.solve(cases, wanted),
                    None => self.compare(comparison, left, right, wanted),
                }
            }
            _ => self.unsolved(),
        };
        self.solved.insert((expr, wanted), ranges.clone());
        ranges
    }

    /// The values in both; or those in `first`, if there would be too many ranges.
    pub fn intersect(&mut self, first: &Ranges, second: &Ranges) -> Ranges {
        if first.ends.len() * second.ends.len() > MOST_RANGES {
            return Ranges {
                is_exact: false,
                ..first.clone()
            };
        }
        let mut ends = Vec::new();
        for (a, b) in first
            .ends
            .iter()
            .flat_map(|a| second.ends.iter().map(move |b| (a, b)))
        {
            ends.push(
                [(0, BinaryOp::Max), (1, BinaryOp::Min)].map(|(end, inner)| {
                    match (a[end], b[end]) {
                        (whole, other) | (other, whole) if whole == self.whole[end] => other,
                        (a, b) => self
                            .partial
                            .graph
                            .binary(inner, a, b)
                            .expect("the result is one of the two"),
                    }
                }),
            );
        }
        Ranges {
            ends,
            is_exact: first.is_exact && second.is_exact,
        }
    }

    fn unite(&mut self, items: &[ExprId], wanted: bool) -> Ranges {
        let mut any = Ranges {
            ends: Vec::new(),
            is_exact: true,
        };
        for &item in items {
            let ranges = self.solve(item, wanted);
            if ranges.ends.contains(&self.whole) || any.ends.len() + ranges.ends.len() > MOST_RANGES
            {
                return self.unsolved();
            }
            any.ends.extend(ranges.ends);
            any.is_exact &= ranges.is_exact;
        }
        any
    }

    /// Every value if a condition on the earlier variables is as `wanted`, and otherwise none.
    fn only_if(&mut self, condition: ExprId, wanted: bool) -> Ranges {
        let [low, high] = self.whole;
        let graph = &mut *self.partial.graph;
        let condition = if wanted {
            condition
        } else {
            graph.not(condition)
        };
        Ranges {
            ends: vec![[
                graph.choose(condition, low, high),
                graph.choose(condition, high, low),
            ]],
            is_exact: true,
        }
    }

    /// A comparison of `abs(n)`, put as one case for each sign of `n`.
    fn by_sign(&mut self, comparison: Comparison, sides: [ExprId; 2]) -> Option<ExprId> {
        let (side, inner) = (0..2).find_map(|side| match self.partial.graph[sides[side]] {
            Node::Unary(UnaryOp::Abs, inner) => {
                (!self.partial.had_value(inner)).then_some((side, inner))
            }
            _ => None,
        })?;
        let graph = &mut *self.partial.graph;
        let cases = [
            graph.sum([(1, inner)]).ok()?,
            graph.sum([(-1, inner)]).ok()?,
        ]
        .map(|size| {
            let mut sides = sides;
            sides[side] = size;
            let case = [
                graph.compare(Comparison::AtMost, ExprId::FALSE, size),
                graph.compare(comparison, sides[0], sides[1]),
            ];
            graph.and(case)
        });
        Some(graph.or(cases))
    }

    fn compare(
        &mut self,
        comparison: Comparison,
        left: ExprId,
        right: ExprId,
        wanted: bool,
    ) -> Ranges {
        let var = self.var;
        let keeps = |partial: &mut Partial, expr| expr == var || partial.had_value(expr);
        let inequalities = self
            .partial
            .inequalities(comparison, left, right, wanted, keeps);
        inequalities
            .into_iter()
            .fold(self.everything(), |all, inequality| {
                let ranges = inequality
                    .and_then(|inequality| self.isolate(inequality))
                    .unwrap_or_else(|| self.unsolved());
                self.intersect(&all, &ranges)
            })
    }

    /// Moves all but the variable to the other side, unless that could overflow.
    fn isolate(&mut self, inequality: Inequality) -> Option<Ranges> {
        let is_exact = inequality.is_exact;
        let Some(&(factor, _)) = inequality.terms.iter().find(|&&(_, term)| term == self.var)
        else {
            let condition = self.partial.holds(&inequality)?;
            return Some(Ranges {
                is_exact,
                ..self.only_if(condition, true)
            });
        };
        let mut slack = vec![(inequality.limit, ExprId::TRUE)];
        for &(factor, term) in inequality
            .terms
            .iter()
            .filter(|&&(_, term)| term != self.var)
        {
            slack.push((factor.checked_neg()?, term));
        }
        let graph = &mut *self.partial.graph;
        let (slack, divisor) = (graph.sum(slack).ok()?, graph.number(factor.checked_abs()?));
        let most = if divisor == ExprId::TRUE {
            slack
        } else {
            graph.binary(BinaryOp::Divide, slack, divisor).ok()?
        };
        let ends = if factor > 0 {
            [self.whole[0], most]
        } else {
            [graph.sum([(-1, most)]).ok()?, self.whole[1]]
        };
        Some(Ranges {
            ends: vec![ends],
            is_exact,
        })
    }
}
