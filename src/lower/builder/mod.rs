//! The model under construction. All else may read it and add nodes to its graph, but every other
//! change is made here.

mod agents;
mod budget;
mod clues;
mod declarations;
mod open;
mod speakers;
mod story;
mod tables;

use std::mem;

use rustc_hash::FxHashMap;

pub use agents::{AgentIdentity, Agents};
pub use clues::ClueSource;
pub use speakers::Speakers;
pub use tables::{ColumnId, DomainColumn, DomainTables};

use super::fault::Lowered;
use crate::amount::Measure;
use crate::control::Control;
use crate::model::{
    ClueId, DomainId, Expectation, ExprId, Fact, Graph, GridId, LoopValue, Member, Model,
    Objective, Question, Relation, Sense,
};
use crate::source::Span;
use budget::UnrollBudget;
use clues::ClueIndex;
use open::{OpenUnknowns, ReachPlan};
use story::Timeline;

pub struct ModelBuilder<'a> {
    model: Model,
    budget: UnrollBudget<'a>,
    clues: ClueIndex<'a>,
    agents: Agents,
    speakers: Speakers,
    open: OpenUnknowns,
    tables: DomainTables,
    timeline: Timeline,
    /// The index of each member whose name is a number or an amount, as `"9:30"` is.
    digit_names: FxHashMap<(DomainId, Measure), usize>,
    /// Where a name that several members share turned out to be one of them.
    resolved_names: FxHashMap<Span, Member>,
    /// Facts, steps and questions are being thrown away.
    dry_run: bool,
}

/// What a line may need to know of the lines below it, and so what one pass tells the next.
#[derive(Default)]
pub struct Foresight {
    agents: Agents,
    speakers: Speakers,
    reach: Option<ReachPlan>,
}

impl<'a> ModelBuilder<'a> {
    /// Starts a model that lacks the clues numbered in `without`.
    pub fn new(foresight: Foresight, without: &'a [u64], control: &'a Control) -> Self {
        Self {
            model: Model::default(),
            budget: UnrollBudget::new(control),
            clues: ClueIndex::new(without),
            agents: foresight.agents,
            speakers: foresight.speakers,
            open: OpenUnknowns::new(foresight.reach),
            tables: DomainTables::default(),
            timeline: Timeline::default(),
            digit_names: FxHashMap::default(),
            resolved_names: FxHashMap::default(),
            dry_run: false,
        }
    }

    /// What has been found out, if it came too late for a line that needed it.
    pub fn lacked_foresight(&self, has_overflowed: bool) -> Option<Foresight> {
        let reach = self.next_reach_plan(has_overflowed);
        let is_lacking = reach != self.open.plan()
            || self.agents.were_needed_early()
            || self.speakers.said_more(&self.model);
        is_lacking.then(|| Foresight {
            agents: self.agents.for_next_pass(),
            speakers: self.speakers.for_next_pass(&self.model),
            reach,
        })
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

    /// Keeps what an operator was taken to mean, if it is one that is written.
    pub fn note_sense(&mut self, operator: impl Into<Option<Span>>, sense: Sense) {
        let Some(operator) = operator.into() else {
            return;
        };
        let noted = self.model.senses.entry(operator).or_insert(sense);
        if *noted != sense {
            *noted = Sense::Varies;
        }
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

    /// Adds the facts of one statement, each with where it is written. `pass` is that of the
    /// loops around it.
    pub fn add_facts(
        &mut self,
        source: ClueSource,
        facts: &[(ExprId, Span)],
        pass: Vec<LoopValue>,
    ) {
        if self.dry_run {
            return;
        }
        let clue = self.clues.intern(&mut self.model.clues, source);
        let is_needed = !pass.is_empty() && !facts.is_empty();
        let pass = is_needed.then(|| self.model.passes.push(pass));
        for &(expr, span) in facts {
            self.model.facts.push(Fact {
                expr,
                clue,
                span,
                pass,
            });
        }
    }

    pub fn add_objective(
        &mut self,
        source: ClueSource,
        objective: impl FnOnce(ClueId) -> Objective,
    ) {
        if !self.dry_run {
            let clue = self.clues.intern(&mut self.model.clues, source);
            self.model.objectives.push(objective(clue));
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
        self.add_horizon();
        self.model.agents = self.agents.finish();
        self.model
    }
}
