//! Why something is not so.

use num_bigint::BigUint;
use serde::Serialize;

use super::{Deduction, Diagnostic, Unseen};
use crate::explain::{Inquiry, Objection};
use crate::markup::Markup;
use crate::report::{read, text};

/// What rules a fact out, if anything does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The fact as it was written.
    pub fact: String,
    /// Whether it is false in every solution.
    pub ruled_out: bool,
    /// The lines of the clues that rule it out, unless the steps are those of a story.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<Vec<usize>>,
    /// The way from the fact to a contradiction, unless that is too long to give. Of a story, the
    /// lines that remove worlds in which it holds.
    pub steps: Vec<Deduction>,
    /// The conclusion, in English.
    pub text: String,
    /// If some unknown has no upper bound, the largest value that was looked at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horizon: Option<i64>,
    /// The warnings.
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    markup: Unseen<Markup>,
}

impl Why {
    /// The steps in English, and then the conclusion.
    pub fn markup(&self) -> Markup {
        self.markup.0.clone()
    }

    pub(crate) fn new(
        Inquiry { source, model, .. }: &Inquiry,
        fact: &str,
        objection: &Objection,
        diagnostics: Vec<Diagnostic>,
    ) -> Self {
        let allowed = Self {
            fact: fact.to_owned(),
            ruled_out: false,
            clues: Some(Vec::new()),
            steps: Vec::new(),
            text: text::why_sentence(source, model, fact, objection),
            horizon: model.horizon_limit(),
            diagnostics,
            markup: Unseen(text::why(source, model, fact, objection)),
        };
        match objection {
            Objection::None => allowed,
            Objection::Facts(refutation) => Self {
                ruled_out: true,
                clues: Some(read::clue_lines(source, model, &refutation.clues)),
                steps: Deduction::of_steps(source, model, &refutation.steps),
                ..allowed
            },
            Objection::Story(fate) => Self {
                fact: fate.fact.clone(),
                ruled_out: fate.solutions.count == BigUint::ZERO,
                clues: None,
                steps: Deduction::of_lines(source, &fate.lines),
                ..allowed
            },
        }
    }
}
