//! Solving a fact for the newest variable: `x < y and x + y <= n` gives `y in x + 1..n - x`.
//!
//! The ends of a range are not numbers but expressions in the earlier variables, which are then
//! evaluated in all the partial worlds at once.

use rustc_hash::FxHashMap;

use super::relax::{AllowedTerms, LinearInequality, Relaxer};
use crate::model::{BinaryOp, Comparison, ExprId, Graph, Literal, Node, UnaryOp, Var};

/// The most ranges that are kept apart.
const MOST_RANGES: usize = 64;

/// The values outside which a fact is false. The ranges may overlap, be empty, or run past the
/// variable's bounds.
#[derive(Clone)]
pub struct SolvedRanges {
    /// The first and last value of each range.
    pub ends: Vec<[ExprId; 2]>,
    /// The fact is true throughout the ranges, so it need not be tested.
    pub is_exact: bool,
}

impl SolvedRanges {
    fn exactly(ends: [ExprId; 2]) -> Self {
        Self {
            ends: vec![ends],
            is_exact: true,
        }
    }

    fn inexact(self) -> Self {
        Self {
            is_exact: false,
            ..self
        }
    }
}

pub struct RangeSolver<'a, 'g> {
    pub relaxer: &'a mut Relaxer<'g>,
    var: ExprId,
    /// The variable's bounds.
    lowest: ExprId,
    highest: ExprId,
    solved: FxHashMap<Literal, SolvedRanges>,
}

impl<'a, 'g> RangeSolver<'a, 'g> {
    pub fn new(relaxer: &'a mut Relaxer<'g>, var: &Var) -> Self {
        Self {
            var: var.expr,
            lowest: relaxer.graph.number(var.bounds.low),
            highest: relaxer.graph.number(var.bounds.high),
            relaxer,
            solved: FxHashMap::default(),
        }
    }

    pub fn everything(&self) -> SolvedRanges {
        SolvedRanges::exactly([self.lowest, self.highest])
    }

    fn unsolved(&self) -> SolvedRanges {
        self.everything().inexact()
    }

    /// The values for which `expr` can turn out as `wanted`.
    pub fn solve(&mut self, expr: ExprId, wanted: bool) -> SolvedRanges {
        if let Some(known) = self.solved.get(&(expr, wanted)) {
            return known.clone();
        }
        if !self.relaxer.affords(expr) {
            return self.unsolved();
        }

        let ranges = match (self.relaxer.graph[expr].clone(), wanted) {
            _ if self.relaxer.had_value(expr) => self.only_if(expr, wanted),
            (Node::Not(inner), _) => self.solve(inner, !wanted),
            (Node::Placed { meaning, .. }, _) => self.solve(meaning, wanted),
            (Node::And(items), true) | (Node::Or(items), false) => self.solve_all(&items, wanted),
            (Node::And(items), false) | (Node::Or(items), true) => self.solve_any(&items, wanted),
            (Node::Compare(comparison, left, right), _) => {
                self.solve_comparison(comparison, [left, right], wanted)
            }
            _ => self.unsolved(),
        };
        self.solved.insert((expr, wanted), ranges.clone());
        ranges
    }

    /// The values in both; or those in `first`, if there would be too many ranges.
    pub fn intersect(&mut self, first: &SolvedRanges, second: &SolvedRanges) -> SolvedRanges {
        if first.ends.len() * second.ends.len() > MOST_RANGES {
            return first.clone().inexact();
        }

        let graph = &mut *self.relaxer.graph;
        let mut ends = Vec::new();
        for &[first_low, first_high] in &first.ends {
            for &[second_low, second_high] in &second.ends {
                let low = tighter(graph, BinaryOp::Max, [first_low, second_low], self.lowest);
                let high = tighter(
                    graph,
                    BinaryOp::Min,
                    [first_high, second_high],
                    self.highest,
                );
                ends.push([low, high]);
            }
        }
        let is_exact = first.is_exact && second.is_exact;
        SolvedRanges { ends, is_exact }
    }

    fn solve_all(&mut self, items: &[ExprId], wanted: bool) -> SolvedRanges {
        if items.len() > MOST_RANGES {
            return self.unsolved();
        }
        let mut all = self.everything();
        for &item in items {
            let ranges = self.solve(item, wanted);
            all = self.intersect(&all, &ranges);
        }
        all
    }

