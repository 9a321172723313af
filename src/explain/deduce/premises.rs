//! The facts that are reasoned from, and the clues that they come from.

use super::engine::FactId;
use crate::compile::Compiled;
use crate::id::{Id, Table};
use crate::model::{ClueId, ExprId, Fact, Model};

#[derive(Clone)]
pub struct Premises<'a> {
    pub file: &'a Compiled,
    pub model: &'a Model,
    /// Those that are assumed come first.
    pub facts: Table<FactId, Fact>,
    assumed: usize,
    by_clue: Table<ClueId, Vec<FactId>>,
    /// Those that are a part of a declaration.
    declared: Vec<FactId>,
}

impl<'a> Premises<'a> {
    pub fn new(file: &'a Compiled, model: &'a Model, assumed: &[Fact]) -> Self {
        let facts: Table<FactId, Fact> =
            assumed.iter().copied().chain(model.constraints()).collect();
        let mut by_clue: Table<ClueId, Vec<FactId>> =
            model.clues.ids().map(|_| Vec::new()).collect();
        for (id, fact) in facts.entries() {
            by_clue[fact.clue].push(id);
        }
        // A step cites a line, and the rules of `letters` share theirs with its sums.
        if !model.cryptarithms.letters.is_empty() {
            let line = |clue: ClueId| file.source.line(model.clues[clue].spans[0]);
            for rules in model
                .clues
                .ids()
                .filter(|&it| model.clues[it].in_declaration)
            {
                let on_its_line = facts
                    .ids()
                    .filter(|&it| line(facts[it].clue) == line(rules));
                by_clue[rules] = on_its_line.collect();
            }
        }
        let is_declared = |&id: &FactId| model.clues[facts[id].clue].in_declaration;
        Self {
            file,
            model,
            declared: facts.ids().filter(is_declared).collect(),
            facts,
            assumed: assumed.len(),
            by_clue,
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
        let mut fewer = self.clone();
        for id in self.facts.ids().filter(|id| !kept.contains(id)) {
            fewer.facts[id].expr = ExprId::TRUE;
        }
        fewer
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
        let mut clues: Vec<ClueId> = facts.map(|fact| self.facts[fact].clue).collect();
        clues.sort_unstable();
        clues.dedup();
        let of_clues = clues.iter().flat_map(|&clue| &self.by_clue[clue]);
        let mut all: Vec<FactId> = of_clues.chain(&self.declared).copied().collect();
        all.sort_unstable();
        all.dedup();
        all
    }
}
