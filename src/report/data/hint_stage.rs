//! The stages of a hint.

use serde::Serialize;

/// How much a hint gives away, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HintStage {
    /// Where to look.
    Where,
    /// Which reasoning to use there.
    How,
    /// The step itself.
    Step,
}

/// What a hint says at one stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HintPart {
    /// Which stage it is.
    pub stage: HintStage,
    /// What it adds to the stages before it, in English.
    pub text: String,
}
