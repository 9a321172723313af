//! Comparisons between sums whose every term has just two values, as those of a `count` have. They
//! become cardinality constraints over literals, and need no variable for any term.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Encoder;
use super::linear::SumParts;
use crate::control::Stop;
use crate::model::{Comparison, ExprId, Graph, Node};
use crate::search::engine::{IntVar, Lit, WeightedLit};
use crate::search::propagators::SubsetSum;

/// The most that the terms may weigh, which leaves room to add to it.
const MAX_WEIGHT: i128 = 1 << 60;
/// With fewer different weights than this, bounds are a good enough guide to an exact total.
const MIN_SUBSET_WEIGHTS: usize = 12;

/// One side of a comparison less the other: `least`, and the weight of each term that is raised.
pub struct WeightedCount {
    terms: Vec<TwoValuedTerm>,
    least: i64,
}

#[derive(Clone, Copy)]
struct TwoValuedTerm {
    /// It has two neighbouring values.
    expr: ExprId,
    /// Whether it is the greater of those that raises the sum.
    is_rising: bool,
    weight: i64,
}

impl WeightedCount {
    /// The difference between two sides, whose parts these are, if it is such a count.
    pub fn of(graph: &Graph, [left, right]: [ExprId; 2], parts: &SumParts) -> Option<Self> {
        let mut terms = Vec::new();
        let mut total = 0;
        for &(factor, expr) in parts.terms.iter().filter(|(factor, _)| *factor != 0) {
            let (gain, expr) = two_values(graph, expr)?;
            let gain = factor.checked_mul(gain)?;
            total += gain.abs();
            terms.push(TwoValuedTerm {
                expr,
                is_rising: gain > 0,
                weight: gain.abs().try_into().ok()?,
            });
        }
        // The bounds of a sum are those of its terms, added up.
        let least = i128::from(graph.bounds(left).low) - i128::from(graph.bounds(right).high);
        let fits = total + least.abs() <= MAX_WEIGHT;
        fits.then_some(Self {
            terms,
            least: least as i64,
        })
    }
}

/// An expression with two neighbouring values that decides this one, and how much this one gains by
/// the greater.
fn two_values(graph: &Graph, expr: ExprId) -> Option<(i128, ExprId)> {
    if graph.bounds(expr).size() == 2 {
        return Some((1, expr));
    }
    let Node::If {
        condition,
        then,
        otherwise,
    } = graph[expr]
    else {
        return None;
    };
    let gain = i128::from(graph.constant(then)?) - i128::from(graph.constant(otherwise)?);
    Some((gain, condition))
}

impl Encoder<'_, '_> {
    /// Where the guard holds, the count's comparison with zero has this truth value.
    pub(super) fn enforce_count(
        &mut self,
        guard: Lit,
        count: &WeightedCount,
        comparison: Comparison,
        holds: bool,
    ) -> Result<(), Stop> {
        match (comparison, holds) {
            (Comparison::AtMost, true) => self.count_at_most(guard, count, 0),
            (Comparison::AtMost, false) => self.count_at_least(guard, count, 1),
            (Comparison::Less, true) => self.count_at_most(guard, count, -1),
            (Comparison::Less, false) => self.count_at_least(guard, count, 0),
            (Comparison::Equal, true) => {
                self.count_at_most(guard, count, 0)?;
                self.count_at_least(guard, count, 0)?;
                self.check_subset_sums(guard, count)
            }
            (Comparison::Equal, false) => {
                let is_below = self.engine.add_flag();
                let is_above = self.engine.add_flag();
                self.count_at_most(is_below, count, -1)?;
                self.count_at_least(is_above, count, 1)?;
                self.engine.add_clause([!guard, is_below, is_above]);
                Ok(())
            }
        }
    }

    /// Where the guard holds the count is zero, which may be hard to find if its weights vary.
    fn check_subset_sums(&mut self, guard: Lit, count: &WeightedCount) -> Result<(), Stop> {
        let weights: FxHashSet<i64> = count.terms.iter().map(|term| term.weight).collect();
        if weights.len() < MIN_SUBSET_WEIGHTS {
            return Ok(());
        }
        // Both bounds have been encoded, so each literal now holds just where its term is raised.
        let mut terms = self.weighted_lits(count, true)?;
        terms.sort_by_key(|term| Reverse(term.weight));
        let vars: Vec<IntVar> = terms.iter().map(|term| term.lit.var()).collect();
        let propagator = SubsetSum::new(guard, terms, -count.least);
        self.engine.spend(propagator.size())?;
        self.engine.add_propagator(propagator);
        self.engine.prefer_in_order(&vars);
        Ok(())
    }

    fn count_at_most(&mut self, guard: Lit, count: &WeightedCount, most: i64) -> Result<(), Stop> {
        let raised = self.weighted_lits(count, true)?;
        self.engine
            .add_cardinality(guard, raised, most - count.least);
        Ok(())
    }

    fn count_at_least(
        &mut self,
        guard: Lit,
        count: &WeightedCount,
        least: i64,
    ) -> Result<(), Stop> {
        let lowered = self.weighted_lits(count, false)?;
        let greatest = count.least + lowered.iter().map(|it| it.weight).sum::<i64>();
        self.engine
            .add_cardinality(guard, lowered, greatest - least);
        Ok(())
    }

    /// For each term, a literal that must hold where it is raised, or else where it is not.
    fn weighted_lits(
        &mut self,
        count: &WeightedCount,
        is_raised: bool,
    ) -> Result<Vec<WeightedLit>, Stop> {
        self.engine.spend(count.terms.len())?;
        let mut lits = Vec::with_capacity(count.terms.len() + 1);
        for term in &count.terms {
            let is_high = term.is_rising == is_raised;
            let lit = if self.is_logical(term.expr) {
                !self.half_reify(term.expr, !is_high)?
            } else {
                let high = self.graph.bounds(term.expr).high;
                self.number(term.expr)?.at_least(high).signed(is_high)
            };
            let weight = term.weight;
            lits.push(WeightedLit { lit, weight });
        }
        Ok(lits)
    }
}
