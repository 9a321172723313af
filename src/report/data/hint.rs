//! The next step.

use serde::Serialize;

use super::{Deduction, Diagnostic, HintPart, HintStage, Unseen};
use crate::explain::Inquiry;
use crate::explain::deduce::{Ending, NextMove};
use crate::markup::{Block, Inline, Markup};
use crate::prose::joined;
use crate::report::text;
use crate::wording::Wording;

/// What a reader can do next. It serialises to the JSON of `puzzlec hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Whether there is a step to take, and if not, why not.
    pub status: HintStatus,
    /// The easiest step that is of use. It never just repeats a clue.
    pub step: Option<Deduction>,
    /// If there is a step: where to look, which reasoning to use, and then the step.
    pub stages: Vec<HintPart>,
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
    /// The hint in English, stage by stage.
    pub fn markup(&self) -> Markup {
        let guidance = self.stages.iter().filter(|it| it.stage < HintStage::Step);
        let guidance: Markup = guidance
            .map(|it| Block::Prose {
                lead: Inline::default(),
                text: it.text.clone(),
                hang: 0,
            })
            .map(Markup::from)
            .collect();
        Markup::paragraphs([guidance, self.markup.0.clone()])
    }

    /// The same hint, with nothing in it that comes after a stage.
    ///
    /// ```
    /// use puzzlec::{HintStage, Puzzle};
    ///
    /// let hint = Puzzle::new("unknown x, y in 1..9\n1. x = 1\n2. y = x + 2").hint()?;
    /// let nudge = hint.up_to(HintStage::Where);
    /// assert_eq!(nudge.text, "Look at clue 2, and at what you know of x.");
    /// assert_eq!(nudge.step, None);
    /// # Ok::<(), puzzlec::Diagnostics>(())
    /// ```
    #[must_use]
    pub fn up_to(mut self, last: HintStage) -> Self {
        if self.stages.iter().any(|it| it.stage > last) {
            self.stages.retain(|it| it.stage <= last);
            self.text = joined(self.stages.iter().map(|it| &it.text), " ");
            self.step = None;
            self.markup = Unseen(Markup::default());
        }
        self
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
            NextMove::Next(next) => {
                let wording = Wording::new(model);
                Some(Deduction::of_step(source, model, &wording, &next.step))
            }
            NextMove::Line(line) => Some(Deduction::of_line(source, line)),
            _ => None,
        };
        let caveat = text::hint_caveat(model, next);
        let sentences = caveat.iter().map(Inline::plain);
        let text = joined(sentences.chain([text::hint_sentence(source, next)]), " ");
        let stages = text::hint_guidance(source, next).map(|[place, reasoning]| {
            let stages = [HintStage::Where, HintStage::How, HintStage::Step].into_iter();
            let parts = stages.zip([place, reasoning, text.clone()]);
            parts
                .map(|(stage, text)| HintPart { stage, text })
                .collect()
        });
        Self {
            status,
            step,
            stages: stages.unwrap_or_default(),
            wrong: wrong.iter().map(|fact| source.quote(fact.span)).collect(),
            text,
            horizon: model.horizon_limit(),
            diagnostics,
            markup: Unseen(Markup::paragraphs([
                Markup::from_iter(caveat).then(text::hint(source, next)),
                text::horizon_note(model),
            ])),
        }
    }
}