    fn solve_any(&mut self, items: &[ExprId], wanted: bool) -> SolvedRanges {
        let mut any = SolvedRanges {
            ends: Vec::new(),
            is_exact: true,
        };
        for &item in items {
            let ranges = self.solve(item, wanted);
            let has_everything = ranges.ends.contains(&[self.lowest, self.highest]);
            if has_everything || any.ends.len() + ranges.ends.len() > MOST_RANGES {
                return self.unsolved();
            }
            any.ends.extend(ranges.ends);
            any.is_exact &= ranges.is_exact;
        }
        any
    }

    /// Every value if a condition on the earlier variables is as `wanted`, and otherwise none.
    fn only_if(&mut self, condition: ExprId, wanted: bool) -> SolvedRanges {
        let graph = &mut *self.relaxer.graph;
        let is_met = graph.iff(Graph::truth(wanted), condition);
        let low = graph.choose(is_met, self.lowest, self.highest);
        let high = graph.choose(is_met, self.highest, self.lowest);
        SolvedRanges::exactly([low, high])
    }

    fn solve_comparison(
        &mut self,
        comparison: Comparison,
        sides: [ExprId; 2],
        wanted: bool,
    ) -> SolvedRanges {
        if let Some(cases) = self.split_by_sign(comparison, sides) {
            return self.solve(cases, wanted);
        }

        let allowed = AllowedTerms::EarlierOr(self.var);
        let relaxer = &mut self.relaxer;
        let inequalities = relaxer.inequalities(comparison, sides, wanted, allowed);

        let mut all = self.everything();
        for inequality in inequalities {
            let solved = inequality.and_then(|it| self.solve_inequality(&it));
            let ranges = solved.unwrap_or_else(|| self.unsolved());
            all = self.intersect(&all, &ranges);
        }
        all
    }

    /// A comparison of `abs(n)`, put as one case for each sign of `n`.
    fn split_by_sign(&mut self, comparison: Comparison, mut sides: [ExprId; 2]) -> Option<ExprId> {
        let (side, inner) = match self.inside_abs(sides[0]) {
            Some(inner) => (0, inner),
            None => (1, self.inside_abs(sides[1])?),
        };

        let graph = &mut *self.relaxer.graph;
        let negated = graph.sum([(-1, inner)]).ok()?;
        let cases = [inner, negated].map(|magnitude| {
            sides[side] = magnitude;
            let has_this_sign = graph.compare(Comparison::AtMost, ExprId::ZERO, magnitude);
            let holds = graph.compare(comparison, sides[0], sides[1]);
            graph.and([has_this_sign, holds])
        });
        Some(graph.or(cases))
    }

    /// The `n` of `abs(n)`, unless the earlier variables decide it.
    fn inside_abs(&mut self, expr: ExprId) -> Option<ExprId> {
        let Node::Unary(UnaryOp::Abs, inner) = self.relaxer.graph[expr] else {
            return None;
        };
        (!self.relaxer.had_value(inner)).then_some(inner)
    }

    /// There is no solution if working it out could overflow.
    fn solve_inequality(&mut self, inequality: &LinearInequality) -> Option<SolvedRanges> {
        let own_term = inequality.terms.iter().find(|(_, term)| *term == self.var);
        let mut ranges = match own_term {
            Some(&(factor, _)) => self.isolate(factor, inequality)?,
            None => {
                let condition = self.relaxer.condition(inequality)?;
                self.only_if(condition, true)
            }
        };
        ranges.is_exact = inequality.is_exact;
        Some(ranges)
    }

    /// Moves all but the variable to the other side, and divides by its `factor`.
    fn isolate(&mut self, factor: i64, inequality: &LinearInequality) -> Option<SolvedRanges> {
        let graph = &mut *self.relaxer.graph;
        let mut other_side = vec![(inequality.limit, ExprId::ONE)];
        for &(factor, term) in &inequality.terms {
            if term != self.var {
                other_side.push((factor.checked_neg()?, term));
            }
        }

        let mut most = graph.sum(other_side).ok()?;
        let divisor = graph.number(factor.checked_abs()?);
        if divisor != ExprId::ONE {
            most = graph.binary(BinaryOp::Divide, most, divisor).ok()?;
        }

        let ends = if factor > 0 {
            [self.lowest, most]
        } else {
            [graph.sum([(-1, most)]).ok()?, self.highest]
        };
        Some(SolvedRanges::exactly(ends))
    }
}

/// The `Min` or `Max` of two ends. One that is only the variable's own `bound` is left out.
fn tighter(graph: &mut Graph, op: BinaryOp, [first, second]: [ExprId; 2], bound: ExprId) -> ExprId {
    if first == bound {
        return second;
    }
    if second == bound {
        return first;
    }
    let end = graph.binary(op, first, second);
    end.expect("the result is one of the two")
}
