//! What solving a puzzle found out.

use serde::Serialize;

use super::{Diagnostic, Optimum, Solution, Stats, Unseen};
use crate::compile::Compiled;
use crate::markup::Markup;
use crate::model::{Expectation, Model, Question, Value};
use crate::report::text;
use crate::review::Solved;
use crate::solve::{Backend, Count, FoundValues, Judgement, Outcome, Status, is_mistake};
use crate::source::{Source, Span};

/// All that was found out about a puzzle. It serialises to the JSON of `puzzlec run`.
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
    /// If some unknown has no upper bound, the largest value that it has in any solution that is
    /// reported. Unless larger ones are ruled out, nothing in the report is `complete`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horizon: Option<i64>,
    /// Up to 20 of the solutions. Which of them may change between releases.
    pub solutions: Vec<Solution>,
    /// One for each `maximize` and `minimize`, in order, as far as values were found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub optima: Vec<Optimum>,
    /// The best that was found, if the work was stopped before it was proved to be the best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_so_far: Option<Solution>,
    /// One for each `ask`.
    pub answers: Vec<Answer>,
    /// One for each speaker's line, `announce` line or `together` block, each time that it runs.
    pub steps: Vec<Step>,
    /// One for each `expect`.
    pub expects: Vec<Expect>,
    /// With no solution: the lines of some clues that cannot all hold, none of them spare. Of a
    /// story, the line that leaves no world. Empty if that would be too much work to find.
    pub conflict: Vec<usize>,
    /// With no solution: the lines of the clues whose removal would leave one. Those that leave
    /// exactly one come first.
    pub repairs: Vec<usize>,
    /// The errors and warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// What the work took, if that was [asked for](crate::Puzzle::stats).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    #[serde(skip)]
    passes: bool,
    #[serde(skip)]
    markup: Unseen<Markup>,
}

/// The answer to an `ask`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Its label, or else its source text.
    pub question: String,
    /// Inside a `for`, what the loop names stand for: `p = Ann`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    /// The different values that it takes over the solutions, in domain order. One is a determined
    /// answer.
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

/// Whether a puzzle is as its `expect` lines say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TestReport {
    /// What [`Report::passes`] would say.
    pub passes: bool,
    /// The errors and warnings.
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    markup: Unseen<Markup>,
}

impl Report {
    /// Whether the work was finished, every `expect` holds, and there is a solution unless none
    /// was expected.
    pub fn passes(&self) -> bool {
        self.passes
    }

    /// The title, the solution, the answers, the `expect`s that fail and the verdict.
    pub fn markup(&self) -> Markup {
        self.markup.0.clone()
    }

    pub(crate) fn new(
        compiled: &Compiled,
        solved: &Solved,
        diagnostics: Vec<Diagnostic>,
        stats: Option<Stats>,
        markup: Markup,
    ) -> Self {
        let Compiled { source, model, .. } = compiled;
        let outcome = &solved.outcome;
        let solution = |world: &Vec<i64>| Solution::new(model, world);
        let steps = outcome.steps.iter().map(|step| Step {
            line: source.line(step.span),
            remaining: step.worlds.clone(),
        });
        let judged = model.expects.iter().zip(&outcome.expects);
        let expects = judged.map(|(expect, judgement)| Expect::new(source, expect, judgement));
        let review = solved.review.iter();
        Self {
            title: model.title.clone(),
            status: status(compiled, outcome),
            backend: outcome.backend,
            solution_count: outcome.count.clone(),
            complete: outcome.is_proved_complete(),
            horizon: model.horizon_limit(),
            solutions: outcome.worlds.iter().map(solution).collect(),
            optima: Optimum::all(source, &outcome.best_values),
            best_so_far: outcome.best_so_far.as_ref().map(solution),
            answers: Answer::all(model, outcome),
            steps: steps.collect(),
            expects: expects.collect(),
            conflict: lines_in_file(source, review.clone().flat_map(|each| each.conflict(model))),
            repairs: lines_in_file(source, review.flat_map(|each| each.repairs(model))),
            diagnostics,
            stats,
            passes: outcome.passes(model),
            markup: Unseen(markup),
        }
    }
}

pub(super) fn status(compiled: &Compiled, outcome: &Outcome) -> Status {
    if compiled.diagnostics.iter().any(is_mistake) {
        return Status::Error;
    }
    outcome.proved_status()
}

/// Text that was added after the file has no line in it.
fn lines_in_file(source: &Source, spans: impl Iterator<Item = Span>) -> Vec<usize> {
    let in_file = spans.filter(|span| span.end() <= source.file().span.end());
    in_file.map(|span| source.line(span)).collect()
}

impl Answer {
    pub(super) fn all(model: &Model, outcome: &Outcome) -> Vec<Self> {
        let answer = |(question, found): (&Question, &FoundValues)| Self {
            question: question.text.clone(),
            context: question.context.clone(),
            values: found.values.clone(),
            complete: found.complete && outcome.unproved_beyond.is_none(),
        };
        let asked = model.questions.iter().zip(&outcome.answers);
        asked.map(answer).collect()
    }
}

impl Expect {
    fn new(source: &Source, expect: &Expectation, judgement: &Judgement) -> Self {
        Self {
            line: source.line(expect.span),
            holds: match judgement {
                Judgement::Holds => Some(true),
                Judgement::Fails(_) => Some(false),
                Judgement::Undecided => None,
            },
        }
    }
}

impl TestReport {
    /// The `expect`s that fail, and the verdict. It is empty if the puzzle has errors.
    pub fn markup(&self) -> Markup {
        self.markup.0.clone()
    }

    pub(crate) fn new(compiled: &Compiled, outcome: &Outcome) -> Self {
        let problems = [&compiled.diagnostics[..], &outcome.diagnostics].concat();
        let markup = if compiled.has_errors() {
            Markup::default()
        } else {
            text::test_findings(compiled, outcome)
        };
        Self {
            passes: outcome.passes(&compiled.model),
            diagnostics: Diagnostic::all(&problems, &compiled.source),
            markup: Unseen(markup),
        }
    }
}
