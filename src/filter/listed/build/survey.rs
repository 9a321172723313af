//! Estimating what it would take to list the worlds, by following a plan with only a sample of them.

use super::frontier::{Extension, Frontier, Run};
use super::plan::Plan;
use crate::control::Stop;
use crate::filter::listed::resources::Resources;
use crate::model::Bounds;

/// Candidates tried at each level.
const SAMPLE: u128 = 1024;
/// Values copied, after which the survey gives up.
const PATIENCE: usize = 100_000_000;
/// A number of partial worlds that is taken to mean too many whole ones, without going on.
const HOPELESS: f64 = 1e100;

#[derive(Clone, Copy, Debug)]
pub struct Survey {
    /// The number of worlds; often 0 if they are rare among the candidates.
    pub worlds: f64,
    /// The number of candidates tried in finding them.
    pub effort: f64,
}

impl Survey {
    pub fn new(resources: &Resources, plan: &Plan) -> Result<Self, Stop> {
        let (constrained, free) = plan.levels.split_at(plan.constrained);
        let mut random = fastrand::Rng::with_seed(0);
        let mut frontier = Frontier::start(plan);
        // Each world of the frontier stands for `weight` of them.
        let (mut weight, mut effort, mut copied) = (1.0, 0.0, 0);
        for level in constrained {
            copied += frontier.len * frontier.columns.len();
            if weight > HOPELESS || copied > PATIENCE {
                return Ok(Self {
                    worlds: weight * frontier.len as f64,
                    effort: f64::INFINITY,
                });
            }
            let rows = 0..frontier.len;
            let mut extension = Extension::new(resources, &plan.graph, level, frontier)?;
            let mut runs = extension.runs(rows)?;
            let candidates: u128 = runs.iter().map(|run| run.values.size()).sum();
            effort += weight * candidates as f64;
            if candidates > SAMPLE {
                runs = sample(&runs, candidates, &mut random);
                weight *= candidates as f64 / SAMPLE as f64;
            }
            runs.into_iter()
                .try_for_each(|run| extension.offer(run, usize::MAX))?;
            frontier = extension.finish()?;
            if frontier.len == 0 {
                break;
            }
        }
        if frontier.len == 0 {
            return Ok(Self {
                worlds: 0.0,
                effort,
            });
        }
        let sizes = free
            .iter()
            .map(|level| resources.model.vars[level.var].bounds.size() as f64);
        Ok(Self {
            worlds: weight * frontier.len as f64 * sizes.product::<f64>(),
            effort,
        })
    }
}

/// One candidate at random from each of [`SAMPLE`] equal stretches, so that none is likelier than another.
fn sample(runs: &[Run], candidates: u128, random: &mut fastrand::Rng) -> Vec<Run> {
    let (mut run, mut skipped) = (0, 0);
    let pick = |stretch: u128| {
        let position = (stretch * candidates + random.u128(0..candidates)) / SAMPLE;
        while position >= skipped + runs[run].values.size() {
            skipped += runs[run].values.size();
            run += 1;
        }
        Run {
            values: Bounds::exactly(
                runs[run]
                    .values
                    .low
                    .wrapping_add((position - skipped) as i64),
            ),
            ..runs[run]
        }
    };
    (0..SAMPLE).map(pick).collect()
}
