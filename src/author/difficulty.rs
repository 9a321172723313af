//! How hard a puzzle is, whether it is a story or facts alone.

use crate::control::{Control, Stop};
use crate::explain::deduce::{self, Difficulty, Grade, Rating, Uniqueness};
use crate::explain::story;
use crate::model::{ExprId, Model};

impl Rating {
    /// How hard it is to find the solution of a puzzle that has just one.
    pub fn of_solution(model: &Model, control: &Control) -> Result<Self, Stop> {
        Self::of_puzzle(model, Uniqueness::Unique, control)
    }

    /// How hard it is to answer the questions of a puzzle that has several solutions.
    pub fn of_answers(model: &Model, control: &Control) -> Result<Self, Stop> {
        Self::of_puzzle(model, Uniqueness::Unknown, control)
    }

    fn of_puzzle(model: &Model, uniqueness: Uniqueness, control: &Control) -> Result<Self, Stop> {
        if !model.needs_story() {
            return Ok(deduce::rate(model, uniqueness, control)?.granting(model));
        }
        let (difficulty, measures) = story::grade(model, control)?;
        let of_story = Self {
            difficulty,
            reason: format!("it has {measures}"),
        };
        if model.grids.is_empty() {
            return Ok(of_story);
        }
        match deduce::rate(model, Uniqueness::Unknown, control) {
            Ok(of_grid) => Ok(of_story.or_harder(of_grid)),
            // The grid is too large to reason about.
            Err(Stop::Refused(_)) => Ok(of_story),
            Err(stop) => Err(stop),
        }
    }

    /// Owns up that finding a best value is no part of the reasoning.
    fn granting(mut self, model: &Model) -> Self {
        if !model.granted.is_empty() {
            self.reason += ", once the best value is known";
        }
        self
    }
}

/// How far reasoning no harder than `ceiling` gets with a puzzle that has no story.
pub fn grade(model: &Model, ceiling: Difficulty, control: &Control) -> Result<Grade, Stop> {
    let facts: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
    deduce::grade(model, &facts, ceiling, control)
}
