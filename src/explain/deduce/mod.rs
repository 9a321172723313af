//! Solving the facts as a careful person would: one easy step at a time, each with its reasons.
//!
//! The `engine` propagates, easiest deduction first. `prune` then works back from the result and
//! keeps only what is needed, and `narrate` puts that into English. `docs/explaining.md` describes
//! the rules.

mod argue;
mod argument;
mod carries;
mod engine;
mod entail;
mod explanation;
mod grounds;
mod merge;
mod narrate;
mod premises;
mod prune;
mod queries;
mod rating;
mod rule;
#[cfg(test)]
mod tests;

pub use carries::add_carries;
pub use engine::BitPuzzle;
pub use explanation::{Ending, GuidedStep, Proof, ProofStep, Supposition};
pub use queries::{NextMove, Refutation, hint, why};
pub use rating::Rating;
pub use rule::{Difficulty, Rule};

use self::argue::{argue_until_stopped, hardest_needed};
use self::engine::{Derivation, Halt, Reasoner, Recording, Techniques};
use self::premises::Premises;
use self::rating::RatingMeasures;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model, VarId};

/// The steps from a puzzle's facts to all that follows from them; or if the work is cancelled, the
/// steps so far. Its sums are done by columns if it has been given [carries](add_carries).
pub fn explain(file: &Compiled, model: &Model, control: &Control) -> Result<Proof, Stop> {
    let premises = Premises::new(file, model, &[]);
    let techniques = Techniques::new(model, &premises.exprs(), control)?;
    let measures = RatingMeasures::of(&techniques, control)?;
    let reasoning = argue_until_stopped(&premises, &techniques, control)?;
    let steps = narrate::steps(&premises, &techniques.slots, &reasoning.arguments);
    Ok(Proof {
        legend: narrate::legend(&techniques.slots).filter(|_| !steps.is_empty()),
        steps,
        ending: reasoning.ending,
        rating: measures.rating(reasoning.hardest),
    })
}

/// What is known beforehand of how many solutions some facts have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Uniqueness {
    Unique,
    Unknown,
}

/// The rating that [`explain`] would give, without the steps.
pub fn rate(model: &Model, uniqueness: Uniqueness, control: &Control) -> Result<Rating, Stop> {
    let mut model = model.clone();
    add_carries(&mut model);
    let facts: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
    let hardest = match uniqueness {
        Uniqueness::Unique => grade(&model, &facts, Difficulty::Expert, control)?.hardest,
        // A grade is quicker, but would take whatever stays open for a sign of difficulty.
        Uniqueness::Unknown => hardest_needed(&model, &facts, control)?,
    };
    let measures = RatingMeasures::of(&Techniques::new(&model, &facts, control)?, control)?;
    Ok(measures.rating(hardest))
}

/// How far reasoning gets, and how hard it is.
#[derive(Clone, Debug)]
pub struct Grade {
    pub hardest: Rule,
    pub solved: bool,
    /// Each variable that is not settled, with its candidates.
    pub open: Vec<(VarId, Vec<i64>)>,
}

/// Reasons as [`explain`] does, but keeps no record, and stops as soon as the next step is harder
/// than `ceiling`.
///
/// It never looks for a long supposition: with no other way on, it takes one to be needed, as is so
/// if the facts have just one solution.
pub fn grade(
    model: &Model,
    facts: &[ExprId],
    ceiling: Difficulty,
    control: &Control,
) -> Result<Grade, Stop> {
    let techniques = Techniques::new(model, facts, control)?;
    let mut derivation = Derivation::new(&techniques, Recording::Off);
    let halt = Reasoner::new(&techniques, control).advance(&mut derivation, ceiling)?;

    let hardest = match (halt, ceiling) {
        (Halt::Stuck, Difficulty::Expert) => Rule::LongSuppose,
        _ => derivation.hardest,
    };
    Ok(Grade {
        hardest,
        solved: halt == Halt::Solved,
        open: derivation.open_vars(),
    })
}
