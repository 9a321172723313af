//! Listing the worlds that satisfy the facts, breadth first.
//!
//! A *partial world* sets only the first few variables. Each level extends all the partial worlds
//! by one more variable, and keeps the candidates that could still satisfy the facts.

mod estimate;
mod extension;
mod facts;
mod order;
mod plan;
mod ranges;
mod relax;

use std::ops::ControlFlow;
use std::rc::Rc;
use std::slice;

use self::estimate::Estimate;
use self::extension::{Extension, PartialWorlds};
use self::plan::EnumerationPlan;
use super::column::{PackedColumn, RowRun, bytes_per_value};
use super::resources::{Resources, Thresholds};
use super::{ColumnMap, ListedModel, refusal};
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model, Var};
use crate::solutions::Solutions;

/// Candidates that are tried without first estimating how many there are.
const FEW_CANDIDATES: f64 = 20_000.0;
/// Candidates that may be tried for each world that may be listed.
const CANDIDATES_PER_WORLD: f64 = 40.0;
/// About how many candidates can be tried in the time that a search takes to start.
const SEARCH_START: f64 = 200_000.0;
/// The same, for the time that it then takes to find each world.
const SEARCH_PER_WORLD: f64 = 300.0;
/// An estimate must be this many times the limit for the puzzle to be refused on its word.
const ESTIMATE_MARGIN: f64 = 2.0;
/// Listing that is only an alternative to the search may hold about this much.
const MODEST_BYTES: f64 = 100e6;

/// A plan for listing a puzzle's worlds, and an estimate of what that would take.
pub struct Enumerator<'a> {
    resources: Resources<'a>,
    plan: EnumerationPlan<'a>,
    /// None for a puzzle too small to need it.
    estimate: Option<Estimate>,
}

impl<'a> Enumerator<'a> {
    pub fn new(model: &'a Model, control: &'a Control) -> Result<Self, Stop> {
        Self::with_thresholds(model, control, Thresholds::default())
    }

    pub(super) fn with_thresholds(
        model: &'a Model,
        control: &'a Control,
        thresholds: Thresholds,
    ) -> Result<Self, Stop> {
        let resources = Resources::new(model, control, thresholds);
        let plan = EnumerationPlan::new(&resources)?;

        let sizes = model.vars.iter().map(|var| var.bounds.size() as f64);
        let estimate = if sizes.product::<f64>() > FEW_CANDIDATES {
            Some(Estimate::new(&resources, &plan)?)
        } else {
            None
        };
        Ok(Self {
            resources,
            plan,
            estimate,
        })
    }

    /// Whether there seem to be more than `count` worlds.
    pub fn expects_more_than(&self, count: f64) -> bool {
        self.estimate.is_some_and(|it| it.worlds > count)
    }

    /// Whether worlds are so rare among the candidates that a search would find them sooner.
    pub fn are_worlds_rare(&self) -> bool {
        let Some(Estimate {
            worlds, candidates, ..
        }) = self.estimate
        else {
            return false;
        };
        candidates > SEARCH_START + SEARCH_PER_WORLD * worlds
    }

