//! Adding to the story, and keeping track of how far it has come.

use std::mem;

use rustc_hash::FxHashMap;

use super::{ClueSource, ModelBuilder};
use crate::id::Id;
use crate::limits;
use crate::lower::advice::LimitMistake;
use crate::lower::fault::Lowered;
use crate::model::{CounterId, ExprId, MemoryId, StepKind, StoryStep, Utterance};
use crate::source::Span;

#[derive(Default)]
pub struct Timeline {
    first_announcement: Option<Span>,
    last_change: Option<Span>,
    steps: usize,
    memories: usize,
    counters: usize,
    /// The memories and counters that have no value at the start, and where each is declared.
    late: FxHashMap<ExprId, Span>,
}

impl ModelBuilder<'_> {
    pub fn add_step(&mut self, kind: StepKind, span: Span, source: ClueSource) -> Lowered<()> {
        if self.dry_run {
            return Ok(());
        }
        if matches!(kind, StepKind::See(_) | StepKind::Say { .. }) {
            self.timeline.last_change = Some(span);
        }

        self.timeline.steps += 1;
        if self.timeline.steps > limits::STORY_STEPS {
            return Err(LimitMistake::StoryTooLong(span).into());
        }

        let clue = self.clues.intern(&mut self.model.clues, source);
        self.model.story.push(StoryStep { kind, span, clue });
        Ok(())
    }

    pub fn add_utterance(&mut self, utterance: Utterance, source: ClueSource) -> Lowered<()> {
        let span = utterance.span;
        let step = StepKind::Say {
            utterances: vec![utterance],
            sightings: Vec::new(),
        };
        self.add_step(step, span, source)?;

        if !self.dry_run {
            self.timeline.first_announcement.get_or_insert(span);
        }
        Ok(())
    }

    /// Swaps the steps so far for others, so that those of a block can be gathered on their own.
    pub fn replace_steps(&mut self, steps: Vec<StoryStep>) -> Vec<StoryStep> {
        mem::replace(&mut self.model.story, steps)
    }

    /// A new memory for the value of `expr`, and the expression that reads it.
    pub fn add_memory(&mut self, expr: ExprId, name: Span) -> (MemoryId, ExprId) {
        let memory = MemoryId::new(self.timeline.memories);
        self.timeline.memories += 1;

        let read = self.model.graph.remembered(memory, expr);
        if self.timeline.first_announcement.is_some() {
            self.timeline.late.insert(read, name);
        }
        (memory, read)
    }

    pub fn add_counter(&mut self) -> CounterId {
        let counter = CounterId::new(self.timeline.counters);
        self.timeline.counters += 1;
        counter
    }

    /// The expression that reads a counter, which is given a name at `name`.
    pub fn name_counter(&mut self, counter: CounterId, name: Span) -> ExprId {
        let passes = self.model.graph.passes(counter);
        self.timeline.late.insert(passes, name);
        passes
    }

    pub fn first_announcement(&self) -> Option<Span> {
        self.timeline.first_announcement
    }

    /// The last line so far that can change what someone knows.
    pub fn last_change_of_knowledge(&self) -> Option<Span> {
        self.timeline.last_change
    }

    /// The declaration of something in `expr` that has no value at the start of the story.
    pub fn late_value_in(&self, expr: ExprId) -> Option<Span> {
        let late = &self.timeline.late;
        if late.is_empty() {
            return None;
        }
        let parts = self.model.graph.reachable(&[expr]);
        parts.iter().find_map(|part| late.get(part).copied())
    }
}
