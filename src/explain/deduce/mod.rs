//! Solving the facts as a careful person would: one easy step at a time, each with its reasons.
//!
//! The `engine` propagates, easiest deduction first. `prune` then works back from the result and
//! keeps only what is needed, and `narrate` puts that into English. `docs/explaining.md` describes
//! the rules.

mod argue;
mod argument;
mod engine;
mod entail;
mod explanation;
mod merge;
mod narrate;
mod premises;
mod prune;
mod queries;
mod rule;
#[cfg(test)]
mod tests;

pub use explanation::{Ending, Proof, ProofStep, Supposition};
pub use queries::{NextMove, Refutation, hint, why};
pub use rule::{Difficulty, Rule};

use self::argue::argue;
use self::engine::{Derivation, Halt, Reasoner, Recording, Techniques};
use self::premises::Premises;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model, VarId};

/// The steps from a puzzle's facts to all that follows from them.
pub fn explain(file: &Compiled, model: &Model, control: &Control) -> Result<Proof, Stop> {
    let premises = Premises::new(file, model, &[]);
    let reasoning = argue(&premises, control)?;
    Ok(Proof {
        steps: narrate::steps(&premises, &reasoning.arguments),
        ending: reasoning.ending,
        hardest: reasoning.hardest,
    })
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
