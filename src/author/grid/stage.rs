//! What there is before any clue is drawn: declarations, and perhaps the user's own clues.

use std::fmt::Write;

use super::cast::traits;
use super::english;
use super::kind::{ClueKind, Shape};
use super::theme::Theme;
use crate::author::template::{compiled, extent, tidy, unfit, without_answer};
use crate::author::{MadePuzzle, pins};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::id::Id;
use crate::model::{ExprId, Grid, GridId, Member, Model, VarId};
use crate::source::Span;
use crate::syntax::tree::StatementKind;
use crate::wording::{Statement, Wording};

/// A model with one grid and nothing else unknown, and the text that new clues go into.
pub struct Stage {
    pub model: Model,
    pub theme: Option<Theme>,
    pub facts: Vec<ExprId>,
    /// The file's own clues, in English.
    pub given: Vec<String>,
    /// The names of its `let`s, which hide built-in functions.
    defined: Vec<String>,
    /// The text before the new clues, and after them.
    head: String,
    tail: String,
}

impl Stage {
    pub fn themed(theme: Theme, declarations: String, control: &Control) -> Result<Self, Stop> {
        let model = compiled(&declarations, control)?.model;
        if model.vars.is_empty() {
            return Err(unfit(
                "a grid with no places needs at least two domains",
                None,
                "use a size such as 4x3",
            )
            .into());
        }
        let (facts, given, defined, tail) = Default::default();
        Ok(Self {
            model,
            theme: Some(theme),
            facts,
            given,
            defined,
            head: declarations + "\n",
            tail,
        })
    }

    pub fn from_file(file: &Compiled, control: &Control) -> Result<Self, Stop> {
        let model = file.model.clone();
        let refuse = |message, span, help| Err(unfit(message, span, help).into());
        if !model.agents.is_empty() || !model.story.is_empty() {
            let help = "for a table that fits a dialogue, use `puzzlec generate story`";
            return refuse(
                "clues are added only to a grid with no story",
                model.story.first().map(|step| step.span),
                help,
            );
        }
        if let Some(unknown) = model.unknowns.first() {
            let help = "take it out, or make it a domain of the grid";
            return refuse(
                "no clue can be generated for an `unknown`",
                Some(unknown.span),
                help,
            );
        }
        if model.grids.len() != 1 {
            let help = "declare one `row`, `circle` or `match`";
            return refuse(
                "clues are added to a file with one grid",
                model.grids.get(1).map(|grid| grid.span),
                help,
            );
        }
        let facts = model.facts.iter().map(|fact| fact.expr).collect();
        let defined = file
            .tree
            .statements
            .iter()
            .filter_map(|statement| match &statement.kind {
                StatementKind::Let(definition) => Some(definition.name.text.to_lowercase()),
                _ => None,
            });
        let (head, tail) = around_new_clues(&without_answer(file, control)?);
        Ok(Self {
            model,
            theme: None,
            facts,
            given: english::given(file),
            defined: defined.collect(),
            head,
            tail,
        })
    }

    pub fn grid(&self) -> &Grid {
        &self.model.grids[GridId::new(0)]
    }

    /// Those that a clue can be about: all but the places.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        traits(self.grid())
            .iter()
            .flat_map(|&domain| (0..self.grid().size).map(move |index| Member { domain, index }))
    }

    /// The kinds asked for, or else all that this grid can have.
    pub fn fitting(&self, asked: &[ClueKind]) -> Result<Vec<ClueKind>, Stop> {
        let shape = Shape::of(&self.model, self.grid());
        let lack = |kind: ClueKind| {
            let is_hidden = matches!(kind, ClueKind::Distinct | ClueKind::Distance)
                && self.defined.iter().any(|name| name == kind.name());
            kind.lack(shape)
                .or(is_hidden.then_some("the built-in function of that name, which a `let` hides"))
        };
        match asked.iter().find_map(|&kind| Some((kind, lack(kind)?))) {
            Some((kind, need)) => {
                let help = Advice::DropClueKind;
                Err(unfit(
                    &format!("a clue of the kind `{}` needs {need}", kind.name()),
                    None,
                    help,
                )
                .into())
            }
            None if asked.is_empty() => Ok(ClueKind::ALL
                .iter()
                .copied()
                .filter(|&kind| lack(kind).is_none())
                .collect()),
            None => Ok(asked.to_vec()),
        }
    }

    /// The file with these clues in it, numbered after its own.
    pub fn body(&self, clues: &[Statement]) -> Result<String, Stop> {
        let numbers = self.model.clues.iter().filter_map(|clue| clue.number);
        let last = u128::from(numbers.fold(self.model.clues.len() as u64, u64::max));
        let width = (last + clues.len() as u128).to_string().len() + 1;
        let (wording, mut text) = (Wording::new(&self.model), self.head.clone());
        for (number, clue) in (last + 1..).zip(clues) {
            writeln!(
                text,
                "{:width$} {}",
                format!("{number}."),
                wording.code(clue)
            )
            .expect("a string takes any text");
        }
        text += &self.tail;
        // A theme's text is tidy as it is, and tidying would take as long as making the puzzle.
        if self.theme.is_some() {
            Ok(text)
        } else {
            tidy(&text)
        }
    }

    pub fn puzzle(
        &self,
        seed: u64,
        body: String,
        clues: &[Statement],
        solution: Vec<i64>,
    ) -> MadePuzzle {
        let wording = Wording::new(&self.model);
        let line = |places: &[VarId]| {
            places
                .iter()
                .map(|&var| pins::code(&self.model, &wording, var, &solution))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let answer = self.model.permutations().map(line).collect();
        MadePuzzle {
            seed,
            body,
            answer,
            model: self.model.clone(),
            solution,
            english: english::tell(self, clues),
        }
    }
}

/// Cuts a tidy file at the end of a line: after its declarations and clues, and before the questions that follow them.
fn around_new_clues(file: &Compiled) -> (String, String) {
    let (source, mut cut, mut follows_clue) = (&file.source, 0, false);
    for statement in &file.tree.statements {
        let span = extent(statement);
        if span.start() < cut || !matches!(statement.kind, StatementKind::Ask { .. }) {
            (cut, follows_clue) = (
                source.line_span(span.end()).end(),
                statement.number.is_some(),
            );
        }
    }
    let (head, tail) = (
        &source[Span::new(0, cut)],
        source[Span::new(cut, source.file().span.end())].trim(),
    );
    (
        format!("{head}\n{}", if follows_clue { "" } else { "\n" }),
        format!("\n{tail}\n"),
    )
}
