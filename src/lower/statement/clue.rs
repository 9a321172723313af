//! Which clue a statement belongs to, and leaving clues out.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::is_declaration;
use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::describe::abridged;
use crate::model::{Clue, ClueId};
use crate::source::Span;
use crate::syntax::tree::{Statement, StatementKind};

#[derive(Default)]
pub struct Clues {
    by_statement: FxHashMap<Span, ClueId>,
    by_number: FxHashMap<u64, ClueId>,
    /// The numbers of the statements that could be left out.
    numbers: BTreeSet<u64>,
}

impl Lowerer<'_> {
    /// Makes a statement the current clue, unless it is part of a numbered block. False if it is to be left out.
    pub fn enter_clue(&mut self, statement: &Statement) -> bool {
        let number = statement.number.map(|number| number.value);
        if number.is_some() || self.context.clue.1.is_none() {
            let span = match statement.kind {
                StatementKind::Block { braces, .. } if number.is_some() => {
                    statement.span.to(braces)
                }
                _ => statement.span,
            };
            self.context.clue = (span, number);
        }
        let can_go = match &statement.kind {
            StatementKind::Unknown { conditions, .. } => !conditions.is_empty(),
            kind => !is_declaration(kind) || matches!(kind, StatementKind::Block { .. }),
        };
        self.clues
            .numbers
            .extend(number.filter(|_| can_go && !self.input.without.is_empty()));
        // Of an `unknown`, only the `where` goes.
        !(can_go && self.is_left_out(statement))
            || matches!(statement.kind, StatementKind::Unknown { .. })
    }

    pub fn is_left_out(&self, statement: &Statement) -> bool {
        statement
            .number
            .is_some_and(|number| self.input.without.contains(&number.value))
    }

    /// The current clue.
    pub fn clue(&mut self, in_declaration: bool) -> ClueId {
        let (span, number) = self.context.clue;
        *self.clues.by_statement.entry(span).or_insert_with(|| {
            let mut new = || {
                self.model.clues.push(Clue {
                    number,
                    spans: Vec::new(),
                    in_declaration: in_declaration && number.is_none(),
                })
            };
            let clue = match number {
                Some(number) => *self.clues.by_number.entry(number).or_insert_with(new),
                None => new(),
            };
            self.model.clues[clue].spans.push(span);
            clue
        })
    }

    /// Reports each `--without` that left nothing out.
    pub fn check_clues_left_out(&mut self) {
        let numbers: Vec<u64> = self.clues.numbers.iter().copied().collect();
        for number in self
            .input
            .without
            .iter()
            .filter(|number| !numbers.contains(number))
        {
            let help = match numbers.len() {
                0 => "no clue in this file has a number; give one a number as in `4. green left_of white`".into(),
                count => format!("the clues are numbered {}", abridged(count, |place| numbers[place].to_string())),
            };
            self.report(
                Problem::new(
                    Code::BadOption,
                    format!("there is no clue {number} to leave out"),
                )
                .help(help),
            );
        }
    }
}
