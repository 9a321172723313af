//! Why there is no solution, or more than one.
//!
//! With none, the answer is a minimal unsatisfiable subset (MUS) of the clues and its corrections;
//! in a story, it is the announcement that removes the last world. With several, it is what they
//! all share, the backbone, and the candidates for the rest.

mod ambiguity;
mod conflict;
mod correction;
mod cut_off;
mod mentions;
mod rereading;
#[cfg(test)]
mod tests;

pub use ambiguity::{Alternatives, Ambiguity};
pub use correction::with_deleted;
#[cfg(test)]
pub use correction::without;
pub use cut_off::CutOff;
pub use mentions::unmentioned;

use self::conflict::MinimalConflict;
use self::correction::Corrections;
use super::story::{self, DeadEnd};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Problem;
use crate::model::{ClueId, Model, StepKind};
use crate::solutions::Solutions;
use crate::solve::{Outcome, Status};
use crate::source::{Source, Span};

/// No one asked for a review, so it may do only this much work, and a multiple of the solving's.
struct Effort {
    base: u64,
    per_solving: u64,
}

/// Without the conflict, there is nothing to show.
const FOR_CONFLICT: Effort = Effort {
    base: 20_000_000,
    per_solving: 8,
};
/// There are solutions to show already, and they should not have to wait.
const FOR_AMBIGUITY: Effort = Effort {
    base: 3_000_000,
    per_solving: 1,
};

/// The reasons behind an outcome that is not one solution.
#[derive(Clone, Debug)]
pub enum Review {
    /// The facts cannot all hold.
    Conflict(MinimalConflict),
    /// The facts can, but a line of the story leaves no world.
    DeadEnd(Box<DeadEnd>, Corrections),
    Open(Ambiguity),
}

/// Looks into an outcome with no solution or with several. There is no review of any other, or if
/// it is too much work.
pub fn review(
    file: &Compiled,
    outcome: &Outcome,
    solutions: &mut dyn Solutions,
    control: &Control,
) -> Option<Review> {
    let limited_to = |Effort { base, per_solving }| {
        let earned = control.work().saturating_mul(per_solving);
        control.with_budget(earned.saturating_add(base))
    };
    match outcome.status() {
        Status::None => no_solution(file, &limited_to(FOR_CONFLICT)).ok()?,
        Status::Several => {
            let limited = limited_to(FOR_AMBIGUITY);
            let ambiguity = Ambiguity::find(&file.model, outcome, solutions, &limited).ok()?;
            ambiguity.map(Review::Open)
        }
        _ => None,
    }
}

fn no_solution(file: &Compiled, control: &Control) -> Result<Option<Review>, Stop> {
    let Compiled { source, model, .. } = file;
    if model.needs_story()
        && let Some(end) = story::dead_end(source, model, control)?
    {
        let suspects = clues_said_up_to(model, end.line.span);
        let corrections = Corrections::find(file, &suspects, control);
        return Ok(Some(Review::DeadEnd(Box::new(end), corrections)));
    }
    Ok(MinimalConflict::find(file, control)?.map(Review::Conflict))
}

/// The announcements and `actually` lines as far as a line, each once, in order.
fn clues_said_up_to(model: &Model, line: Span) -> Vec<ClueId> {
    let mut clues = Vec::new();
    for step in model.story.iter().filter(|step| step.span <= line) {
        if let StepKind::Say { .. } | StepKind::Actually(_) = step.kind {
            clues.push(step.clue);
        }
    }
    clues.sort_unstable();
    clues.dedup();
    clues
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
            Self::Conflict(conflict) => first_spans(model, conflict.clues.iter().copied()),
            Self::DeadEnd(end, _) => vec![end.line.span],
            Self::Open(_) => Vec::new(),
        }
    }

    /// Where each clue starts whose removal would leave a solution. Those that leave exactly one
    /// come first.
    pub fn repairs(&self, model: &Model) -> Vec<Span> {
        let corrections = match self {
            Self::Conflict(conflict) => &conflict.corrections,
            Self::DeadEnd(_, corrections) => corrections,
            Self::Open(_) => return Vec::new(),
        };
        first_spans(model, corrections.clues())
    }
}

fn first_spans(model: &Model, clues: impl Iterator<Item = ClueId>) -> Vec<Span> {
    clues.map(|clue| model.clues[clue].spans[0]).collect()
}
