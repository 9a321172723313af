//! Estimating what it would take to list the worlds, by following a plan with only a sample of
//! them.
//!
//! This is Knuth's way to estimate the size of a search tree ("Estimating the efficiency of
//! backtrack programs", 1975), with many paths at once.

use fastrand::Rng;

use super::extension::{CandidateRange, Extension, PartialWorlds};
use super::plan::{EnumerationPlan, LevelPlan};
use crate::control::Stop;
use crate::filter::listed::resources::Resources;
use crate::model::Bounds;

/// Candidates tried at each level.
const SAMPLE: u128 = 1024;
/// The work of copying one value of a partial world to the next level.
const STEPS_PER_COPY: f64 = 8.0;
/// Values copied, after which the estimate gives up.
const PATIENCE: usize = 100_000_000;
/// A number of partial worlds that is taken to mean too many whole ones, without going on.
const HOPELESS: f64 = 1e100;

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The number of worlds; often 0 if they are rare among the candidates.
    pub worlds: f64,
    /// The number of candidates tried in finding them.
    pub candidates: f64,
    /// The work of trying them, in operations on one value.
    pub steps: f64,
    /// The most values that the partial worlds of one level hold.
    pub peak_values: f64,
}

impl Estimate {
    pub fn new(resources: &Resources, plan: &EnumerationPlan) -> Result<Self, Stop> {
        let (constrained, free) = plan.levels.split_at(plan.constrained);
        let mut sampler = LevelSampler {
            resources,
            plan,
            rng: Rng::with_seed(0),
            weight: 1.0,
            candidates: 0.0,
            steps: 0.0,
            peak_values: 0.0,
        };

        let mut sample = PartialWorlds::start(plan);
        let mut copied = 0;
        for level in constrained {
            copied += sample.len * sample.columns.len();
            if sampler.weight > HOPELESS || copied > PATIENCE {
                let worlds = sampler.weight * sample.len as f64;
                return Ok(Self {
                    worlds,
                    candidates: f64::INFINITY,
                    steps: f64::INFINITY,
                    peak_values: f64::INFINITY,
                });
            }
            sample = sampler.extend(sample, level)?;
            if sample.len == 0 {
                break;
            }
        }

        let size_of = |level: &LevelPlan| resources.model.vars[level.var].bounds.size() as f64;
        let worlds = match sample.len {
            0 => 0.0,
            len => sampler.weight * len as f64 * free.iter().map(size_of).product::<f64>(),
        };
        Ok(Self {
            worlds,
            candidates: sampler.candidates,
            steps: sampler.steps,
            peak_values: sampler.peak_values,
        })
    }
}

struct LevelSampler<'a> {
    resources: &'a Resources<'a>,
    plan: &'a EnumerationPlan<'a>,
    rng: Rng,
    /// Each partial world of the sample stands for so many.
    weight: f64,
    /// The candidates that would have been tried so far.
    candidates: f64,
    steps: f64,
    peak_values: f64,
}

impl LevelSampler<'_> {
    fn extend(&mut self, sample: PartialWorlds, level: &LevelPlan) -> Result<PartialWorlds, Stop> {
        let rows = 0..sample.len;
        let worlds = self.weight * sample.len as f64;
        let mut extension = Extension::new(self.resources, &self.plan.graph, level, sample)?;
        let mut ranges = extension.candidates(rows)?;

        let total: u128 = ranges.iter().map(|range| range.values.size()).sum();
        self.candidates += self.weight * total as f64;
        self.steps += extension.steps(worlds, self.weight * total as f64);
        if total > SAMPLE {
            ranges = self.stratified_sample(&ranges, total);
            self.weight *= total as f64 / SAMPLE as f64;
        }

        for range in ranges {
            extension.try_all(range, usize::MAX)?;
        }
        let extended = extension.finish()?;
        let values = self.weight * (extended.len * extended.columns.len()) as f64;
        self.steps += STEPS_PER_COPY * values;
        self.peak_values = self.peak_values.max(values);
        Ok(extended)
    }

    /// One of the `total` candidates at random from each of [`SAMPLE`] equal strata.
    fn stratified_sample(&mut self, ranges: &[CandidateRange], total: u128) -> Vec<CandidateRange> {
        let mut picked = Vec::new();
        let mut current = 0;
        let mut skipped = 0;
        for stratum in 0..SAMPLE {
            let position = (stratum * total + self.rng.u128(0..total)) / SAMPLE;
            while position >= skipped + ranges[current].values.size() {
                skipped += ranges[current].values.size();
                current += 1;
            }

            let CandidateRange { row, values } = ranges[current];
            let value = values.low.wrapping_add((position - skipped) as i64);
            picked.push(CandidateRange {
                row,
                values: Bounds::exactly(value),
            });
        }
        picked
    }
}
