//! How hard a puzzle is, whether it is a story or facts alone.

use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::deduce::{self, Difficulty, Grade, Rule};
use crate::explain::story;
use crate::model::{ExprId, Model};

/// A difficulty, and the reason for it as a clause.
#[derive(Clone, Debug)]
pub struct Rating {
    pub difficulty: Difficulty,
    pub reason: String,
}

impl Rating {
    /// How hard it is to find the solution of a puzzle that has just one.
    pub fn of_solution(model: &Model, control: &Control) -> Result<Self, Stop> {
        if model.needs_story() {
            return Self::of_story(model, control);
        }
        let grade = grade(model, Difficulty::Expert, control)?;
        Ok(Self::needing(grade.hardest).granting(model))
    }

    /// How hard it is to answer the questions of a puzzle that has several solutions.
    pub fn of_answers(puzzle: &Compiled, model: &Model, control: &Control) -> Result<Self, Stop> {
        if model.needs_story() {
            return Self::of_story(model, control);
        }
        // A grade is quicker, but would take whatever stays open for a sign of difficulty.
        let explanation = deduce::explain(puzzle, model, control)?;
        Ok(Self::needing(explanation.hardest).granting(model))
    }

    fn of_story(model: &Model, control: &Control) -> Result<Self, Stop> {
        let (difficulty, measures) = story::grade(model, control)?;
        Ok(Self {
            difficulty,
            reason: format!("it has {measures}"),
        })
    }

    /// Owns up that finding a best value is no part of the reasoning.
    fn granting(mut self, model: &Model) -> Self {
        if !model.granted.is_empty() {
            self.reason += ", once the best value is known";
        }
        self
    }

    fn needing(hardest: Rule) -> Self {
        Self {
            difficulty: hardest.difficulty(),
            reason: hardest.reason().to_owned(),
        }
    }
}

/// How far reasoning no harder than `ceiling` gets with a puzzle that has no story.
pub fn grade(model: &Model, ceiling: Difficulty, control: &Control) -> Result<Grade, Stop> {
    let facts: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
    deduce::grade(model, &facts, ceiling, control)
}
