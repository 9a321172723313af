//! The facts that are reasoned from, and the clues that they come from.

use super::engine::FactId;
use crate::compile::Compiled;
use crate::id::{Id, Table};
use crate::model::{ClueId, ExprId, Fact, Model};

pub struct Premises<'a> {
    pub file: &'a Compiled,
    pub model: &'a Model,
    /// Those that are assumed come first.
    pub facts: Table<FactId, Fact>,
    assumed: usize,
}

impl<'a> Premises<'a> {
    pub fn new(file: &'a Compiled, model: &'a Model, assumed: &[Fact]) -> Self {
        Self {
            file,
            model,
            facts: assumed.iter().copied().chain(model.constraints()).collect(),
            assumed: assumed.len(),
        }
    }

    pub fn expr(&self, fact: FactId) -> ExprId {
        self.facts[fact].expr
    }

    pub fn exprs(&self) -> Vec<ExprId> {
        self.facts.iter().map(|fact| fact.expr).collect()
    }

    /// The same, with nothing said by any fact but these. Every fact keeps its id.
    pub fn only(&self, kept: &[FactId]) -> Self {
        let mut facts = self.facts.clone();
        for id in facts.ids().filter(|id| !kept.contains(id)) {
            facts[id].expr = ExprId::TRUE;
        }
        Self { facts, ..*self }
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

    /// All the facts of the declarations, and of each clue that one of these facts comes from.
    pub fn with_whole_clues(&self, facts: impl Iterator<Item = FactId>) -> Vec<FactId> {
        let clues: Vec<ClueId> = facts.map(|fact| self.facts[fact].clue).collect();
        let is_included = |&fact: &FactId| {
            let clue = self.facts[fact].clue;
            clues.contains(&clue) || self.model.clues[clue].in_declaration
        };
        self.facts.ids().filter(is_included).collect()
    }
}
