//! Which clue a statement belongs to, and which clues are left out.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::id::Table;
use crate::model::{Clue, ClueId};
use crate::source::Span;

/// The written statement that a fact or a step comes from.
#[derive(Clone, Copy, Default)]
pub struct ClueSource {
    pub span: Span,
    pub number: Option<u64>,
    /// The statement also declares a name.
    pub is_declaration: bool,
}

pub struct ClueIndex<'a> {
    by_statement: FxHashMap<Span, ClueId>,
    by_number: FxHashMap<u64, ClueId>,
    without: &'a [u64],
    /// The numbers of the statements that could be left out.
    optional: BTreeSet<u64>,
}

impl<'a> ClueIndex<'a> {
    pub fn new(without: &'a [u64]) -> Self {
        Self {
            by_statement: FxHashMap::default(),
            by_number: FxHashMap::default(),
            without,
            optional: BTreeSet::new(),
        }
    }

    /// The clue of a statement, which is added if it is new. Those that share a number are one.
    pub fn intern(&mut self, clues: &mut Table<ClueId, Clue>, source: ClueSource) -> ClueId {
        if let Some(&clue) = self.by_statement.get(&source.span) {
            return clue;
        }

        let mut add_clue = || {
            clues.push(Clue {
                number: source.number,
                spans: Vec::new(),
                in_declaration: source.is_declaration && source.number.is_none(),
            })
        };
        let clue = match source.number {
            Some(number) => *self.by_number.entry(number).or_insert_with(add_clue),
            None => add_clue(),
        };

        clues[clue].spans.push(source.span);
        self.by_statement.insert(source.span, clue);
        clue
    }

    pub fn leaves_out(&mut self, number: u64) -> bool {
        self.optional.insert(number);
        self.without.contains(&number)
    }

    pub fn optional(&self) -> Vec<u64> {
        self.optional.iter().copied().collect()
    }
}
