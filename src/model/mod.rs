//! The small core that every puzzle lowers to: variables, grids, facts, a story and questions.
//!
//! Every value is an `i64`. A truth value is 0 or 1, and a member is its index in its domain. Every expression has a
//! value in every world: where the language says "no value", lowering adds a guard beside the expression.

mod bounds;
mod build;
mod conjuncts;
mod constraints;
mod domain;
mod eval;
mod graph;
mod interval;
mod minimal;
mod node;
mod question;
mod story;
mod term;

use std::collections::BTreeMap;

use num_bigint::BigUint;

pub use bounds::Bounds;
pub use build::Overflow;
pub use conjuncts::Literal;
pub use constraints::StoryNeed;
pub use domain::{Domain, Grid, Layout, Member, Numbers};
pub use eval::{Evaluator, World};
pub use graph::{ExprId, Graph};
pub use minimal::{Deletion, DropOrder, shrink_to_minimal};
pub use node::{BinaryOp, Claim, Comparison, Node, Relation, UnaryOp};
pub use question::{Check, Expectation, Query, Question};
pub use story::{Agent, Clause, Sighting, StepKind, StoryStep, Utterance};
pub use term::{Kind, Term, Value};

use crate::id::{Id, Table, id_type};
use crate::source::Span;

id_type!(VarId);
id_type!(DomainId);
id_type!(GridId);
id_type!(UnknownId);
id_type!(AgentId);
id_type!(ClueId);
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
    pub agents: Table<AgentId, Agent>,
    pub clues: Table<ClueId, Clue>,
    pub facts: Vec<Fact>,
    pub story: Vec<StoryStep>,
    pub questions: Vec<Question>,
    pub expects: Vec<Expectation>,
}

/// One part of a world. It takes every whole number within its bounds.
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

/// What an `unknown` statement declares under one name.
#[derive(Clone, Debug)]
pub struct Unknown {
    pub name: String,
    pub span: Span,
    /// The keys of each dimension; none for a single unknown.
    pub dimensions: Vec<Vec<Value>>,
    pub kind: Kind,
    /// The last dimension varies fastest.
    pub elements: Vec<Element>,
}

/// A single unknown.
#[derive(Clone, Copy, Debug)]
pub struct Element {
    pub var: VarId,
    /// Its value, which depends on `var` alone: over `{1, 7}`, `var` is 0 or 1 and this is 1 or 7.
    pub value: ExprId,
}

impl Unknown {
    /// The name of one element, such as `x`, `hat[Ann]` or `cell[1, 2]`.
    pub fn element_name(&self, index: usize) -> String {
        let keys: Vec<String> = self.keys(index).iter().map(ToString::to_string).collect();
        if keys.is_empty() {
            self.name.clone()
        } else {
            format!("{}[{}]", self.name, keys.join(", "))
        }
    }

    /// The key of one element in each dimension.
    pub fn keys(&self, mut index: usize) -> Vec<&Value> {
        let mut keys = Vec::new();
        for dimension in self.dimensions.iter().rev() {
            keys.insert(0, &dimension[index % dimension.len()]);
            index /= dimension.len();
        }
        keys
    }

    /// Whether the two are single, or lists with the same keys, and so can be shown in one table.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        self.dimensions.len() < 2 && self.dimensions == other.dimensions
    }
}

/// A fact or story statement as the writer thinks of it. Statements that share a number are one clue.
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
    pub span: Span,
}

impl Model {
    pub fn add_var(&mut self, bounds: Bounds, role: Role) -> VarId {
        let expr = self.graph.var(VarId::new(self.vars.len()), bounds);
        self.vars.push(Var { bounds, expr, role })
    }

    /// Where a member of a grid is in a world, from 0.
    pub fn place(&self, member: Member, world: &World) -> usize {
        self.domains[member.domain]
            .places
            .get(member.index)
            .map_or(member.index, |var| world[var.index()] as usize)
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
        let size = |var: &Var| match var.role {
            // Over a domain's members, these multiply to its number of permutations.
            Role::Place(member) => member.index as u128 + 1,
            Role::Element { .. } => var.bounds.size(),
        };
        // One power for each size, since a long product of small factors takes quadratic time.
        let mut counts = BTreeMap::new();
        self.vars
            .iter()
            .for_each(|var| *counts.entry(size(var)).or_insert(0u32) += 1);
        counts
            .into_iter()
            .map(|(size, count)| BigUint::from(size).pow(count))
            .product()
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
