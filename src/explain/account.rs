//! A whole puzzle, told by the explainer that suits it.

use num_bigint::BigUint;

use super::deduce::{self, Ending, Proof, Rating};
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
        let mut narrative = Box::new(story::explain(file, model, control)?);
        // If the facts leave no world, the story never starts.
        if narrative.start.count == BigUint::ZERO {
            return Self::of_facts(file, model, control);
        }
        let mut prelude = if model.grids.is_empty() {
            None
        } else {
            Some(deduce::explain(file, model, control)?)
        };
        // A story cannot go on from facts that are half worked through.
        if let Some(proof) = prelude.take_if(|it| it.ending == Ending::Stopped) {
            let outcome = Box::default();
            return Ok(Self::Facts { proof, outcome });
        }
        if let Some(proof) = &prelude {
            let of_story = Rating {
                difficulty: narrative.difficulty,
                reason: std::mem::take(&mut narrative.why_difficult),
            };
            let whole = of_story.or_harder(proof.rating.clone());
            (narrative.difficulty, narrative.why_difficult) = (whole.difficulty, whole.reason);
        }
        Ok(Self::Story { prelude, narrative })
    }

    fn of_facts(file: &Compiled, model: &Model, control: &Control) -> Result<Self, Stop> {
        let proof = deduce::explain(file, model, control)?;
        let outcome = match proof.ending {
            Ending::Solved | Ending::Open => solve::solve(model, control),
            Ending::Impossible | Ending::Stuck | Ending::Stopped => Outcome::default(),
        };
        Ok(Self::Facts {
            proof,
            outcome: Box::new(outcome),
        })
    }
}
