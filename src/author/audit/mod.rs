//! Judging a puzzle as its setter would: one answer, no spare clue, and how hard it is.

mod proposal;
mod spare;

pub use spare::{Kept, Spare};

use super::Rating;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Problem;
use crate::explain::verdict;
use crate::model::{Member, Model};
use crate::solve::{self, FoundValues, Outcome, Status};

/// What an audit found. Whatever it did not come to is left empty.
#[derive(Default)]
pub struct Findings {
    pub outcome: Outcome,
    pub unmentioned: Vec<Member>,
    pub rating: Option<Rating>,
    /// Lines that would leave one solution, if there are several.
    pub proposals: Vec<String>,
    pub spare: Option<Spare>,
    /// Why the audit is incomplete.
    pub stopped: Option<Problem>,
}

/// Audits a puzzle that has no errors.
pub fn audit(puzzle: &Compiled, control: &Control) -> Findings {
    let model = &puzzle.model;
    let outcome = solve::solve(model, control);
    let stopped = outcome
        .diagnostics
        .iter()
        .find(|diagnostic| diagnostic.is_error())
        .cloned();
    let mut audit = Findings {
        outcome,
        unmentioned: verdict::unmentioned(model),
        stopped,
        ..Findings::default()
    };
    if audit.stopped.is_none() && audit.outcome.status() != Status::None {
        audit.stopped = audit.examine(puzzle, control).err().map(Problem::from);
    }
    audit
}

/// The number of clues and story lines that could each go, in a puzzle with one solution.
pub(super) fn spare_lines(model: &Model, control: &Control) -> Result<usize, Stop> {
    let spare = Spare::singly(model, &solve::solve(model, control), control)?;
    Ok(spare.map_or(0, |spare| spare.each.len() + spare.unjudged.len()))
}

impl Findings {
    fn examine(&mut self, puzzle: &Compiled, control: &Control) -> Result<(), Stop> {
        let (model, is_unique) = (&puzzle.model, self.is_unique());
        if self.is_determined() {
            self.rating = Some(Rating::of(puzzle, is_unique, control)?);
        }
        if !is_unique {
            self.proposals = proposal::propose(model, control)?;
        }
        self.spare = Spare::singly(model, &self.outcome, control)?;
        self.spare
            .as_mut()
            .map_or(Ok(()), |spare| spare.gather(model, &self.outcome, control))
    }

    pub fn is_unique(&self) -> bool {
        self.outcome.status() == Status::Unique
    }

    /// There is one solution; or there are several, and questions that each have one answer.
    pub fn is_determined(&self) -> bool {
        self.is_unique() || has_one_answer_each(&self.outcome)
    }
}

pub fn is_one_answer(answer: &FoundValues) -> bool {
    answer.complete && answer.values.len() == 1
}

fn has_one_answer_each(outcome: &Outcome) -> bool {
    outcome.status() == Status::Several
        && !outcome.answers.is_empty()
        && outcome.answers.iter().all(is_one_answer)
}
