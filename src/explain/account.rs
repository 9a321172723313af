//! A whole puzzle, told by the explainer that suits it.

use num_bigint::BigUint;

use super::deduce::{self, Ending, Proof};
use super::story::{self, Narrative};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::model::Model;
use crate::solve::{self, Outcome};

pub enum Account {
    Facts {
        proof: Proof,
        /// Empty, if the proof led to no solution.
        outcome: Box<Outcome>,
    },
    Story {
        /// The facts about a grid are worked through before the story starts.
        prelude: Option<Proof>,
        narrative: Box<Narrative>,
    },
}

impl Account {
    pub fn of(file: &Compiled, model: &Model, control: &Control) -> Result<Self, Stop> {
        if !model.needs_story() {
            return Self::of_facts(file, model, control);
        }
        let narrative = Box::new(story::explain(file, model, control)?);
        // If the facts leave no world, the story never starts.
        if narrative.start.count == BigUint::ZERO {
            return Self::of_facts(file, model, control);
        }
        let prelude = if model.grids.is_empty() {
            None
        } else {
            Some(deduce::explain(file, model, control)?)
        };
        Ok(Self::Story { prelude, narrative })
    }

    fn of_facts(file: &Compiled, model: &Model, control: &Control) -> Result<Self, Stop> {
        let proof = deduce::explain(file, model, control)?;
        let outcome = match proof.ending {
            Ending::Solved | Ending::Open => solve::solve(model, control),
            Ending::Impossible | Ending::Stuck => Outcome::default(),
        };
        Ok(Self::Facts {
            proof,
            outcome: Box::new(outcome),
        })
    }
}
