//! Tuning the weights of some inequalities by the subgradient method, with Polyak's step.
//!
//! The *slack* of their weighted sum is its limit, less the least that its terms can be. The less
//! slack, the more that sum rules out, and with less than none there is no solution.

use std::ops::Range;

use super::LinearRow;

/// The weights last from one run to the next, so a few steps in each are enough.
const STEPS: usize = 12;
/// Each step aims for a slack this far below 0.
const OVERSHOOT: f64 = 0.25;
/// What is left of the length of the steps after one that does no good.
const DAMPING: f64 = 0.7;

/// What is left of the rows in the present state, with each open variable scaled to run from 0 to 1.
#[derive(Default)]
pub struct ResidualProgram {
    rows: Vec<ResidualRow>,
    /// Those of all the rows, each a factor and a column.
    terms: Vec<(f64, usize)>,
    /// For each column, its least value and how far it can rise above that.
    ranges: Vec<(f64, f64)>,
    /// For each column, its factor in the weighted sum: its *reduced cost*.
    costs: Vec<f64>,
}

struct ResidualRow {
    /// Among all the rows.
    index: usize,
    terms: Range<usize>,
    limit: f64,
    /// The sum of the squares of its factors.
    size: f64,
    /// The weight that is being tried.
    weight: f64,
    /// By how much it is broken where the weighted sum is least.
    violation: f64,
}

impl ResidualProgram {
    /// Keeps the first row, and those others that can still be broken.
    pub fn load(&mut self, rows: &[LinearRow], ranges: impl Iterator<Item = (u64, u64)>) {
        self.ranges.clear();
        (self.ranges).extend(ranges.map(|(low, high)| (low as f64, (high - low) as f64)));
        self.costs.resize(self.ranges.len(), 0.0);
        self.rows.clear();
        self.terms.clear();

        for (index, row) in rows.iter().enumerate() {
            let start = self.terms.len();
            let mut limit = row.limit as f64;
            for &(factor, column) in &row.terms {
                let (low, width) = self.ranges[column];
                limit -= factor as f64 * low;
                if width > 0.0 {
                    self.terms.push((factor as f64 * width, column));
                }
            }
            let factors = || self.terms[start..].iter().map(|&(factor, _)| factor);
            let greatest: f64 = factors().map(|factor| factor.max(0.0)).sum();
            if index > 0 && greatest <= limit {
                self.terms.truncate(start);
                continue;
            }
            self.rows.push(ResidualRow {
                index,
                terms: start..self.terms.len(),
                limit,
                size: factors()
                    .map(|factor| factor * factor)
                    .sum::<f64>()
                    .max(1.0),
                weight: 0.0,
                violation: 0.0,
            });
        }
    }

    /// The indexes of the rows that were kept.
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.index)
    }

    /// Improves the weights of all the rows but the first, and tells whether their sum then rules
    /// out a value of any column but the first.
    pub fn tune(&mut self, weights: &mut [f64]) -> bool {
        for row in &mut self.rows {
            row.weight = weights[row.index];
        }
        let mut least_slack = f64::INFINITY;
        let mut is_useful = false;
        let mut length = 1.0;
        for _ in 0..STEPS {
            let slack = self.add_up();
            if slack < least_slack {
                least_slack = slack;
                is_useful = self.costs[1..].iter().any(|cost| cost.abs() > slack);
                for row in &self.rows {
                    weights[row.index] = row.weight;
                }
            } else {
                length *= DAMPING;
            }
            if slack < 0.0 || !self.step(length * (slack + OVERSHOOT)) {
                break;
            }
        }
        is_useful
    }

    /// Works out the weighted sum, and gives its slack.
    fn add_up(&mut self) -> f64 {
        self.costs.fill(0.0);
        let mut limit = 0.0;
        for row in self.rows.iter().filter(|row| row.weight > 0.0) {
            limit += row.weight * row.limit;
            for &(factor, column) in &self.terms[row.terms.clone()] {
                self.costs[column] += row.weight * factor;
            }
        }
        limit - self.costs.iter().map(|cost| cost.min(0.0)).sum::<f64>()
    }

    /// Moves weight to the rows that are broken, so as to take so much off the slack if that went
    /// on falling at the same rate. It tells whether there was any to move.
    fn step(&mut self, gain: f64) -> bool {
        let mut rate = 0.0;
        for row in &mut self.rows[1..] {
            let terms = self.terms[row.terms.clone()].iter();
            let raised = terms.map(|&(factor, it)| if self.costs[it] < 0.0 { factor } else { 0.0 });
            row.violation = raised.sum::<f64>() - row.limit;
            if row.weight > 0.0 || row.violation > 0.0 {
                rate += row.violation * row.violation / row.size;
            }
        }
        if rate == 0.0 {
            return false;
        }
        for row in &mut self.rows[1..] {
            row.weight = (row.weight + gain / rate * row.violation / row.size).max(0.0);
        }
        true
    }
}
