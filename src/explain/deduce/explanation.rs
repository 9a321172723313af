//! The result: the steps from the clues to all that follows from them.

use serde::Serialize;

use super::{Rating, Rule};
use crate::model::ClueId;
use crate::wording::{Finding, Proposition};

#[derive(Clone, Debug)]
pub struct Proof {
    pub steps: Vec<ProofStep>,
    pub ending: Ending,
    pub rating: Rating,
    /// How to read the names in the steps, if that needs saying.
    pub legend: Option<String>,
}

/// Where the reasoning led.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// To the only solution.
    Solved,
    /// To all that the several solutions have in common.
    Open,
    /// To a contradiction, in the last step.
    Impossible,
    /// To a point where more follows from the clues, but by no argument short enough to give.
    Stuck,
    /// To where the work was cancelled.
    Stopped,
}

impl Ending {
    /// A sentence to close an explanation with.
    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Self::Solved => "That settles everything: the solution is unique.",
            Self::Open => "The clues settle nothing more: there are several solutions.",
            Self::Impossible => "So the clues contradict each other: there is no solution.",
            Self::Stuck => {
                "The explanation stops here: no argument that is short enough to give goes any \
                 further."
            }
            Self::Stopped => "The explanation was stopped before its end.",
        }
    }
}

/// What follows from the declarations, the `clues` and the `given` alone.
#[derive(Clone, Debug)]
pub struct ProofStep {
    /// `7`, or `7.2` for the second step within the supposition of step 7.
    pub number: String,
    pub rule: Rule,
    /// The name of its technique, such as "Hidden single", or else that of its rule.
    pub title: &'static str,
    pub clues: Vec<ClueId>,
    /// Conclusions of earlier steps, none of which could be left out.
    pub given: Vec<Finding>,
    /// None, for a contradiction. A tick also crosses out the rest of its row and column, which is
    /// never spelt out.
    pub concludes: Vec<Finding>,
    /// The cases that it lists, one of which must be so.
    pub cases: Vec<Proposition>,
    /// The step in whole sentences.
    pub text: String,
    pub supposition: Option<Supposition>,
}

/// A step, with what helps a reader to find it alone.
#[derive(Clone, Debug)]
pub struct GuidedStep {
    pub where_to_look: String,
    pub how_to_think: String,
    pub step: ProofStep,
}

/// A proof by contradiction: something that is tried, and the steps from it to a contradiction.
/// Their conclusions hold only within it.
#[derive(Clone, Debug)]
pub struct Supposition<Step = ProofStep> {
    pub supposed: Finding,
    pub steps: Vec<Step>,
}
