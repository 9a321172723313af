//! How hard a puzzle is, whether it is a story or facts alone.

use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::deduce::{self, Difficulty, Grade};
use crate::explain::story;
use crate::model::{ExprId, Model, StepKind};
use crate::solve::backend;

/// A difficulty, and the reason for it as a clause.
#[derive(Clone, Debug)]
pub struct Rating {
    pub difficulty: Difficulty,
    pub reason: String,
}

impl Rating {
    /// Rates a puzzle that has one solution if `is_unique`, and else one answer to each question.
    pub fn of(puzzle: &Compiled, is_unique: bool, control: &Control) -> Result<Self, Stop> {
        let model = &puzzle.model;
        if backend::needs_story(model) {
            let (difficulty, measures) = story::grade(model, control)?;
            return Ok(Self {
                difficulty,
                reason: format!("it has {measures}"),
            });
        }
        // A grade is quicker, but takes whatever stays open for a sign of difficulty.
        let hardest = if is_unique {
            grade(model, Difficulty::Expert, control)?.hardest
        } else {
            deduce::explain(&puzzle.source, model, control)?.hardest
        };
        Ok(Self {
            difficulty: hardest.difficulty(),
            reason: hardest.reason().to_owned(),
        })
    }
}

/// How far reasoning no harder than `ceiling` gets with a puzzle that has no story.
pub fn grade(model: &Model, ceiling: Difficulty, control: &Control) -> Result<Grade, Stop> {
    let told = model.story.iter().filter_map(|step| {
        if let StepKind::Actually(fact) = step.kind {
            Some(fact)
        } else {
            None
        }
    });
    let facts: Vec<ExprId> = model
        .facts
        .iter()
        .map(|fact| fact.expr)
        .chain(told)
        .collect();
    deduce::grade(model, &facts, ceiling, control)
}
