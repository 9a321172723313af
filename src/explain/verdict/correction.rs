//! Minimal correction sets (MCS) of one clue: the clues without which a puzzle has a solution.

use num_bigint::BigUint;

use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::filter::Unobserved;
use crate::model::{ClueId, ExprId, Model, StepKind, StoryStep};
use crate::solve::backend;

#[derive(Clone, Debug)]
pub struct Corrections {
    /// Those that leave exactly one solution come first.
    pub found: Vec<Correction>,
    /// There was no time to try some suspect.
    pub is_cut_short: bool,
}

/// A clue to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Correction {
    pub leaves: SolutionsLeft,
    pub clue: ClueId,
}

/// What a changed puzzle would have, the better first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SolutionsLeft {
    One,
    Several,
}

impl Corrections {
    /// Solves the puzzle without each of the suspects in turn.
    pub(super) fn find(file: &Compiled, suspects: &[ClueId], control: &Control) -> Self {
        let model = &file.model;
        let solve_without = |clue| {
            // Copying the model is work too.
            control.advance(model.graph.size() as u64)?;
            match with_deleted(file, &[clue], control)? {
                Some(rest) => SolutionsLeft::of(&rest, control),
                None => Ok(None),
            }
        };

        let mut found = Vec::new();
        let mut is_cut_short = false;
        for &clue in suspects {
            match solve_without(clue) {
                Ok(Some(leaves)) => found.push(Correction { leaves, clue }),
                Ok(None) => {}
                Err(_) => is_cut_short = true,
            }
        }
        found.sort_unstable();
        Self {
            found,
            is_cut_short,
        }
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = ClueId> {
        self.found.iter().map(|correction| correction.clue)
    }

    /// What is left without a clue, if it is one of these.
    pub(super) fn left_without(&self, clue: ClueId) -> Option<SolutionsLeft> {
        let correction = self.found.iter().find(|it| it.clue == clue)?;
        Some(correction.leaves)
    }
}

impl SolutionsLeft {
    /// None if the puzzle has no solution.
    pub(super) fn of(changed: &Model, control: &Control) -> Result<Option<Self>, Stop> {
        let one = BigUint::from(1u8);
        let mut solutions = backend::open(changed, None, control, &mut Unobserved, &mut None)?;
        Ok(match solutions.count(ExprId::TRUE, Some(&one))? {
            count if count > one => Some(Self::Several),
            count if count == one => Some(Self::One),
            _ => None,
        })
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::One => "exactly one solution",
            Self::Several => "several solutions",
        }
    }
}

/// The puzzle that the file would be with the lines of some clues deleted, unless it would be wrong.
pub fn with_deleted(
    file: &Compiled,
    gone: &[ClueId],
    control: &Control,
) -> Result<Option<Model>, Stop> {
    let model = &file.model;
    if model.speakers.is_empty() {
        return Ok(Some(without(model, gone)));
    }

    // What `A lies` means depends on all that A says, and on who else is spoken of.
    let spans = gone.iter().flat_map(|&clue| &model.clues[clue].spans);
    let rest = file.with_deleted(&Vec::from_iter(spans.copied()), control);
    control.advance(model.graph.size() as u64)?;
    Ok((!rest.has_errors()).then_some(rest.model))
}

/// The model with the facts and the steps of some clues left out.
pub fn without(model: &Model, gone: &[ClueId]) -> Model {
    let mut rest = model.clone();
    rest.facts.retain(|fact| !gone.contains(&fact.clue));
    rest.objectives.retain(|it| !gone.contains(&it.clue));
    drop_steps(&mut rest.story, gone);
    rest
}

fn drop_steps(steps: &mut Vec<StoryStep>, gone: &[ClueId]) {
    // A `remember` declares a name that other lines read, so it stays when its clue goes.
    steps.retain(|step| matches!(step.kind, StepKind::Remember(_)) || !gone.contains(&step.clue));
    for step in steps {
        if let StepKind::Repeat { body, .. } | StepKind::RepeatUntil { body, .. } = &mut step.kind {
            drop_steps(body, gone);
        }
    }
}
