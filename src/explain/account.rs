//! A whole puzzle, told by the explainer that suits it.

use num_bigint::BigUint;

use super::deduce::{self, Ending, Proof};
use super::story::{self, Narrative};
use crate::control::{Control, Stop};
use crate::model::Model;
use crate::solve::{self, Outcome};
use crate::source::Source;

pub enum Account {
    Facts {
        proof: Proof,
        /// Empty, if the proof led to no solution.
        outcome: Outcome,
    },
    Story {
        /// The facts about a grid are worked through before the story starts.
        prelude: Option<Proof>,
        narrative: Box<Narrative>,
    },
}

impl Account {
    pub fn of(source: &Source, model: &Model, control: &Control) -> Result<Self, Stop> {
        if !model.needs_story() {
            return Self::of_facts(source, model, control);
        }
        let narrative = Box::new(story::explain(source, model, control)?);
        // If the facts leave no world, the story never starts.
        if narrative.start.count == BigUint::ZERO {
            return Self::of_facts(source, model, control);
        }
        let prelude = if model.grids.is_empty() {
            None
        } else {
            Some(deduce::explain(source, model, control)?)
        };
        Ok(Self::Story { prelude, narrative })
    }

    fn of_facts(source: &Source, model: &Model, control: &Control) -> Result<Self, Stop> {
        let proof = deduce::explain(source, model, control)?;
        let outcome = match proof.ending {
            Ending::Solved | Ending::Open => solve::solve(model, control),
            Ending::Impossible | Ending::Stuck => Outcome::default(),
        };
        Ok(Self::Facts { proof, outcome })
    }
}
