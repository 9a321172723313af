//! Comparing a sum of variables and truth values, or finding its remainder, without working out the sum.
//!
//! That takes one node for each running total that still matters. The bits of the sum itself take many times more.

use std::iter;
use std::ops::RangeInclusive;

use super::diagrams::{Bdd, Diagrams};
use super::state::{Focus, Symbolic};
use super::word::Word;
use crate::control::Stop;
use crate::model::{Bounds, Comparison, ExprId, Node};

/// The most running totals that are followed.
const TOTALS: usize = 1 << 21;
/// The largest divisor whose remainders are followed.
const REMAINDERS: i64 = 64;

/// A constant, plus the weight of each bit that is true.
#[derive(Default)]
struct Linear {
    constant: i128,
    bits: Vec<(i128, Bdd)>,
}

impl Symbolic<'_> {
    /// Where the comparison holds, unless it is better worked out on words.
    pub fn compare_sums(
        &mut self,
        comparison: Comparison,
        sides: [ExprId; 2],
        focus: &Focus,
    ) -> Result<Option<Bdd>, Stop> {
        let wanted = match comparison {
            Comparison::Equal => 0..=0,
            Comparison::Less => i128::MIN..=-1,
            Comparison::AtMost => i128::MIN..=0,
        };
        let difference = self.linear(&[(1, sides[0]), (-1, sides[1])], focus)?;
        difference.map_or(Ok(None), |difference| {
            difference.within(wanted, &self.diagrams)
        })
    }

    /// The pairs in which a sum is the same in the world and its twin, unless that is better worked out on words.
    pub fn agreement_on_sum(&mut self, sum: ExprId) -> Result<Option<Bdd>, Stop> {
        let Some(Linear { mut bits, .. }) = self.linear(&[(1, sum)], &None)? else {
            return Ok(None);
        };
        for (weight, bit) in bits.clone() {
            bits.push((-weight, self.diagrams.rename(&bit, &self.to_twins)?));
        }
        Linear { constant: 0, bits }.within(0..=0, &self.diagrams)
    }

    /// `sum mod divisor`, unless that is better worked out on words.
    pub fn remainder_of_sum(
        &mut self,
        [sum, divisor]: [ExprId; 2],
        focus: &Focus,
    ) -> Result<Option<Word>, Stop> {
        let Some(divisor @ 1..=REMAINDERS) = self.model.graph.constant(divisor) else {
            return Ok(None);
        };
        self.linear(&[(1, sum)], focus)?
            .map(|sum| sum.remainder(divisor, &self.diagrams))
            .transpose()
    }

    /// The total of `factor * expr`, if one is a sum and all are made of variables and truth values.
    fn linear(&mut self, parts: &[(i128, ExprId)], focus: &Focus) -> Result<Option<Linear>, Stop> {
        let graph = &self.model.graph;
        if !parts
            .iter()
            .any(|&(_, part)| matches!(graph[part], Node::Sum { .. }))
        {
            return Ok(None);
        }
        let (mut linear, mut terms) = (Linear::default(), Vec::new());
        for &(sign, part) in parts {
            let least = |expr| graph.bounds(expr).low;
            match &graph[part] {
                sum @ Node::Sum { terms: own, .. } => {
                    linear.constant += sign * i128::from(sum.evaluate(least));
                    terms.extend(
                        own.iter()
                            .map(|&(factor, term)| (sign * i128::from(factor), term)),
                    );
                }
                _ => {
                    linear.constant += sign * i128::from(least(part));
                    terms.push((sign, part));
                }
            }
        }
        for (factor, term) in terms {
            match graph[term] {
                Node::Const(_) => {}
                Node::Var(var) => {
                    for (place, &level) in self.levels.bits[var].iter().enumerate() {
                        linear
                            .bits
                            .push((factor << place, self.diagrams.level(level)?));
                    }
                }
                _ if graph.bounds(term) == Bounds::TRUTH => {
                    linear.bits.push((factor, self.truth(term, focus)?))
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(linear))
    }
}

impl Linear {
    fn remainder(mut self, divisor: i64, diagrams: &Diagrams) -> Result<Word, Stop> {
        self.bits.sort_by_cached_key(|(_, bit)| bit.top());
        let reduce = |total: i128| total.rem_euclid(divisor.into()) as usize;
        // The result for each remainder that the bits above may have left.
        let mut below: Vec<Word> = (0..divisor)
            .map(|remainder| diagrams.number(remainder))
            .collect();
        for (weight, bit) in self.bits.iter().rev() {
            let branch = |(so_far, without)| {
                diagrams.choose_word(bit, &below[reduce(so_far + weight)], without)
            };
            below = iter::zip(0.., &below)
                .map(branch)
                .collect::<Result<_, _>>()?;
        }
        Ok(below.swap_remove(reduce(self.constant)))
    }

    /// Where the total is one of those wanted, unless that takes too many running totals.
    fn within(
        mut self,
        wanted: RangeInclusive<i128>,
        diagrams: &Diagrams,
    ) -> Result<Option<Bdd>, Stop> {
        self.bits.sort_by_cached_key(|(_, bit)| bit.top());
        // The least and the most that the bits from each depth on can add.
        let mut reach = vec![(0, 0); self.bits.len() + 1];
        for (depth, &(weight, _)) in self.bits.iter().enumerate().rev() {
            reach[depth] = (
                reach[depth + 1].0 + weight.min(0),
                reach[depth + 1].1 + weight.max(0),
            );
        }
        let verdict = |depth: usize, total: i128| {
            let (least, most) = (total + reach[depth].0, total + reach[depth].1);
            let is_sure = wanted.contains(&least) && wanted.contains(&most);
            (is_sure || most < *wanted.start() || least > *wanted.end()).then_some(is_sure)
        };

        let (mut layers, mut totals, mut followed) = (Vec::new(), vec![self.constant], 0);
        for (depth, (weight, _)) in self.bits.iter().enumerate() {
            totals.retain(|&total| verdict(depth, total).is_none());
            followed += totals.len();
            if followed > TOTALS {
                return Ok(None);
            }
            layers.push(totals.clone());
            totals.extend(layers[depth].iter().map(|total| total + weight));
            totals.sort();
            totals.dedup();
        }

        let outcome = |depth, layer: &[(i128, Bdd)], total| match verdict(depth, total) {
            Some(truth) => diagrams.constant(truth),
            None => layer[layer.partition_point(|(other, _)| *other < total)]
                .1
                .clone(),
        };
        let mut below = Vec::new();
        for (depth, (totals, (weight, bit))) in iter::zip(layers, &self.bits).enumerate().rev() {
            let next = |total| outcome(depth + 1, &below, total);
            let branch = |total| {
                Ok((
                    total,
                    diagrams.choose(bit, &next(total + weight), &next(total))?,
                ))
            };
            below = totals
                .into_iter()
                .map(branch)
                .collect::<Result<_, Stop>>()?;
        }
        Ok(Some(outcome(0, &below, self.constant)))
    }
}
