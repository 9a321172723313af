//! A puzzle as a solver is given it: in English, with nothing of its answer.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use serde::Serialize;

use super::SheetGrid;
use crate::author::PuzzleText;
use crate::compile::Compiled;
use crate::model::Model;
use crate::prose::{full_stop, joined, list};
use crate::syntax::Sentences;
use crate::syntax::tree::{Statement, StatementKind};
use crate::wording::Glossary;

/// All that is needed to solve a puzzle by hand. A statement is told by its `##` sentence if it has
/// one, and otherwise by its [reading](crate::Puzzle::read).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// The text after `puzzle`.
    pub title: Option<String>,
    /// What the puzzle declares, in whole sentences.
    pub scene: Vec<String>,
    /// The members of each domain of a grid: `pet: cat, dog and pony`.
    pub lists: Vec<String>,
    /// The facts and the lines of any story, in the order written.
    pub clues: Vec<SheetClue>,
    /// One for each `ask` line.
    pub questions: Vec<String>,
    /// One for each grid that has something to match, unless it is too large to mark by hand.
    pub grids: Vec<SheetGrid>,
}

/// A clue in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SheetClue {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The clue number that it starts with.
    pub number: Option<u64>,
    /// Whole sentences.
    pub text: String,
}

impl Sheet {
    pub(crate) fn new(compiled: &Compiled) -> Self {
        let model = &compiled.model;
        let mut teller = StatementTeller::new(compiled);
        let mut sheet = Self {
            title: model.title.clone(),
            grids: SheetGrid::all(model),
            ..Self::default()
        };
        for statement in &compiled.tree.statements {
            if let Some(members) = member_list(model, statement) {
                sheet.lists.push(members);
                sheet.scene.extend(teller.own_sentence(statement));
            } else if let Some(text) = teller.tell(statement) {
                if is_question(statement) {
                    sheet.questions.push(text);
                } else if teller.is_clue(statement) {
                    sheet.clues.push(SheetClue {
                        line: compiled.source.line(statement.span),
                        number: statement.number.map(|number| number.value),
                        text,
                    });
                } else {
                    sheet.scene.push(text);
                }
            }
        }
        sheet
    }

    pub(crate) fn into_english(self) -> PuzzleText {
        PuzzleText {
            scene: self.scene,
            lists: self.lists,
            clues: self.clues.into_iter().map(|clue| clue.text).collect(),
            question: self.questions.join(" "),
            ..PuzzleText::default()
        }
    }
}

/// Of the declaration of a grid's domain, unless its members stand for numbers that must be told.
fn member_list(model: &Model, statement: &Statement) -> Option<String> {
    let StatementKind::Domain { name, .. } = &statement.kind else {
        return None;
    };
    let domain = model.domains.iter().find(|it| it.name == name.text)?;
    let has_named_numbers = !domain.names.is_empty() && domain.numbers.is_some();
    if domain.grid.is_none() || has_named_numbers {
        return None;
    }
    let members = (0..domain.size()).map(|index| domain.member(index));
    Some(format!("{}: {}", domain.name, list(members, "and")))
}

fn is_question(statement: &Statement) -> bool {
    let body = statement.body();
    matches!(statement.kind, StatementKind::Ask { .. })
        || (body.iter().any(is_question) && body.iter().all(|it| is_question(it) || is_check(it)))
}

/// An `expect`, or a block of nothing else. These give the answer away.
fn is_check(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::Expect { .. } | StatementKind::ExpectCount { .. } => true,
        StatementKind::Block { body, .. } => body.iter().all(is_check),
        _ => false,
    }
}

struct StatementTeller<'a> {
    glossary: Glossary<'a>,
    sentences: Sentences,
    /// The general remarks that have been made, and need not be made again.
    reminded: IndexSet<String>,
    clue_starts: BTreeSet<usize>,
}

impl<'a> StatementTeller<'a> {
    fn new(compiled: &'a Compiled) -> Self {
        let clues = compiled.model.clues.iter().filter(|it| !it.in_declaration);
        let spans = clues.flat_map(|clue| &clue.spans);
        Self {
            glossary: Glossary::new(compiled),
            sentences: compiled.sentences(),
            reminded: IndexSet::new(),
            clue_starts: spans.map(|span| span.start()).collect(),
        }
    }

    fn is_clue(&self, statement: &Statement) -> bool {
        let mut starts_inside = self.clue_starts.range(statement.extent().range());
        statement.number.is_some() || starts_inside.next().is_some()
    }

    fn own_sentence(&self, statement: &Statement) -> Option<String> {
        self.sentences.of(statement).map(full_stop)
    }

    /// With all that is in its block. Nothing, if it is not for the solver to see.
    fn tell(&mut self, statement: &Statement) -> Option<String> {
        if is_check(statement)
            || matches!(
                statement.kind,
                StatementKind::Title(_) | StatementKind::Describe { .. }
            )
        {
            return None;
        }
        if let Some(sentence) = self.own_sentence(statement) {
            return Some(sentence);
        }
        if let StatementKind::Ask {
            label: Some(label), ..
        } = &statement.kind
        {
            return Some(label.text.clone());
        }
        let header = self.glossary.reading(statement, &mut self.reminded)?;
        let body = statement.body().iter().filter_map(|it| self.tell(it));
        Some(joined([header].into_iter().chain(body), " "))
    }
}
