//! Cryptarithms: facts about words whose letters stand for digits.

use super::{Evaluator, ExprId, Model, UnknownId, World};

#[derive(Clone, Debug, Default)]
pub struct Cryptarithms {
    pub letters: Vec<UnknownId>,
    /// Each fact as it is written, cut at its words.
    pub facts: Vec<Vec<FactPiece>>,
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
