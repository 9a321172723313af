//! Listing the worlds that satisfy the facts, one variable at a time.

mod facts;
mod frontier;
mod order;
mod partial;
mod plan;
mod ranges;
mod survey;

use std::ops::ControlFlow;

use self::frontier::{Extension, Frontier};
use self::plan::Plan;
use self::survey::Survey;
use super::column::{Column, each_width, width_for};
use super::resources::{Grain, Resources};
use super::{Listed, refusal};
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model};
use crate::solutions::Solutions;

/// Candidates that are tried without first estimating how many there are.
const NO_SURVEY: f64 = 20_000.0;
/// Candidates that may be tried for each world that may be listed.
const CANDIDATES_PER_WORLD: f64 = 40.0;
/// About how many candidates can be tried in the time that a search takes to start, and then to find each world.
const SEARCH_START: f64 = 200_000.0;
const SEARCH_PER_WORLD: f64 = 300.0;
/// An estimate must be this many times the limit for the puzzle to be refused on its word.
const ESTIMATE_MARGIN: f64 = 2.0;

/// A plan for listing a puzzle's worlds, and an estimate of what that would take.
pub struct Builder<'a> {
    resources: Resources<'a>,
    plan: Plan<'a>,
    /// None for a puzzle too small to need it.
    survey: Option<Survey>,
}

impl<'a> Builder<'a> {
    pub fn new(model: &'a Model, control: &'a Control) -> Result<Self, Stop> {
        Self::with_grain(model, control, Grain::default())
    }

    pub(super) fn with_grain(
        model: &'a Model,
        control: &'a Control,
        grain: Grain,
    ) -> Result<Self, Stop> {
        let resources = Resources::new(model, control, grain);
        let plan = Plan::new(&resources)?;
        let space: f64 = model
            .vars
            .iter()
            .map(|var| var.bounds.size() as f64)
            .product();
        let survey = (space > NO_SURVEY)
            .then(|| Survey::new(&resources, &plan))
            .transpose()?;
        Ok(Self {
            resources,
            plan,
            survey,
        })
    }

    /// Whether there seem to be more than `count` worlds.
    pub fn expects_more_than(&self, count: f64) -> bool {
        self.survey.is_some_and(|survey| survey.worlds > count)
    }

    /// Whether worlds are so rare among the candidates that a search would find them sooner.
    pub fn is_tight(&self) -> bool {
        self.survey
            .is_some_and(|survey| survey.effort > SEARCH_START + SEARCH_PER_WORLD * survey.worlds)
    }

    /// Refuses a puzzle that is plainly too large, before any time is spent on it.
    fn check_estimate(&self) -> Result<(), Stop> {
        let Some(Survey { worlds, .. }) = self.survey else {
            return Ok(());
        };
        let vars = self
            .plan
            .levels
            .iter()
            .map(|level| self.resources.model.vars[level.var].bounds);
        let bytes: usize = vars
            .map(|var| each_width!(width_for(var.high.abs_diff(var.low)), |bytes| bytes))
            .sum();
        let margin = if self.plan.constrained == 0 {
            1.0
        } else {
            ESTIMATE_MARGIN
        };
        if worlds > margin * self.resources.max_worlds() as f64 {
            return Err(refusal::too_many_worlds(&self.resources, Some(worlds)));
        }
        if worlds * bytes as f64 > margin * self.resources.max_bytes() as f64 {
            return Err(refusal::too_much_memory(&self.resources));
        }
        Ok(())
    }

    /// Lists the worlds by following the plan. There are none if that means trying too many candidates.
    pub fn build(&self) -> Result<Option<Listed<'a>>, Stop> {
        self.check_estimate()?;
        let (resources, plan) = (&self.resources, &self.plan);
        let mut allowance = CANDIDATES_PER_WORLD * resources.scale() as f64;
        if self
            .survey
            .is_some_and(|survey| survey.effort > ESTIMATE_MARGIN * allowance)
        {
            return Ok(None);
        }
        let mut frontier = Frontier::start(plan);
        for (level, set) in plan.levels.iter().zip(1..) {
            // From here on no fact is left to remove a partial world.
            let only_grows = set >= plan.constrained;
            let most = if only_grows {
                resources.max_worlds()
            } else {
                resources.scale()
            };
            let len = frontier.len;
            let mut extension = Extension::new(resources, &plan.graph, level, frontier)?;
            for rows in resources.stretches(len, resources.grain.block) {
                for run in extension.runs(rows?)? {
                    allowance -= run.values.size() as f64;
                    if allowance < 0.0 {
                        return Ok(None);
                    }
                    extension.offer(run, most)?;
                }
                if extension.kept() > most {
                    return if only_grows {
                        Err(refusal::too_many_worlds(resources, None))
                    } else {
                        Ok(None)
                    };
                }
            }
            frontier = extension.finish()?;
        }
        self.listed(frontier).map(Some)
    }

    /// Why [`Builder::build`] gave nothing.
    pub fn too_many_candidates(&self) -> Stop {
        refusal::too_many_candidates(&self.resources)
    }

    /// Lists the worlds that another back end finds.
    pub fn collect(&self, found: &mut dyn Solutions) -> Result<Listed<'a>, Stop> {
        self.check_estimate()?;
        let resources = &self.resources;
        let vars: Vec<_> = self
            .plan
            .levels
            .iter()
            .map(|level| &resources.model.vars[level.var])
            .collect();
        let exprs: Vec<ExprId> = vars.iter().map(|var| var.expr).collect();
        let mut columns = vars
            .iter()
            .map(|var| Column::new(resources, 0, var.bounds))
            .collect::<Result<Vec<_>, _>>()?;
        let (mut len, mut outcome) = (0, Ok(()));
        found.for_each_distinct(ExprId::TRUE, &exprs, &mut |world| {
            len += 1;
            outcome = columns
                .iter_mut()
                .zip(world)
                .try_for_each(|(column, &value)| column.extend(resources, [value].into_iter()));
            if outcome.is_ok() && len <= resources.max_worlds() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        outcome?;
        self.listed(Frontier {
            len,
            columns: exprs.into_iter().zip(columns).collect(),
        })
    }

    fn listed(&self, worlds: Frontier) -> Result<Listed<'a>, Stop> {
        if worlds.len > self.resources.max_worlds() {
            return Err(refusal::too_many_worlds(&self.resources, None));
        }
        Listed::new(
            self.resources.clone(),
            worlds.len,
            worlds.columns.into_iter().collect(),
        )
    }
}
