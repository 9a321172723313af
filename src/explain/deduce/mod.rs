//! Solving the facts as a careful person would: one easy step at a time, each with its reasons.
//!
//! The `engine` makes every deduction that it can, easiest first. `prune` then works back from the result, keeping
//! only what is needed, and `narrate` puts that into English. `docs/explaining.md` describes the rules.

mod engine;
mod entail;
mod explanation;
mod narrate;
mod premises;
mod prune;
mod queries;
mod rule;
#[cfg(test)]
mod tests;

use engine::{Halt, Plan, Reasoner, State};
use entail::Logic;
pub use explanation::{Ending, Proof, ProofStep, Supposition};

use premises::Premises;
pub use queries::{NextMove, Refutation, hint, why};
pub use rule::{Difficulty, Rule};

use crate::control::{Control, Stop};
use crate::model::{ExprId, Model, VarId};
use crate::source::Source;
use crate::wording::Finding;

/// The most work that is spent on finding out whether anything more follows.
const SEARCH_EFFORT: u64 = 20_000_000;

/// The steps from a puzzle's facts to all that follows from them.
pub fn explain(source: &Source, model: &Model, control: &Control) -> Result<Proof, Stop> {
    let premises = Premises::new(source, model, &[]);
    let (arguments, ending, hardest) = argue(&premises, control)?;
    Ok(Proof {
        steps: narrate::steps(&premises, &arguments),
        ending,
        hardest,
    })
}

/// How far reasoning gets, and how hard it is.
#[derive(Clone, Debug)]
pub struct Grade {
    pub hardest: Rule,
    pub solved: bool,
    /// Each variable that is not settled, with the values that it may still have.
    pub open: Vec<(VarId, Vec<i64>)>,
}

/// Reasons as [`explain`] does, but keeps no record, and stops as soon as the next step is harder than `ceiling`.
///
/// It never looks for a long supposition: with no other way on, it takes one to be needed, as is so if the facts have
/// just one solution.
pub fn grade(
    model: &Model,
    facts: &[ExprId],
    ceiling: Difficulty,
    control: &Control,
) -> Result<Grade, Stop> {
    let plan = Plan::new(model, facts, control)?;
    let mut state = State::new(&plan, false);
    let halt = Reasoner::new(&plan, control).advance(&mut state, ceiling)?;
    let hardest = if halt == Halt::Stuck && ceiling == Difficulty::Expert {
        Rule::LongSuppose
    } else {
        state.hardest
    };
    Ok(Grade {
        hardest,
        solved: halt == Halt::Solved,
        open: state.open(),
    })
}

/// Reasons to the end, and keeps what the result needs.
fn argue(
    premises: &Premises,
    control: &Control,
) -> Result<(Vec<prune::Argument>, Ending, Rule), Stop> {
    let facts = premises.exprs();
    let plan = Plan::new(premises.model, &facts, control)?;
    let (mut reasoner, mut state) = (Reasoner::new(&plan, control), State::new(&plan, true));
    let search_control = control.with_budget(SEARCH_EFFORT);
    let ending = loop {
        match reasoner.advance(&mut state, Difficulty::Hard)? {
            Halt::Solved => break Ending::Solved,
            Halt::Contradiction => break Ending::Impossible,
            Halt::Stuck if reasoner.suppose_at_length(&mut state)? => continue,
            Halt::Stuck => {}
        }
        if !reasoner.has_strength()? {
            break Ending::Stuck;
        }
        // Only a search can tell whether anything more follows, and so what is worth a deeper look.
        let candidates = reasoner.candidates(&state);
        let logic = Logic::new(premises.model, candidates.iter().copied());
        match logic.first_impossible(&facts, &candidates, &search_control) {
            Ok(Some(supposed)) if reasoner.refute(&mut state, supposed)? => {}
            Ok(None) => break Ending::Open,
            Err(stop) if control.is_cancelled() => return Err(stop),
            _ => break Ending::Stuck,
        }
    };
    let mut result = state.findings();
    result.retain(|finding| match finding {
        // A bound that is still creeping along when the effort runs out may have thousands of steps behind it.
        Finding::AtLeast { .. } | Finding::AtMost { .. } if ending == Ending::Stuck => false,
        _ => ending != Ending::Impossible,
    });
    let entries = state.entries.unwrap_or_default();
    let hardest = if ending == Ending::Stuck {
        Rule::LongSuppose
    } else {
        state.hardest
    };
    Ok((
        prune::prune(premises, &plan, &entries, result, control)?,
        ending,
        hardest,
    ))
}
