//! Pseudo-Boolean constraints: comparing a sum of variables and truth values, or finding its
//! remainder, without working out the sum.
//!
//! That takes one node for each running total that still matters. The bits of the sum itself take
//! many times more. Where a function here gives nothing, bit vectors are the better way.

use std::ops::RangeInclusive;

use super::bdd::{Bdd, BddManager};
use super::bit_vector::BitVector;
use super::state::{CareSet, SymbolicModel};
use crate::control::Stop;
use crate::model::{Bounds, Comparison, ExprId, Node};

/// The most running totals that are followed.
const TOTALS: usize = 1 << 21;
/// The largest divisor whose remainders are followed.
const REMAINDERS: i64 = 64;

/// A constant, plus the weight of each bit that is true.
#[derive(Default)]
struct PseudoBooleanSum {
    constant: i128,
    bits: Vec<(i128, Bdd)>,
}

impl SymbolicModel<'_> {
    /// Where the comparison holds.
    pub fn compare_sums(
        &mut self,
        comparison: Comparison,
        [left, right]: [ExprId; 2],
        care: &CareSet,
    ) -> Result<Option<Bdd>, Stop> {
        let Some(difference) = self.pseudo_boolean(&[(1, left), (-1, right)], care)? else {
            return Ok(None);
        };
        let wanted = match comparison {
            Comparison::Equal => 0..=0,
            Comparison::Less => i128::MIN..=-1,
            Comparison::AtMost => i128::MIN..=0,
        };
        difference.within(wanted, &self.bdds)
    }

    /// The pairs of worlds that give a sum the same value.
    pub fn agreement_on_sum(&mut self, sum: ExprId) -> Result<Option<Bdd>, Stop> {
        let Some(sum) = self.pseudo_boolean(&[(1, sum)], &CareSet::All)? else {
            return Ok(None);
        };
        let mut bits = sum.bits.clone();
        for (weight, bit) in sum.bits {
            bits.push((-weight, self.prime(&bit)?));
        }
        let difference = PseudoBooleanSum { constant: 0, bits };
        difference.within(0..=0, &self.bdds)
    }

    /// `sum mod divisor`.
    pub fn remainder_of_sum(
        &mut self,
        [sum, divisor]: [ExprId; 2],
        care: &CareSet,
    ) -> Result<Option<BitVector>, Stop> {
        let Some(divisor @ 1..=REMAINDERS) = self.model.graph.constant(divisor) else {
            return Ok(None);
        };
        let Some(sum) = self.pseudo_boolean(&[(1, sum)], care)? else {
            return Ok(None);
        };
        sum.remainder(divisor, &self.bdds).map(Some)
    }

    /// The total of `sign * expr`, if one is a sum and all are made of variables and truth values.
    fn pseudo_boolean(
        &mut self,
        parts: &[(i128, ExprId)],
        care: &CareSet,
    ) -> Result<Option<PseudoBooleanSum>, Stop> {
        let graph = &self.model.graph;
        let is_sum = |&(_, part): &(i128, ExprId)| matches!(graph[part], Node::Sum { .. });
        if !parts.iter().any(is_sum) {
            return Ok(None);
        }

        // With all its bits off, each term has its least value.
        let least = |term| graph.bounds(term).low;
        let mut total = PseudoBooleanSum::default();
        for &(sign, part) in parts {
            let (constant, terms) = match &graph[part] {
                sum @ Node::Sum { terms, .. } => (sum.evaluate(least), &terms[..]),
                _ => (least(part), &[(1, part)][..]),
            };
            total.constant += sign * i128::from(constant);

            for &(factor, term) in terms {
                let Some(bits) = self.bits_above_least(term, care)? else {
                    return Ok(None);
                };
                for (place, bit) in bits.into_iter().enumerate() {
                    total.bits.push(((sign * i128::from(factor)) << place, bit));
                }
            }
        }
        Ok(Some(total))
    }

    /// How far a constant, a variable or a truth value is above its least, lowest bit first.
    fn bits_above_least(&mut self, term: ExprId, care: &CareSet) -> Result<Option<Vec<Bdd>>, Stop> {
        let graph = &self.model.graph;
        Ok(match graph[term] {
            Node::Const(_) => Some(Vec::new()),
            Node::Var(var) => Some(self.bits_of(var)?),
            _ if graph.bounds(term) == Bounds::TRUTH => Some(vec![self.truth(term, care)?]),
            _ => None,
        })
    }
}