    /// Lists the worlds by following the plan, unless that means trying too many candidates.
    pub fn enumerate(&self) -> Result<Option<ListedModel<'a>>, Stop> {
        self.enumerate_within(self.most_candidates(), self.resources.scale())
    }

    /// The work of listing the worlds, in operations on one value, if that needs little memory.
    pub fn steps_if_modest(&self) -> Option<f64> {
        let Some(estimate) = self.estimate else {
            return Some(0.0);
        };
        let widest = self.vars().map(|var| bytes_per_value(var.bounds)).max()?;
        let is_modest = estimate.peak_values * widest as f64 <= MODEST_BYTES / ESTIMATE_MARGIN
            && estimate.candidates <= self.most_candidates();
        is_modest.then_some(estimate.steps)
    }

    /// Lists the worlds, unless that takes much more work than was estimated, or much memory.
    pub fn enumerate_as_estimated(&self) -> Result<Option<ListedModel<'a>>, Stop> {
        let expected = self.estimate.map_or(0.0, |it| it.candidates);
        let bytes_per_world: usize = self.vars().map(|var| bytes_per_value(var.bounds)).sum();
        let most_rows = MODEST_BYTES as usize / (bytes_per_world / 2).max(size_of::<RowRun>());
        self.enumerate_within(SEARCH_START + ESTIMATE_MARGIN.powi(2) * expected, most_rows)
    }

    fn most_candidates(&self) -> f64 {
        CANDIDATES_PER_WORLD * self.resources.scale() as f64
    }

    /// Gives up after an `allowance` of candidates, or past `most_rows` partial worlds.
    fn enumerate_within(
        &self,
        mut allowance: f64,
        most_rows: usize,
    ) -> Result<Option<ListedModel<'a>>, Stop> {
        self.check_estimate()?;
        let expected = self.estimate.map_or(0.0, |it| it.candidates);
        if expected > ESTIMATE_MARGIN * allowance {
            return Ok(None);
        }

        let mut worlds = PartialWorlds::start(&self.plan);
        for level in 0..self.plan.levels.len() {
            let Some(extended) = self.extend(worlds, level, &mut allowance, most_rows)? else {
                return Ok(None);
            };
            worlds = extended;
        }
        self.finish(worlds).map(Some)
    }

    /// Why [`Enumerator::enumerate`] gave nothing.
    pub fn too_many_candidates(&self) -> Stop {
        refusal::too_many_candidates(&self.resources)
    }

    /// Lists the worlds that another back end finds.
    pub fn collect(&self, found: &mut dyn Solutions) -> Result<ListedModel<'a>, Stop> {
        self.check_estimate()?;
        let resources = &self.resources;
        let exprs: Vec<ExprId> = self.vars().map(|var| var.expr).collect();
        let mut columns = Vec::new();
        for var in self.vars() {
            columns.push(PackedColumn::new(resources, 0, var.bounds)?);
        }

        let mut len = 0;
        let mut pushed = Ok(());
        found.for_each_distinct(ExprId::TRUE, &exprs, &mut |world| {
            len += 1;
            pushed = push_row(resources, &mut columns, world);
            if pushed.is_ok() && len <= resources.max_worlds() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        pushed?;

        let columns = exprs.into_iter().zip(columns).collect();
        self.finish(PartialWorlds { len, columns })
    }

    /// The variables that get a column, in the order of the plan.
    fn vars(&self) -> impl Iterator<Item = &Var> {
        let vars = &self.resources.model.vars;
        self.plan.levels.iter().map(|level| &vars[level.var])
    }

    /// Refuses a puzzle that is plainly too large, before any time is spent on it.
    fn check_estimate(&self) -> Result<(), Stop> {
        let Some(Estimate { worlds, .. }) = self.estimate else {
            return Ok(());
        };
        let is_exact = self.plan.constrained == 0;
        let margin = if is_exact { 1.0 } else { ESTIMATE_MARGIN };
        if worlds > margin * self.resources.max_worlds() as f64 {
            return Err(refusal::too_many_worlds(&self.resources, Some(worlds)));
        }

        let bytes_per_world: usize = self.vars().map(|var| bytes_per_value(var.bounds)).sum();
        if worlds * bytes_per_world as f64 > margin * self.resources.max_bytes() as f64 {
            return Err(refusal::too_much_memory(&self.resources));
        }
        Ok(())
    }

    /// Sets one more variable, unless that uses up the `allowance` of candidates, or leaves too
    /// many partial worlds.
    fn extend(
        &self,
        worlds: PartialWorlds,
        level: usize,
        allowance: &mut f64,
        most_rows: usize,
    ) -> Result<Option<PartialWorlds>, Stop> {
        let Self {
            resources, plan, ..
        } = self;
        // Once no fact is left to remove a partial world, each is at least one whole world.
        let only_grows = level + 1 >= plan.constrained;
        let most = if only_grows {
            resources.max_worlds()
        } else {
            most_rows
        };

        let blocks = resources.blocks(worlds.len);
        let mut extension = Extension::new(resources, &plan.graph, &plan.levels[level], worlds)?;
        for rows in blocks {
            for candidates in extension.candidates(rows?)? {
                *allowance -= candidates.values.size() as f64;
                if *allowance < 0.0 {
                    return Ok(None);
                }
                extension.try_all(candidates, most)?;
            }

            if extension.accepted() > most {
                if only_grows {
                    return Err(refusal::too_many_worlds(resources, None));
                }
                return Ok(None);
            }
        }
        extension.finish().map(Some)
    }

    fn finish(&self, worlds: PartialWorlds) -> Result<ListedModel<'a>, Stop> {
        if worlds.len > self.resources.max_worlds() {
            return Err(refusal::too_many_worlds(&self.resources, None));
        }

        let mut vars = ColumnMap::default();
        for (var, column) in worlds.columns {
            vars.insert(var, Rc::new(column));
        }
        ListedModel::new(self.resources.clone(), worlds.len, vars)
    }
}

fn push_row(resources: &Resources, columns: &mut [PackedColumn], row: &[i64]) -> Result<(), Stop> {
    for (column, value) in columns.iter_mut().zip(row) {
        column.extend(resources, slice::from_ref(value).iter().copied())?;
    }
    Ok(())
}
