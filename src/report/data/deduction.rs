//! One step of an explanation.

use serde::Serialize;

use crate::explain::deduce::{ProofStep, Rule};
use crate::explain::story::{FallenWorlds, LineKind, Ruling, StoryLine};
use crate::model::Model;
use crate::report::read;
use crate::solve::Count;
use crate::source::Source;
use crate::wording::{Finding, Wording};

/// A step of reasoning from the facts, or one line of a story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Deduction {
    /// What kind of step it is.
    pub rule: Reasoning,
    /// The name that solvers have for it, if that says more than its rule: `hidden single`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<String>,
    /// The line on which each statement of the clues that it uses starts.
    pub clues: Vec<usize>,
    /// The earlier conclusions that it rests on, as facts in the language: `blue at 2`.
    pub given: Vec<String>,
    /// What follows, as facts in the language. A contradiction is `false`.
    pub concludes: Vec<String>,
    /// The cases that it lists, as facts in the language. One of them must be so.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<String>,
    /// The step in English.
    pub text: String,
    /// Of a supposition: the fact that is tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suppose: Option<String>,
    /// Of a supposition: the steps from it to a contradiction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Deduction>>,
    /// Of a story's line: the worlds still standing after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<Count>,
    /// Of a story's line: what each of its clauses rules out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clauses: Option<Vec<ClauseEffect>>,
}

/// A kind of step. In JSON it is the name of the rule or of the kind of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reasoning {
    /// A deduction from the facts.
    Rule(Rule),
    /// A line of a story.
    Line(LineKind),
}

/// What one clause of an announcement does. A world that several clauses of a line rule out is put
/// down to the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClauseEffect {
    /// The clause as it was written.
    pub text: String,
    /// How many worlds it rules out.
    pub removed: Count,
    /// All of those worlds if they are few, and otherwise some examples.
    pub groups: Vec<FallenWorlds>,
}

impl Deduction {
    pub(crate) fn of_steps(source: &Source, model: &Model, steps: &[ProofStep]) -> Vec<Self> {
        let wording = Wording::new(model);
        let deduction = |step| Self::of_step(source, model, &wording, step);
        steps.iter().map(deduction).collect()
    }

    pub(super) fn of_step(
        source: &Source,
        model: &Model,
        wording: &Wording,
        step: &ProofStep,
    ) -> Self {
        let fact = |&finding: &Finding| wording.code(&wording.proposition(finding));
        let inner = |step| Self::of_step(source, model, wording, step);
        let concludes = match &step.concludes[..] {
            [] => vec!["false".to_owned()],
            findings => findings.iter().map(fact).collect(),
        };
        let supposition = step.supposition.as_ref();
        Self {
            rule: Reasoning::Rule(step.rule),
            technique: (step.title != step.rule.title()).then(|| step.title.to_lowercase()),
            clues: read::clue_lines(source, model, &step.clues),
            given: step.given.iter().map(fact).collect(),
            concludes,
            cases: step.cases.iter().map(|it| wording.code(it)).collect(),
            text: step.text.clone(),
            suppose: supposition.map(|trial| fact(&trial.supposed)),
            steps: supposition.map(|trial| trial.steps.iter().map(inner).collect()),
            remaining: None,
            clauses: None,
        }
    }

    pub(super) fn of_lines(source: &Source, lines: &[StoryLine]) -> Vec<Self> {
        let deduction = |line| Self::of_line(source, line);
        lines.iter().map(deduction).collect()
    }

    pub(super) fn of_line(source: &Source, line: &StoryLine) -> Self {
        let effect = |ruling: &Ruling| ClauseEffect {
            text: source.quote(ruling.span),
            removed: Count(ruling.removed.clone()),
            groups: ruling.groups.clone(),
        };
        Self {
            rule: Reasoning::Line(line.rule),
            technique: None,
            clues: Vec::from_iter(line.number(source)),
            given: Vec::new(),
            concludes: line.concludes.clone(),
            cases: Vec::new(),
            text: line.text(),
            suppose: None,
            steps: None,
            remaining: Some(Count(line.after.count.clone())),
            clauses: Some(line.rulings.iter().map(effect).collect()),
        }
    }
}
