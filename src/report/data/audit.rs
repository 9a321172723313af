//! A setter's check of a puzzle.

use serde::Serialize;

use super::report::status;
use super::{Answer, Diagnostic, Optimum, Unseen};
use crate::author::audit::{AuditFindings, Spare, is_one_answer};
use crate::compile::Compiled;
use crate::explain::deduce::Difficulty;
use crate::markup::Markup;
use crate::model::{ClueId, Member, Model, Value};
use crate::report::{read, text};
use crate::solve::{Outcome, Status};

/// Whether a puzzle has one answer and no spare clue, and how hard it is. Whatever the work did not
/// come to is left empty. It serialises to the JSON of `puzzlec audit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// The [name](crate::Puzzle::name) of the file.
    pub file: String,
    /// The text after `puzzle`.
    pub title: Option<String>,
    /// Whether there is one solution, several or none.
    pub status: Status,
    /// Whether there is exactly one solution.
    pub unique: bool,
    /// Whether there is one solution, or else there are questions and each has one answer. With
    /// a `horizon`, it goes by the solutions within that.
    pub determined: bool,
    /// One for each `maximize` and `minimize`, in order, as far as values were found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub optima: Vec<Optimum>,
    /// One for each `ask`.
    pub answers: Vec<AuditedAnswer>,
    /// The lines of the clues of which any one could go.
    pub redundant: Vec<usize>,
    /// The lines of the most clues that were found that could all go together.
    pub redundant_together: Vec<usize>,
    /// The lines of the clues without which the puzzle is too large to judge.
    pub unjudged: Vec<usize>,
    /// The members of a grid that no clue mentions.
    pub unmentioned: Vec<DomainMember>,
    /// How hard the puzzle is, if it is determined.
    pub difficulty: Option<Difficulty>,
    /// Why it is so hard, as an English clause.
    pub difficulty_reason: Option<String>,
    /// If there are several solutions, lines to add that would leave one.
    pub proposals: Vec<String>,
    /// Whether the audit was carried to its end.
    pub complete: bool,
    /// If some unknown has no upper bound, the largest value that was looked at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horizon: Option<i64>,
    /// The errors and warnings, with those of [`check`](crate::Puzzle::check) first.
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    markup: Unseen<Markup>,
}

/// The answer to an `ask`, as an audit judges it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AuditedAnswer {
    /// In JSON, its fields stand beside `unique`.
    #[serde(flatten)]
    pub answer: Answer,
    /// Whether it is known to have just one value.
    pub unique: bool,
}

/// A member, with the domain that it belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DomainMember {
    /// The name of the domain.
    pub domain: String,
    /// A name or a number.
    pub member: Value,
}

impl Audit {
    /// The findings in English. It is empty if the puzzle has errors.
    pub fn markup(&self) -> Markup {
        self.markup.0.clone()
    }

    pub(crate) fn new(compiled: &Compiled, findings: &AuditFindings) -> Self {
        let Compiled { source, model, .. } = compiled;
        let lines = |clues: fn(&Spare) -> &[ClueId]| {
            read::clue_lines(source, model, findings.spare.as_ref().map_or(&[], clues))
        };
        let member = |member| DomainMember::new(model, member);
        let rating = findings.rating.as_ref();
        let markup = if compiled.has_errors() {
            Markup::default()
        } else {
            text::audit(compiled, findings)
        };
        Self {
            file: source.file().name.clone(),
            title: model.title.clone(),
            status: status(compiled, &findings.outcome),
            unique: findings.outcome.proved_status() == Status::Unique,
            determined: findings.is_determined(),
            optima: Optimum::all(source, &findings.outcome.best_values),
            answers: answers(model, &findings.outcome),
            redundant: lines(|spare| &spare.each),
            redundant_together: lines(|spare| &spare.together),
            unjudged: lines(|spare| &spare.unjudged),
            unmentioned: findings.unmentioned.iter().map(member).collect(),
            difficulty: rating.map(|rating| rating.difficulty),
            difficulty_reason: rating.map(|rating| rating.reason.clone()),
            proposals: findings.proposals.clone(),
            complete: !compiled.has_errors() && findings.stopped.is_none(),
            horizon: compiled.model.horizon_limit(),
            diagnostics: diagnostics(compiled, findings),
            markup: Unseen(markup),
        }
    }
}

fn answers(model: &Model, outcome: &Outcome) -> Vec<AuditedAnswer> {
    let judged = |(answer, found)| AuditedAnswer {
        answer,
        unique: is_one_answer(found) && outcome.unproved_beyond.is_none(),
    };
    let answers = Answer::all(model, outcome).into_iter();
    answers.zip(&outcome.answers).map(judged).collect()
}

fn diagnostics(compiled: &Compiled, findings: &AuditFindings) -> Vec<Diagnostic> {
    let mut problems = compiled.diagnostics.clone();
    // An error in solving is also what stopped the audit.
    let solving = findings.outcome.diagnostics.iter();
    problems.extend(solving.filter(|problem| !problem.is_error()).cloned());
    problems.extend(findings.stopped.clone());
    Diagnostic::all(&problems, &compiled.source)
}

impl DomainMember {
    fn new(model: &Model, member: &Member) -> Self {
        let domain = &model.domains[member.domain];
        Self {
            domain: domain.name.clone(),
            member: domain.member(member.index),
        }
    }
}
