//! From a tree to a model: names, types, warnings, loops and every shorthand.
//!
//! Lowering is an interpreter whose values hold expressions of the core instead of results. It runs the loops, expands
//! the definitions and checks the types in one walk, and what is left over is the model.

mod declare;
mod describe;
mod expr;
mod fault;
mod names;
mod reference;
mod statement;
mod value;
mod warn;

use rustc_hash::FxHashMap;

pub use reference::{Reference, Referent};

use crate::control::Control;
use crate::diagnostic::Problem;
use crate::id::Table;
use crate::model::{DomainId, GridId, Model};
use crate::source::{Source, Span};
use crate::syntax::tree::Statement;
use declare::{Column, Defined, DefinitionId};
use expr::Frame;
use fault::{Budget, Faults};
use names::{Agents, Local, Names};
use statement::{Clues, Context, Timeline};

/// What is to be lowered.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub source: &'a Source,
    pub statements: &'a [&'a Statement],
    /// New values for `let` names that are plain numbers.
    pub set: &'a [(String, i64)],
    /// The numbers of clues to leave out.
    pub without: &'a [u64],
    pub control: &'a Control,
}

/// The model is whole only if there are no errors.
pub struct Output {
    pub model: Model,
    pub diagnostics: Vec<Problem>,
    pub references: Vec<Reference>,
}

pub fn lower(input: Input) -> Output {
    // `everyone` includes agents that are declared further down, so a file that relies on that is read again.
    let mut agents = Agents::default();
    loop {
        let mut lowerer = Lowerer::new(input, agents);
        lowerer.file();
        if !lowerer.agents.were_needed_early() || lowerer.faults.halted {
            return lowerer.finish();
        }
        agents = lowerer.agents.for_next_reading();
    }
}

/// One reading of a file. Each submodule adds the methods for its part of the language.
struct Lowerer<'a> {
    input: Input<'a>,
    model: Model,
    faults: Faults,
    budget: Budget,

    names: Names,
    locals: Vec<Local<'a>>,
    references: FxHashMap<Span, Reference>,
    definitions: Table<DefinitionId, Defined<'a>>,
    tables: FxHashMap<DomainId, Vec<Column<'a>>>,
    agents: Agents,
    /// Each `first`, `middle` and `last` that follows an `at`, and the grid that it is about.
    axis_words: FxHashMap<Span, Option<GridId>>,

    frame: Frame,
    context: Context,
    clues: Clues,
    timeline: Timeline,
    /// Room to try a fact in a few worlds, kept so that it is not made anew for each fact.
    scratch_world: Vec<i64>,
}

impl<'a> Lowerer<'a> {
    fn new(input: Input<'a>, agents: Agents) -> Self {
        Self {
            input,
            model: Model::default(),
            faults: Faults::default(),
            budget: Budget::default(),
            names: Names::default(),
            locals: Vec::new(),
            references: FxHashMap::default(),
            definitions: Table::default(),
            tables: FxHashMap::default(),
            agents,
            axis_words: FxHashMap::default(),
            frame: Frame::default(),
            context: Context::default(),
            clues: Clues::default(),
            timeline: Timeline::default(),
            scratch_world: Vec::new(),
        }
    }

    fn file(&mut self) {
        for statement in self.input.statements {
            self.statement(statement);
        }
        self.check_unused_definitions();
    }

    fn finish(mut self) -> Output {
        self.model.agents = self.agents.all();
        self.point_to_later_declarations();
        if !self.faults.halted {
            self.check_settings();
            self.check_clues_left_out();
            self.warn();
        }
        let mut references: Vec<Reference> = self.references.into_values().collect();
        references.sort_unstable_by_key(|reference| reference.span);
        Output {
            model: self.model,
            diagnostics: self.faults.diagnostics,
            references,
        }
    }
}
