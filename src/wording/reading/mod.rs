//! The syntax tree in English: each statement as it was written, and as it was taken.
//!
//! The [`Glossary`] knows what a file's names and operators were taken to mean. A [`TreeReader`]
//! walks one statement with it. Each truth value becomes a clause and each other value a noun, as a
//! [`Phrase`](phrase::Phrase) that knows when it needs brackets.

mod arithmetic;
mod array;
mod call;
mod comparison;
mod declaration;
mod described;
mod glossary;
mod group;
mod guess;
mod knowledge;
mod liars;
mod list;
mod logic;
mod loops;
mod member;
mod noun;
mod offset;
mod pairing;
mod phrase;
mod place;
mod question;
mod relation;
mod retelling;
mod sources;
mod statement;
mod verb;

use std::cell::RefCell;

use indexmap::IndexSet;

pub use glossary::Glossary;
pub use retelling::{Reteller, Retelling};

use crate::model::{LoopValue, Model};
use crate::syntax::tree::Statement;

/// Reads one statement.
struct TreeReader<'a> {
    glossary: &'a Glossary<'a>,
    model: &'a Model,
    /// Who a `knows` with no subject is about, if that is one agent.
    speaker: Option<String>,
    /// What the names of the loops around it stand for, if it is read for just one pass.
    pass: &'a [LoopValue],
    /// Sentences on what a reader might not expect, to follow the statement's own.
    cautions: RefCell<IndexSet<String>>,
    /// Those that hold of a form wherever it is used, and so need saying only once.
    reminders: RefCell<IndexSet<String>>,
}

impl Glossary<'_> {
    /// A statement in whole sentences, unless it could not be parsed. Of a block, its header.
    /// `reminded` has the general remarks that have been made so far, which are not repeated.
    pub fn reading(
        &self,
        statement: &Statement,
        reminded: &mut IndexSet<String>,
    ) -> Option<String> {
        let mut reader = TreeReader::new(self);
        let mut sentences = reader.statement(statement)?;
        sentences.extend(reader.cautions.into_inner());
        let reminders = reader.reminders.into_inner().into_iter();
        sentences.extend(reminders.filter(|it| reminded.insert(it.clone())));
        Some(sentences.join(" "))
    }
}

impl<'a> TreeReader<'a> {
    fn new(glossary: &'a Glossary<'a>) -> Self {
        Self {
            glossary,
            model: &glossary.compiled.model,
            speaker: Some("the speaker".to_owned()),
            pass: &[],
            cautions: RefCell::default(),
            reminders: RefCell::default(),
        }
    }

    fn sentence(&self, clause: impl ToString) -> String {
        let clause = self.glossary.capitalised(&clause.to_string());
        // A name may end in a full stop of its own.
        format!("{}.", clause.strip_suffix('.').unwrap_or(&clause))
    }

    fn remind(&self, clause: &str) {
        self.reminders.borrow_mut().insert(self.sentence(clause));
    }

    fn caution(&self, clause: impl ToString) {
        self.cautions.borrow_mut().insert(self.sentence(clause));
    }
}
