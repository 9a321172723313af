//! Unknowns with no upper bound.
//!
//! Their variables need bounds, and those depend on the whole file: on its horizon, on whether it
//! has a story, and on how far its arithmetic fits in 64 bits. So each pass leaves a plan for the
//! next, until one has had the plan that it would leave.

use super::{ClueSource, ModelBuilder};
use crate::limits;
use crate::lower::advice::{OpenMistake, OpenUse};
use crate::lower::fault::Lowered;
use crate::lower::operand::{Keys, Sort};
use crate::model::{Comparison, ExprId, Fact, Horizon, Numbers, UnknownId, VarId};
use crate::source::Span;

#[derive(Default)]
pub struct OpenUnknowns {
    /// None in the first pass, and in a file that has no open unknown.
    plan: Option<ReachPlan>,
    vars: Vec<VarId>,
    /// The first range that has no end.
    first: Option<Span>,
    /// What `check up to` says, and where.
    horizon: Option<(i64, Span)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ReachPlan {
    horizon: i64,
    has_story: bool,
    /// How many times the horizon a window may be.
    widest: i64,
}

impl ReachPlan {
    const FIRST: Self = Self {
        horizon: limits::DEFAULT_HORIZON,
        has_story: false,
        widest: limits::WIDEST_WINDOW,
    };

    fn reach(self) -> i64 {
        let factor = if self.has_story { self.widest } else { 1 };
        self.horizon
            .saturating_mul(factor)
            .min(i64::MAX / 2)
            .max(self.horizon)
    }
}

impl OpenUnknowns {
    pub(super) fn new(plan: Option<ReachPlan>) -> Self {
        Self {
            plan,
            ..Self::default()
        }
    }

    pub(super) fn plan(&self) -> Option<ReachPlan> {
        self.plan
    }

    fn plan_so_far(&self) -> ReachPlan {
        self.plan.unwrap_or(ReachPlan::FIRST)
    }
}

impl ModelBuilder<'_> {
    /// Each part of a plan changes in one direction only, so the passes come to an end.
    pub(super) fn next_reach_plan(&self, has_overflowed: bool) -> Option<ReachPlan> {
        let open = &self.open;
        if open.first.is_none() {
            return open.plan;
        }
        let last = open.plan_so_far();
        let is_too_wide = has_overflowed && last.has_story && last.widest > 1;
        Some(ReachPlan {
            horizon: open.horizon.map_or(last.horizon, |(limit, _)| limit),
            has_story: last.has_story || self.model.needs_story(),
            widest: if is_too_wide {
                last.widest / 2
            } else {
                last.widest
            },
        })
    }

    pub fn set_horizon(&mut self, limit: i64, line: Span) -> Lowered<()> {
        if let Some((_, earlier)) = self.open.horizon {
            return Err(OpenMistake::SecondHorizon { line, earlier }.into());
        }
        self.open.horizon = Some((limit, line));
        Ok(())
    }

    /// A `check up to` line in a file that has no open unknown.
    pub fn idle_horizon(&self) -> Option<Span> {
        let (_, line) = self.open.horizon?;
        self.open.first.is_none().then_some(line)
    }

    /// The values that stand for all those from `start` on. There are at least two.
    pub fn open_values(&mut self, start: Lowered<i64>, range: Span) -> Lowered<Keys> {
        self.open.first.get_or_insert(range);
        let plan = self.open.plan_so_far();
        let (start, horizon) = (start?, plan.horizon);
        if start > horizon || start == i64::MAX {
            return Err(OpenMistake::StartsAbove {
                range,
                start,
                horizon,
            }
            .into());
        }
        let raws = Numbers::Steps {
            first: start,
            step: 1,
            count: plan.reach().abs_diff(start).saturating_add(1).max(2),
        };
        Ok(Keys {
            sort: Sort::Number,
            raws,
        })
    }

    /// Takes away the upper bound of an unknown that has just been added.
    pub fn make_open(&mut self, unknown: UnknownId) {
        for element in &self.model.unknowns[unknown].elements {
            self.model.graph.mark_open(element.value);
            self.open.vars.push(element.var);
        }
    }

    /// Fails if an expression, which is written at `span`, depends on an open unknown.
    pub fn check_is_bounded(&self, expr: ExprId, used: OpenUse, span: Span) -> Lowered<()> {
        if self.model.graph.is_open(expr) {
            return Err(OpenMistake::Unbounded(used, span).into());
        }
        Ok(())
    }

    /// Fails if the file has an open unknown, anywhere.
    pub fn check_none_is_open(&self, mistake: OpenMistake) -> Lowered<()> {
        match self.open.plan {
            Some(_) => Err(mistake.into()),
            None => Ok(()),
        }
    }

    /// What is seen must have a value in a box, where no story is played.
    pub fn check_can_be_seen(&self, exprs: &[ExprId], span: Span) -> Lowered<()> {
        if exprs.iter().any(|&expr| self.model.graph.needs_story(expr)) {
            self.check_none_is_open(OpenMistake::SightOfStory(span))?;
        }
        Ok(())
    }

    pub(super) fn add_horizon(&mut self) {
        let (Some(plan), Some(first)) = (self.open.plan, self.open.first) else {
            return;
        };
        let span = self.open.horizon.map_or(first, |(_, line)| line);
        let source = ClueSource {
            span,
            number: None,
            is_declaration: true,
        };
        let clue = self.clues.intern(&mut self.model.clues, source);

        let graph = &mut self.model.graph;
        let limit = graph.number(plan.horizon);
        let vars = std::mem::take(&mut self.open.vars);
        let is_within =
            |&var: &VarId| graph.compare(Comparison::AtMost, self.model.vars[var].expr, limit);
        let each: Vec<ExprId> = vars.iter().map(is_within).collect();
        let within = Fact {
            expr: graph.and(each),
            clue,
            span,
            pass: None,
        };

        self.model.horizon = Some(Horizon {
            limit: plan.horizon,
            reach: plan.reach(),
            vars,
            within,
        });
    }
}