impl PseudoBooleanSum {
    fn remainder(mut self, divisor: i64, bdds: &BddManager) -> Result<BitVector, Stop> {
        self.sort_bits();
        let reduce = |total: i128| total.rem_euclid(divisor.into()) as usize;

        // The result for each remainder that the bits above may have left.
        let mut below: Vec<BitVector> = (0..divisor).map(|it| bdds.number(it)).collect();
        for (weight, bit) in self.bits.iter().rev() {
            let mut layer = Vec::new();
            for (so_far, if_off) in (0..).zip(&below) {
                let if_on = &below[reduce(so_far + weight)];
                layer.push(bdds.select(bit, if_on, if_off)?);
            }
            below = layer;
        }
        Ok(below.swap_remove(reduce(self.constant)))
    }

    /// Where the total is one of those wanted, unless that takes too many running totals.
    fn within(
        mut self,
        wanted: RangeInclusive<i128>,
        bdds: &BddManager,
    ) -> Result<Option<Bdd>, Stop> {
        self.sort_bits();
        let target = SumTarget::new(wanted, &self.bits);
        let Some(layers) = self.open_totals(&target) else {
            return Ok(None);
        };

        // A layer has the BDD for each of its open totals, in order.
        let outcome = |depth, layer: &[(i128, Bdd)], total| match target.verdict(depth, total) {
            Some(truth) => bdds.constant(truth),
            None => {
                let index = layer.partition_point(|(other, _)| *other < total);
                layer[index].1.clone()
            }
        };

        let mut below = Vec::new();
        for (depth, totals) in layers.into_iter().enumerate().rev() {
            let (weight, bit) = &self.bits[depth];
            let mut layer = Vec::with_capacity(totals.len());
            for total in totals {
                let if_on = outcome(depth + 1, &below, total + weight);
                let if_off = outcome(depth + 1, &below, total);
                layer.push((total, bdds.ite(bit, &if_on, &if_off)?));
            }
            below = layer;
        }
        Ok(Some(outcome(0, &below, self.constant)))
    }

    /// Before each bit, the running totals that have no verdict yet, in order.
    fn open_totals(&self, target: &SumTarget) -> Option<Vec<Vec<i128>>> {
        let mut layers = Vec::new();
        let mut totals = vec![self.constant];
        let mut followed = 0;
        for (depth, (weight, _)) in self.bits.iter().enumerate() {
            totals.retain(|&total| target.verdict(depth, total).is_none());
            followed += totals.len();
            if followed > TOTALS {
                return None;
            }
            layers.push(totals.clone());

            totals.extend(layers[depth].iter().map(|total| total + weight));
            totals.sort();
            totals.dedup();
        }
        Some(layers)
    }

    /// Puts the bits in the order of the BDDs, from the top down.
    fn sort_bits(&mut self) {
        self.bits.sort_by_cached_key(|(_, bit)| bit.top_var());
    }
}

/// Tells from a running total whether the whole sum will be one of those wanted.
struct SumTarget {
    wanted: RangeInclusive<i128>,
    /// The least and the most that the bits from each depth on can add.
    least: Vec<i128>,
    most: Vec<i128>,
}

impl SumTarget {
    fn new(wanted: RangeInclusive<i128>, bits: &[(i128, Bdd)]) -> Self {
        let mut least = vec![0; bits.len() + 1];
        let mut most = least.clone();
        for (depth, &(weight, _)) in bits.iter().enumerate().rev() {
            least[depth] = least[depth + 1] + weight.min(0);
            most[depth] = most[depth + 1] + weight.max(0);
        }
        Self {
            wanted,
            least,
            most,
        }
    }

    /// There is none while the bits from `depth` on could still make it go either way.
    #[inline]
    fn verdict(&self, depth: usize, total: i128) -> Option<bool> {
        let least = total + self.least[depth];
        let most = total + self.most[depth];
        if self.wanted.contains(&least) && self.wanted.contains(&most) {
            Some(true)
        } else if most < *self.wanted.start() || least > *self.wanted.end() {
            Some(false)
        } else {
            None
        }
    }
}
