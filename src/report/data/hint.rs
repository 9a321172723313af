//! The next step.

use serde::Serialize;

use super::{Deduction, Diagnostic, Unseen};
use crate::explain::Inquiry;
use crate::explain::deduce::{Ending, NextMove};
use crate::markup::{Inline, Markup};
use crate::prose::joined;
use crate::report::text;
use crate::wording::Wording;

/// What a reader can do next. It serialises to the JSON of `puzzlec hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Whether there is a step to take, and if not, why not.
    pub status: HintStatus,
    /// The easiest step that is of use.
    pub step: Option<Deduction>,
    /// The assumptions at fault, as they were written.
    pub wrong: Vec<String>,
    /// The hint in English. One about a wrong assumption says nothing of what is right.
    pub text: String,
    /// If some unknown has no upper bound, the largest value that was looked at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horizon: Option<i64>,
    /// The warnings.
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    markup: Unseen<Markup>,
}

/// What kind of hint there is to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HintStatus {
    /// There is a step to take.
    Step,
    /// Some of the assumptions are each false in every solution.
    Wrong,
    /// Each assumption could be right, but not all of them at once.
    Clashing,
    /// There is no step to take. In JSON it is the name of the ending.
    #[serde(untagged)]
    Ended(Ending),
}

impl Hint {
    /// The hint in English, with the name of its rule.
    pub fn markup(&self) -> Markup {
        self.markup.0.clone()
    }

    pub(crate) fn new(
        Inquiry { source, model, .. }: &Inquiry,
        next: &NextMove,
        diagnostics: Vec<Diagnostic>,
    ) -> Self {
        let (status, wrong) = match next {
            NextMove::Next(_) | NextMove::Line(_) => (HintStatus::Step, &[][..]),
            NextMove::None(ending) => (HintStatus::Ended(*ending), &[][..]),
            NextMove::Wrong(facts) => (HintStatus::Wrong, &facts[..]),
            NextMove::Clashing(facts) => (HintStatus::Clashing, &facts[..]),
        };
        let step = match next {
            NextMove::Next(step) => {
                let wording = Wording::new(model);
                Some(Deduction::of_step(source, model, &wording, step))
            }
            NextMove::Line(line) => Some(Deduction::of_line(source, line)),
            _ => None,
        };
        let caveat = text::hint_caveat(model, next);
        let sentences = caveat.iter().map(Inline::plain);
        Self {
            status,
            step,
            wrong: wrong.iter().map(|fact| source.quote(fact.span)).collect(),
            text: joined(sentences.chain([text::hint_sentence(source, next)]), " "),
            horizon: model.horizon_limit(),
            diagnostics,
            markup: Unseen(Markup::paragraphs([
                Markup::from_iter(caveat).then(text::hint(source, next)),
                text::horizon_note(model),
            ])),
        }
    }
}
