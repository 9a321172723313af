//! What a solution must satisfy, and whether that can be told without playing the story.

use super::{ExprId, Fact, Model, StepKind, StoryStep};
use crate::source::Span;

/// Why a line cannot be judged in one world at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoryNeed {
    /// It changes what everyone knows.
    Announcement,
    /// It repeats a part of the story.
    Repetition,
    /// It depends on what is known, or on a moment of the story.
    Knowledge,
}

impl Model {
    /// The truth values that a search must satisfy: the facts, any horizon, and then the `actually` lines.
    /// In a puzzle that [needs its story](Self::needs_story) those lines belong to the story, and
    /// only the facts are given.
    pub fn constraints(&self) -> impl Iterator<Item = Fact> {
        let steps: &[StoryStep] = if self.needs_story() { &[] } else { &self.story };
        let actual = steps.iter().filter_map(StoryStep::as_fact);
        let horizon = self.horizon.iter().map(|horizon| horizon.within);
        self.facts.iter().copied().chain(horizon).chain(actual)
    }

    /// Whether the story must be played, because a search of the constraints is not enough.
    pub fn needs_story(&self) -> bool {
        self.first_need_for_story().is_some()
    }

    /// The first line that needs the story, and why. Questions come after all of the story.
    pub fn first_need_for_story(&self) -> Option<(Span, StoryNeed)> {
        for step in &self.story {
            if let Some(need) = self.need_of_step(step) {
                return Some((step.span, need));
            }
        }
        let needs_story = |exprs: &[ExprId]| exprs.iter().any(|&it| self.graph.needs_story(it));
        let (span, _) = self.closing_lines().find(|(_, exprs)| needs_story(exprs))?;
        Some((span, StoryNeed::Knowledge))
    }

    /// The lines that are judged at the end of the story, each with the expressions that decide it.
    pub fn closing_lines(&self) -> impl Iterator<Item = (Span, Vec<ExprId>)> {
        let objectives = self.objectives.iter().map(|it| (it.span, it.score.exprs()));
        let questions = self.questions.iter().map(|it| (it.span, it.exprs()));
        let expects = self.expects.iter().map(|it| (it.span, it.exprs()));
        objectives.chain(questions).chain(expects)
    }

    fn need_of_step(&self, step: &StoryStep) -> Option<StoryNeed> {
        match step.kind {
            StepKind::Say { .. } => Some(StoryNeed::Announcement),
            StepKind::Repeat { .. } | StepKind::RepeatUntil { .. } => Some(StoryNeed::Repetition),
            StepKind::Actually(fact) if self.graph.needs_story(fact) => Some(StoryNeed::Knowledge),
            StepKind::Actually(_) | StepKind::See(_) | StepKind::Remember(_) => None,
        }
    }
}

impl StoryStep {
    /// An `actually` line, as the fact that it states.
    pub fn as_fact(&self) -> Option<Fact> {
        let StepKind::Actually(expr) = self.kind else {
            return None;
        };
        Some(Fact {
            expr,
            clue: self.clue,
            span: self.span,
            pass: None,
        })
    }
}
