//! The facts that are reasoned from, and what a reader calls them.

use super::engine::FactId;
use crate::explain::story::has_story;
use crate::id::{Id, Table};
use crate::model::{ClueId, ExprId, Fact, Model, StepKind};
use crate::source::Source;

pub struct Premises<'a> {
    pub source: &'a Source,
    pub model: &'a Model,
    /// Those that are assumed come first.
    pub facts: Table<FactId, Fact>,
    assumed: usize,
}

impl<'a> Premises<'a> {
    /// With no story, an `actually` line is one more fact. With one, it is the story's to explain.
    pub fn new(source: &'a Source, model: &'a Model, assumed: &[Fact]) -> Self {
        let story = if has_story(model) {
            &[][..]
        } else {
            &model.story
        };
        let actual = story.iter().filter_map(|step| match step.kind {
            StepKind::Actually(expr) if !model.graph.needs_story(expr) => Some(Fact {
                expr,
                clue: step.clue,
                span: step.span,
            }),
            _ => None,
        });
        let facts = assumed
            .iter()
            .chain(&model.facts)
            .copied()
            .chain(actual)
            .collect();
        Self {
            source,
            model,
            facts,
            assumed: assumed.len(),
        }
    }

    pub fn exprs(&self) -> Vec<ExprId> {
        self.facts.iter().map(|fact| fact.expr).collect()
    }

    /// The same, with nothing said by any fact but these.
    pub fn only(&self, kept: &[FactId]) -> Self {
        let silence = |(id, &fact): (FactId, &Fact)| {
            if kept.contains(&id) {
                fact
            } else {
                Fact {
                    expr: ExprId::TRUE,
                    ..fact
                }
            }
        };
        Self {
            facts: self.facts.entries().map(silence).collect(),
            ..*self
        }
    }

    pub fn is_assumed(&self, fact: FactId) -> bool {
        fact.index() < self.assumed
    }

    /// The clues of the file that some facts come from, each once, in order.
    pub fn clues(&self, facts: impl IntoIterator<Item = FactId>) -> Vec<ClueId> {
        let written = facts.into_iter().filter(|&fact| !self.is_assumed(fact));
        let mut clues: Vec<ClueId> = written.map(|fact| self.facts[fact].clue).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// All that is said by the declarations, and by the whole of each clue that one of some facts comes from.
    pub fn widen(&self, facts: &[FactId]) -> Vec<FactId> {
        let clues: Vec<ClueId> = facts.iter().map(|&fact| self.facts[fact].clue).collect();
        let is_included =
            |fact: &Fact| clues.contains(&fact.clue) || self.model.clues[fact.clue].in_declaration;
        self.facts
            .entries()
            .filter(|(_, fact)| is_included(fact))
            .map(|(id, _)| id)
            .collect()
    }
}
