//! Unknowns with no upper bound, which are called *open*.
//!
//! The solutions that are reported are those with no open unknown above the *horizon*. A *window*
//! cuts the open unknowns off somewhere past that, so that the worlds can be listed, and [`Boxes`]
//! stand for all that it leaves out. `docs/internals/open.md` describes the method.

mod boxes;
mod unbounded;

use std::iter::successors;

pub use boxes::{BoxProgram, Boxes};

use super::{ExprId, Fact, Model, StepKind, StoryStep, VarId};
use crate::prose::grouped;

/// How far a puzzle's open unknowns are looked at.
#[derive(Clone, Debug)]
pub struct Horizon {
    pub limit: i64,
    /// The upper bound that the open variables are given, and so the widest window in which no
    /// arithmetic overflows.
    pub reach: i64,
    pub vars: Vec<VarId>,
    /// That none of them is above the limit. No agent knows it: it is like a first `actually` line.
    pub within: Fact,
}

impl Horizon {
    /// What goes with any reasoning that is shown to a reader.
    pub fn caveat(&self) -> String {
        format!(
            "This looks only at the worlds with numbers up to {}.",
            grouped(self.limit)
        )
    }

    /// The windows to try, each twice as wide as the last. There is at least one.
    pub fn windows(&self) -> impl Iterator<Item = i64> + use<> {
        let reach = self.reach;
        let doubled = move |window: i64| window.saturating_mul(2).min(reach);
        let next = move |&window: &i64| (window < reach).then(|| doubled(window));
        successors(Some(doubled(self.limit)), next)
    }
}

impl Model {
    pub fn horizon_limit(&self) -> Option<i64> {
        self.horizon.as_ref().map(|horizon| horizon.limit)
    }

    /// The puzzle as it would be if each open unknown ended at `window`. Its expressions are the
    /// same.
    pub fn cut_off_at(&self, window: i64) -> Self {
        let mut cut = self.clone();
        for var in cut.horizon.take().into_iter().flat_map(|it| it.vars) {
            cut.vars[var].bounds.high = window;
        }
        cut.graph.close_at(window);
        cut
    }

    /// The horizon, unless there is none or it is plain that no solution lies beyond it.
    pub fn unproved_beyond(&self) -> Option<i64> {
        let limit = self.horizon_limit()?;
        let mut said = Vec::new();
        add_all_that_is_told(&self.story, &mut said);
        let mut boxes = Boxes::new(self, limit, &said, &[]);
        boxes.is_any_left(&[]).then_some(limit)
    }
}

/// What is announced or `actually` so, in the steps that are sure to run.
fn add_all_that_is_told(steps: &[StoryStep], told: &mut Vec<ExprId>) {
    for step in steps {
        match &step.kind {
            StepKind::Say { utterances, .. } => {
                let clauses = utterances.iter().flat_map(|utterance| &utterance.clauses);
                told.extend(clauses.map(|clause| clause.announced));
            }
            StepKind::Actually(fact) => told.push(*fact),
            StepKind::Repeat { times: 1.., body } => add_all_that_is_told(body, told),
            _ => {}
        }
    }
}
