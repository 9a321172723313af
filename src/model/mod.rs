//! The small core that every puzzle lowers to: variables, grids, facts, a story and questions.
//!
//! Every value is an `i64`. A truth value is 0 or 1, and a member is its index in its domain. Every
//! expression has a value in every world: where the language says "no value", lowering adds a guard
//! beside the expression.

mod best;
mod bounds;
mod build;
mod conjuncts;
mod constraints;
mod domain;
mod eval;
mod graph;
mod interval;
mod letters;
mod minimal;
mod node;
mod open;
mod pattern;
mod phrasing;
mod question;
mod run_automaton;
mod sense;
mod sharing;
mod story;
mod term;
mod unknown;

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

pub use best::{BestValue, Extreme, Objective, Score, Statistic};
pub use bounds::{Bounds, Overflow};
pub use conjuncts::Literal;
pub use constraints::StoryNeed;
pub use domain::{Domain, Grid, Layout, Member, Numbers};
pub use eval::{Evaluator, World};
pub use graph::{ExprId, Graph};
pub use letters::{Cryptarithms, FactPiece};
pub use minimal::{Deletion, DropOrder, shrink_to_minimal};
pub use node::{BinaryOp, Claim, Comparison, Hypothesis, Node, Relation, UnaryOp};
pub use open::{BoxProgram, Boxes, Horizon};
pub use pattern::{CellState, Pattern, cells_beside, flood_fill};
pub use phrasing::{DomainPhrases, PhraseTemplate};
pub use question::{Check, Expectation, Query, Question};
pub use run_automaton::RunAutomaton;
pub use sense::{LoopValue, Sense};
pub use sharing::{Sharing, Speaker};
pub use story::{Agent, Clause, Sighting, StepKind, StoryStep, Utterance};
pub use term::{Kind, Term, Value};
pub use unknown::{Element, Unknown};

use crate::id::{Id, Table, id_type};
use crate::source::Span;

id_type!(VarId);
id_type!(DomainId);
id_type!(GridId);
id_type!(UnknownId);
id_type!(AgentId);
id_type!(ClueId);
id_type!(
    /// One pass of the `for` blocks around a fact.
    PassId
);
id_type!(
    /// A value kept by `remember`.
    MemoryId
);
id_type!(
    /// The number of passes of a `repeat until … counting`.
    CounterId
);

/// A whole puzzle.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub title: Option<String>,
    pub graph: Graph,
    pub vars: Table<VarId, Var>,
    pub domains: Table<DomainId, Domain>,
    pub grids: Table<GridId, Grid>,
    pub unknowns: Table<UnknownId, Unknown>,
    pub sharings: Vec<Sharing>,
    pub speakers: Vec<Speaker>,
    /// The truth values of the statements that are made in the story.
    pub story_statements: Vec<ExprId>,
    pub cryptarithms: Cryptarithms,
    pub agents: Table<AgentId, Agent>,
    pub clues: Table<ClueId, Clue>,
    pub facts: Vec<Fact>,
    /// There is one just if some unknown has no upper bound.
    pub horizon: Option<Horizon>,
    pub story: Vec<StoryStep>,
    /// In order of priority.
    pub objectives: Vec<Objective>,
    /// The objectives that have been [granted](Self::grant) instead.
    pub granted: Vec<BestValue>,
    pub questions: Vec<Question>,
    pub expects: Vec<Expectation>,
    /// By the span of the operator, with any `is`, `not` and amount.
    pub senses: FxHashMap<Span, Sense>,
    pub passes: Table<PassId, Vec<LoopValue>>,
}

/// One part of a world. It takes every whole number within its bounds; and if it is
/// [open](Horizon), every one above them too.
#[derive(Clone, Debug)]
pub struct Var {
    pub bounds: Bounds,
    /// The expression that reads it: a constant if it has only one value.
    pub expr: ExprId,
    pub role: Role,
}

/// What a variable stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The place of a grid member, from 0. The members of one domain all have different places.
    Place(Member),
    /// An unknown, or an element of an array of them.
    Element { unknown: UnknownId, index: usize },
}

/// A fact or story statement as the writer thinks of it. Statements that share a number are one
/// clue.
#[derive(Clone, Debug)]
pub struct Clue {
    pub number: Option<u64>,
    /// Each of its statements, without the clue number.
    pub spans: Vec<Span>,
    /// It is the `where` of an `unknown`, which cannot be taken out like other clues.
    pub in_declaration: bool,
}

/// A truth value with no knowledge in it, which holds in every world.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub expr: ExprId,
    pub clue: ClueId,
    /// Of `A says F`, the span of F.
    pub span: Span,
    pub pass: Option<PassId>,
}

impl Model {
    pub fn add_var(&mut self, bounds: Bounds, role: Role) -> VarId {
        let expr = self.graph.var(VarId::new(self.vars.len()), bounds);
        self.vars.push(Var { bounds, expr, role })
    }

    /// The members of a domain, in order.
    pub fn members(&self, domain: DomainId) -> impl Iterator<Item = Member> + use<> {
        (0..self.domains[domain].size()).map(move |index| Member { domain, index })
    }

    /// Where a member of a grid is in a world, from 0.
    pub fn place(&self, member: Member, world: &World) -> usize {
        match self.domains[member.domain].places.get(member.index) {
            Some(var) => world[var.index()] as usize,
            // A member of the axis is at the place of its own number.
            None => member.index,
        }
    }

    /// Visits every step of the story in the order written, those inside `repeat` blocks too.
    pub fn for_each_step(&self, mut visit: impl FnMut(&StoryStep)) {
        let mut pending: Vec<&StoryStep> = self.story.iter().rev().collect();
        while let Some(step) = pending.pop() {
            visit(step);
            if let StepKind::Repeat { body, .. } | StepKind::RepeatUntil { body, .. } = &step.kind {
                pending.extend(body.iter().rev());
            }
        }
    }

    /// The number of worlds before any fact is applied.
    pub fn raw_space(&self) -> BigUint {
        // One power for each size, since a long product of small factors takes quadratic time.
        let mut counts = BTreeMap::<u128, u32>::new();
        for var in self.vars.iter() {
            let size = match var.role {
                // Over a domain's members, these multiply to its number of permutations.
                Role::Place(member) => member.index as u128 + 1,
                Role::Element { .. } => var.bounds.size(),
            };
            *counts.entry(size).or_default() += 1;
        }
        let power = |(size, count)| BigUint::from(size).pow(count);
        counts.into_iter().map(power).product()
    }

    /// The groups of variables that must all differ: one for each grid domain but the axis.
    pub fn permutations(&self) -> impl Iterator<Item = &[VarId]> {
        self.domains
            .iter()
            .map(|domain| &domain.places[..])
            .filter(|places| !places.is_empty())
    }

    /// One expression for each variable, in order: their values are a [`World`].
    pub fn world_exprs(&self) -> Vec<ExprId> {
        self.vars.iter().map(|var| var.expr).collect()
    }
}
