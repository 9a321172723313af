//! Cryptarithms: facts about words whose letters stand for digits.

use super::{Evaluator, ExprId, Model, UnknownId, VarId, World};
use crate::prose::{grouped, joined};

#[derive(Clone, Debug, Default)]
pub struct Cryptarithms {
    pub letters: Vec<UnknownId>,
    /// Each fact as it is written, cut at its words.
    pub facts: Vec<Vec<FactPiece>>,
    /// There are none until the sums are set out to be explained.
    pub columns: Vec<SumColumn>,
}

/// One column of a sum of words: the addends and the carry in make the digit and the carry out.
#[derive(Clone, Debug)]
pub struct SumColumn {
    pub fact: ExprId,
    /// 0 for the units.
    pub place: usize,
    /// Each letter, with the number of times that it is added.
    pub addends: Vec<(i64, VarId)>,
    pub carry_in: Option<VarId>,
    pub digit: VarId,
    pub carry_out: Option<VarId>,
}

impl Cryptarithms {
    /// The column that a variable is the carry out of, if it is a carry.
    pub fn column_carrying(&self, var: VarId) -> Option<&SumColumn> {
        self.columns.iter().find(|it| it.carry_out == Some(var))
    }
}

impl SumColumn {
    /// "units", "tens", and so on.
    pub fn name_of_place(place: usize) -> String {
        #[rustfmt::skip]
        const NAMES: [&str; 7] = [
            "units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions",
        ];
        match NAMES.get(place) {
            Some(&name) => name.to_owned(),
            None => grouped(format!("1{}", "0".repeat(place))) + "s",
        }
    }

    /// The addends as a sum, with `sign` for multiplying: "N + 2 × R".
    pub fn written(&self, name: impl Fn(VarId) -> String, sign: &str) -> String {
        let term = |&(times, var): &(i64, VarId)| match times {
            1 => name(var),
            _ => format!("{times} {sign} {}", name(var)),
        };
        joined(self.addends.iter().map(term), " + ")
    }
}

#[derive(Clone, Debug)]
pub enum FactPiece {
    Text(String),
    Word(ExprId),
}

impl Model {
    /// Each fact with its digits put in: `9567 + 1085 = 10652`.
    pub fn solved_cryptarithms(&self, world: &World) -> Vec<String> {
        let mut evaluator = Evaluator::new(&self.graph, world);
        let mut shown = |piece: &FactPiece| match piece {
            FactPiece::Text(text) => text.clone(),
            FactPiece::Word(number) => evaluator.value(*number).to_string(),
        };
        let facts = self.cryptarithms.facts.iter();
        facts
            .map(|fact| fact.iter().map(&mut shown).collect())
            .collect()
    }
}
