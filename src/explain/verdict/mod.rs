//! Why there is no solution, or more than one.

mod conflict;
mod mentions;
mod open;
mod somewhere;
#[cfg(test)]
mod tests;

pub use conflict::{Conflict, Repair};
pub use mentions::unmentioned;
pub use open::{Alternatives, Ambiguity};

use super::story::{self, DeadEnd};
use crate::control::{Control, Stop};
use crate::diagnostic::Problem;
use crate::filter::Unobserved;
use crate::model::{ClueId, ExprId, Model, StepKind, StoryStep};
use crate::solutions::Solutions;
use crate::solve::{Outcome, Status, backend};
use crate::source::{Source, Span};

/// The review was not asked for, so it may do only this much work, and some multiple of what solving took.
const BASE_EFFORT: u64 = 20_000_000;
const EFFORT_PER_SOLVING: u64 = 8;

/// The reasons behind an outcome that is not one solution.
#[derive(Clone, Debug)]
pub enum Review {
    /// The facts cannot all hold.
    Conflict(Conflict),
    /// The facts can, but a line of the story leaves no world.
    DeadEnd(Box<DeadEnd>, Vec<Repair>),
    Open(Ambiguity),
}

/// Looks into an outcome with no solution or with several. There is no review of any other, or if it is too much work.
pub fn review(
    source: &Source,
    model: &Model,
    outcome: &Outcome,
    solutions: &mut dyn Solutions,
    control: &Control,
) -> Option<Review> {
    let limited = control.with_budget(
        control
            .work()
            .saturating_mul(EFFORT_PER_SOLVING)
            .saturating_add(BASE_EFFORT),
    );
    let found = match outcome.status() {
        Status::None => no_solution(source, model, &limited),
        Status::Several => {
            Ambiguity::find(model, outcome, solutions, &limited).map(|open| open.map(Review::Open))
        }
        _ => Ok(None),
    };
    found.ok().flatten()
}

fn no_solution(source: &Source, model: &Model, control: &Control) -> Result<Option<Review>, Stop> {
    if story::has_story(model)
        && let Some(end) = story::dead_end(source, model, control)?
    {
        let said = model.story.iter().filter(|step| step.span <= end.line.span);
        let mut suspects: Vec<ClueId> = said
            .filter(|step| matches!(step.kind, StepKind::Say { .. } | StepKind::Actually(_)))
            .map(|step| step.clue)
            .collect();
        suspects.sort_unstable();
        suspects.dedup();
        let repairs = conflict::repairs(model, &suspects, control).0;
        return Ok(Some(Review::DeadEnd(Box::new(end), repairs)));
    }
    Ok(Conflict::find(model, control)?.map(Review::Conflict))
}

impl Review {
    pub fn diagnostics(&self, source: &Source, model: &Model) -> Vec<Problem> {
        match self {
            Self::Conflict(conflict) => vec![conflict.diagnostic(source, model)],
            Self::DeadEnd(end, _) => end.diagnostics(source),
            Self::Open(_) => Vec::new(),
        }
    }

    /// Where each clue of the conflict starts; of a story, the line that leaves no world.
    pub fn conflict(&self, model: &Model) -> Vec<Span> {
        match self {
            Self::Conflict(conflict) => conflict
                .clues
                .iter()
                .map(|&clue| model.clues[clue].spans[0])
                .collect(),
            Self::DeadEnd(end, _) => vec![end.line.span],
            Self::Open(_) => Vec::new(),
        }
    }

    /// Where each clue starts whose removal would leave a solution. Those that leave exactly one come first.
    pub fn repairs(&self, model: &Model) -> Vec<Span> {
        match self {
            Self::Conflict(Conflict { repairs, .. }) | Self::DeadEnd(_, repairs) => repairs
                .iter()
                .map(|repair| model.clues[repair.clue].spans[0])
                .collect(),
            Self::Open(_) => Vec::new(),
        }
    }
}

/// The puzzle with some clues left out.
pub fn without(model: &Model, gone: &[ClueId]) -> Model {
    let mut rest = model.clone();
    rest.facts.retain(|fact| !gone.contains(&fact.clue));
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

/// What a changed puzzle would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leaves {
    One,
    Several,
}

impl Leaves {
    /// None if it would have no solution.
    fn by(changed: &Model, control: &Control) -> Result<Option<Self>, Stop> {
        let mut solutions = backend::open(changed, None, control, &mut Unobserved, &mut None)?;
        let count = solutions.count(ExprId::TRUE, Some(&1u8.into()))?;
        Ok([None, Some(Self::One)]
            .get(count.bits() as usize)
            .copied()
            .unwrap_or(Some(Self::Several)))
    }

    fn words(self) -> &'static str {
        match self {
            Self::One => "exactly one solution",
            Self::Several => "several solutions",
        }
    }
}

/// The truth values that a search of the facts must satisfy, each with its clue.
fn constraints(model: &Model) -> impl Iterator<Item = (ClueId, ExprId)> {
    let told = if story::has_story(model) {
        &[][..]
    } else {
        &model.story
    };
    let told = told.iter().filter_map(|step| {
        if let StepKind::Actually(fact) = step.kind {
            Some((step.clue, fact))
        } else {
            None
        }
    });
    model
        .facts
        .iter()
        .map(|fact| (fact.clue, fact.expr))
        .chain(told)
}
