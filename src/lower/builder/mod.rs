//! The model under construction. All else may read it and add nodes to its graph, but every other
//! change is made here.

mod agents;
mod budget;
mod clues;
mod declarations;
mod story;
mod tables;

use std::mem;

use rustc_hash::FxHashMap;

pub use agents::{AgentIdentity, Agents};
pub use clues::ClueSource;
pub use tables::{ColumnId, DomainColumn, DomainTables};

use super::fault::Lowered;
use crate::control::Control;
use crate::model::{
    DomainId, Expectation, ExprId, Fact, Graph, GridId, Member, Model, Question, Relation,
};
use crate::source::Span;
use budget::UnrollBudget;
use clues::ClueIndex;
use story::Timeline;

pub struct ModelBuilder<'a> {
    model: Model,
    budget: UnrollBudget<'a>,
    clues: ClueIndex<'a>,
    agents: Agents,
    tables: DomainTables,
    timeline: Timeline,
    /// The index of each member whose name is the digits of a number.
    digit_names: FxHashMap<(DomainId, i64), usize>,
    /// Where a name that several members share turned out to be one of them.
    resolved_names: FxHashMap<Span, Member>,
    /// Facts, steps and questions are being thrown away.
    dry_run: bool,
}

impl<'a> ModelBuilder<'a> {
    /// Starts a model that lacks the clues numbered in `without`.
    pub fn new(agents: Agents, without: &'a [u64], control: &'a Control) -> Self {
        Self {
            model: Model::default(),
            budget: UnrollBudget::new(control),
            clues: ClueIndex::new(without),
            agents,
            tables: DomainTables::default(),
            timeline: Timeline::default(),
            digit_names: FxHashMap::default(),
            resolved_names: FxHashMap::default(),
            dry_run: false,
        }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn graph(&mut self) -> &mut Graph {
        &mut self.model.graph
    }

    /// The value of an expression, if it is the same in every world.
    pub fn constant(&self, expr: ExprId) -> Option<i64> {
        self.model.graph.constant(expr)
    }

    /// A relation between places in a grid.
    pub fn placed(&mut self, relation: Relation, grid: GridId, places: &[ExprId]) -> ExprId {
        let Model { graph, grids, .. } = &mut self.model;
        graph.placed(relation, grid, &grids[grid], places)
    }

    /// Keeps where a relation's word is written.
    pub fn add_relation_word(&mut self, word: Span, relation: Relation) {
        self.model.relation_words.insert(word, relation);
    }

    pub fn agents(&self) -> &Agents {
        &self.agents
    }

    pub fn agents_mut(&mut self) -> &mut Agents {
        &mut self.agents
    }

    pub fn tables(&self) -> &DomainTables {
        &self.tables
    }

    pub fn budget(&mut self) -> &mut UnrollBudget<'a> {
        &mut self.budget
    }

    /// Counts work against the limit on unrolling.
    pub fn spend(&mut self, amount: usize, span: Span) -> Lowered<()> {
        Ok(self.budget.spend(amount, span)?)
    }

    pub fn is_dry_run(&self) -> bool {
        self.dry_run
    }

    /// Returns what it was before.
    pub fn set_dry_run(&mut self, dry_run: bool) -> bool {
        mem::replace(&mut self.dry_run, dry_run)
    }

    pub fn resolve_name(&mut self, span: Span, member: Member) {
        self.resolved_names.insert(span, member);
    }

    pub fn resolved_names(&self) -> impl Iterator<Item = (Span, Member)> {
        self.resolved_names
            .iter()
            .map(|(&span, &member)| (span, member))
    }

    /// Whether the clue with this number, which could be left out, is to be.
    pub fn leaves_out(&mut self, number: u64) -> bool {
        self.clues.leaves_out(number)
    }

    /// The numbers that [`Self::leaves_out`] has been asked about, in order.
    pub fn optional_clues(&self) -> Vec<u64> {
        self.clues.optional()
    }

    /// Adds the facts of one statement, each with where it is written.
    pub fn add_facts(&mut self, source: ClueSource, facts: &[(ExprId, Span)]) {
        if self.dry_run {
            return;
        }
        let clue = self.clues.intern(&mut self.model.clues, source);
        for &(expr, span) in facts {
            self.model.facts.push(Fact { expr, clue, span });
        }
    }

    pub fn add_question(&mut self, question: Question) {
        if !self.dry_run {
            self.model.questions.push(question);
        }
    }

    pub fn add_expectation(&mut self, expectation: Expectation) {
        if !self.dry_run {
            self.model.expects.push(expectation);
        }
    }

    pub fn finish(mut self) -> Model {
        self.model.agents = self.agents.finish();
        self.model
    }
}
