//! Judging a puzzle as its setter would: one answer, no spare clue, and how hard it is.

mod proposal;
mod spare;

pub use spare::{Preserved, Spare};

use super::Rating;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Problem;
use crate::explain::verdict;
use crate::model::Member;
use crate::solve::{self, FoundValues, Outcome, Status};
use spare::SpareSearch;

/// What an audit found. Whatever it did not come to is left empty.
#[derive(Default)]
pub struct AuditFindings {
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
pub fn audit(puzzle: &Compiled, control: &Control) -> AuditFindings {
    let outcome = solve::solve(&puzzle.model, control);
    let mut findings = AuditFindings {
        stopped: error_of(&outcome),
        outcome,
        unmentioned: verdict::unmentioned(&puzzle.model),
        ..AuditFindings::default()
    };

    if findings.stopped.is_none()
        && findings.outcome.status() != Status::None
        && let Err(stop) = findings.examine(puzzle, control)
    {
        findings.stopped = Some(stop.into());
    }
    findings
}

/// The number of clues and story lines that could each go, in a puzzle with one solution. Any that
/// cannot be judged is counted.
pub(super) fn count_spare_lines(file: &Compiled, control: &Control) -> Result<usize, Stop> {
    let outcome = solve::solve(&file.model, control);
    let Some(search) = SpareSearch::new(file, &outcome, control) else {
        return Ok(0);
    };
    let spare = search.try_each()?;
    Ok(spare.each.len() + spare.unjudged.len())
}

impl AuditFindings {
    pub fn is_unique(&self) -> bool {
        self.outcome.status() == Status::Unique
    }

    /// There is one solution; or there are several, and questions that each have one answer.
    pub fn is_determined(&self) -> bool {
        self.is_unique() || has_one_answer_each(&self.outcome)
    }

    /// Fills in one finding after another, so that the earlier ones stay if it is stopped.
    fn examine(&mut self, puzzle: &Compiled, control: &Control) -> Result<(), Stop> {
        let mut model = puzzle.model.clone();
        model.grant(self.outcome.best_values.clone());
        let model = &model;
        if self.is_unique() {
            self.rating = Some(Rating::of_solution(model, control)?);
        } else {
            if self.is_determined() {
                self.rating = Some(Rating::of_answers(model, control)?);
            }
            self.proposals = proposal::propose(model, control)?;
        }

        if let Some(search) = SpareSearch::new(puzzle, &self.outcome, control) {
            let spare = self.spare.insert(search.try_each()?);
            search.try_together(spare)?;
        }
        Ok(())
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

/// The error that stopped the solving, if one did.
fn error_of(outcome: &Outcome) -> Option<Problem> {
    let mut problems = outcome.diagnostics.iter();
    problems.find(|problem| problem.is_error()).cloned()
}
