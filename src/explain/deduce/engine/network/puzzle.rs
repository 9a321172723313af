//! Whether some of a puzzle's facts follow from the rest, where that is quick to tell.

use super::constraint::BitConstraint;
use super::{BitNetwork, Translator, VarBits};
use crate::control::{Control, Stop};
use crate::explain::deduce::engine::Techniques;
use crate::model::{ExprId, Model};

/// The control's work for one run of a constraint, which takes as long as so many steps of a search.
const WORK_PER_RUN: u64 = 8;

/// A whole puzzle as a network.
pub struct BitPuzzle {
    declared: VarBits,
    permutations: Vec<BitConstraint>,
    facts: Vec<Vec<BitConstraint>>,
}

impl BitPuzzle {
    /// There is none unless the network can hold every fact.
    pub fn new(model: &Model, facts: &[ExprId], control: &Control) -> Option<Self> {
        let techniques = Techniques::new(model, facts, control).ok()?;
        let translator = Translator::new(&techniques);
        translator.everything()?;
        let translated = techniques.parts.ids().map(|it| translator.fact(it));
        Some(Self {
            facts: translated.flatten().map(<[_]>::to_vec).collect(),
            permutations: translator.permutations.to_vec(),
            declared: translator.declared,
        })
    }

    /// Whether the facts that are claimed, by their index, hold wherever all the others do; or
    /// nothing, if a short search cannot tell.
    pub fn entails(
        &self,
        is_claimed: impl Fn(usize) -> bool,
        control: &Control,
    ) -> Result<Option<bool>, Stop> {
        let mut claims = Vec::new();
        let mut rest = Vec::from_iter(&self.permutations);
        for (index, constraints) in self.facts.iter().enumerate() {
            let side = if is_claimed(index) {
                &mut claims
            } else {
                &mut rest
            };
            side.extend(constraints);
        }
        let breaks_a_claim = |solution: &VarBits| {
            let mut bits = solution.clone();
            claims
                .iter()
                .any(|it| it.filter(&mut bits, |_| {}).is_none())
        };

        let mut network = BitNetwork::new(&self.declared, rest.into_iter());
        network.start(|_| true);
        let scope = Vec::from_iter(self.declared.ids());
        let is_broken = network.find(&self.declared, &scope, &breaks_a_claim);
        control.advance(network.runs * WORK_PER_RUN)?;
        Ok(is_broken.map(|it| !it))
    }
}
