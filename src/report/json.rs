//! An outcome as plain data with names in place of ids: the JSON contract, and the result of the library's calls.
//!
//! Fields may be added, never changed.

use serde::{Serialize, Serializer};

use super::{read, review};
use crate::compile::Compiled;
use crate::diagnostic::Record;
use crate::explain::verdict::Review;
use crate::model::{Model, Value, World};
use crate::solve::{Backend, Count, Judgement, Outcome, Status, is_mistake};

/// All that was found out about a puzzle. It serialises to the object that `puzzlec run --format json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The text after `puzzle`.
    pub title: Option<String>,
    /// Whether there is one solution, several or none.
    pub status: Status,
    /// The back end that did the work, if any was started. The choice may change between releases.
    pub backend: Option<Backend>,
    /// The number of solutions; a lower bound unless `complete`.
    pub solution_count: Count,
    /// Whether `solution_count` is exact.
    pub complete: bool,
    /// Up to 20 of the solutions. Which of them may change between releases.
    pub solutions: Vec<Solution>,
    /// One for each `ask`.
    pub answers: Vec<Answer>,
    /// One for each speaker's line, `announce` line or `together` block, each time that it runs.
    pub steps: Vec<Step>,
    /// One for each `expect`.
    pub expects: Vec<Expect>,
    /// With no solution: the lines of some clues that cannot all hold, none of them spare. Of a story, the line that
    /// leaves no world. Empty if that would be too much work to find.
    pub conflict: Vec<usize>,
    /// With no solution: the lines of the clues whose removal would leave one. Those that leave exactly one come first.
    pub repairs: Vec<usize>,
    /// The errors and warnings.
    pub diagnostics: Vec<Record>,
}

/// A value for every unknown, and an arrangement of every grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Keyed by names such as `x`, `hat[Ann]` and `cell[1, 2]`.
    pub unknowns: Entries,
    /// Each grid is a list of rows, by position or else in the order of its first domain. A row is keyed by domain.
    pub grids: Vec<Vec<Entries>>,
}

/// Values by name, in the order of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries(Vec<(String, Value)>);

/// The answer to an `ask`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Its label, or else its source text.
    pub question: String,
    /// Inside a `for`, what the loop names stand for: `p = Ann`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    /// The different values that it takes over the solutions, in domain order. One is a determined answer.
    pub values: Vec<Value>,
    /// Whether there are no other values.
    pub complete: bool,
}

/// One announcement of a story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Where it is written, from 1.
    pub line: usize,
    /// The worlds still standing after it.
    pub remaining: Count,
}

/// The result of an `expect`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Expect {
    /// Where it is written, from 1.
    pub line: usize,
    /// Whether it is true, unless the work was stopped first.
    pub holds: Option<bool>,
}

impl Report {
    pub(crate) fn new(
        Compiled {
            source,
            model,
            diagnostics,
            ..
        }: &Compiled,
        outcome: &Outcome,
    ) -> Self {
        let answers = model
            .questions
            .iter()
            .zip(&outcome.answers)
            .map(|(question, answer)| Answer {
                question: question.text.clone(),
                context: question.context.clone(),
                values: answer.values.clone(),
                complete: answer.complete,
            });
        let expects = model
            .expects
            .iter()
            .zip(&outcome.expects)
            .map(|(expect, judgement)| Expect {
                line: source.line(expect.span),
                holds: (*judgement != Judgement::Undecided)
                    .then_some(*judgement == Judgement::Holds),
            });
        let steps = outcome.steps.iter().map(|step| Step {
            line: source.line(step.span),
            remaining: step.worlds.clone(),
        });
        Self {
            title: model.title.clone(),
            status: if diagnostics.iter().any(is_mistake) {
                Status::Error
            } else {
                outcome.status()
            },
            backend: outcome.backend,
            solution_count: outcome.count.clone(),
            complete: outcome.complete,
            solutions: outcome
                .worlds
                .iter()
                .map(|world| Solution::new(model, world))
                .collect(),
            answers: answers.collect(),
            steps: steps.collect(),
            expects: expects.collect(),
            conflict: Vec::new(),
            repairs: Vec::new(),
            diagnostics: diagnostics
                .iter()
                .chain(&outcome.diagnostics)
                .map(|each| each.record(source))
                .collect(),
        }
    }

    /// Adds why there is no solution.
    pub(crate) fn with_review(mut self, compiled: &Compiled, review: Option<&Review>) -> Self {
        let Compiled { source, model, .. } = compiled;
        let Some(found) = review else { return self };
        self.conflict = review::lines(source, &found.conflict(model));
        self.repairs = review::lines(source, &found.repairs(model));
        self.diagnostics.extend(
            review::warnings(compiled, review)
                .iter()
                .map(|warning| warning.record(source)),
        );
        self
    }
}

impl Solution {
    pub(crate) fn new(model: &Model, world: &World) -> Self {
        let mut unknowns = Vec::new();
        for unknown in model.unknowns.iter() {
            let values = read::elements(model, unknown, world)
                .into_iter()
                .enumerate();
            unknowns.extend(values.map(|(index, value)| (unknown.element_name(index), value)));
        }
        let grids = model.grids.iter().map(|grid| {
            let entries = |row| Entries(read::headings(model, grid).zip(row).collect());
            read::rows(model, grid, world)
                .into_iter()
                .map(entries)
                .collect()
        });
        Self {
            unknowns: Entries(unknowns),
            grids: grids.collect(),
        }
    }
}

impl Entries {
    /// The value that has this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter()
            .find_map(|(key, value)| (key == name).then_some(value))
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }
}

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
