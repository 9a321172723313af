//! Reasoning to the end, by whatever it takes.

use super::argument::Argument;
use super::engine::{Derivation, Halt, Reasoner, Recording, Techniques};
use super::entail::first_impossible;
use super::premises::Premises;
use super::prune::prune;
use super::{Difficulty, Ending, Rule};
use crate::control::{Control, Stop};
use crate::wording::Finding;

/// The most work that is spent on finding out whether anything more follows.
const SEARCH_EFFORT: u64 = 20_000_000;

/// A proof, before it is put into words.
pub struct Argumentation {
    pub arguments: Vec<Argument>,
    pub ending: Ending,
    pub hardest: Rule,
}

/// Reasons to the end, and keeps what the result needs.
pub fn argue(premises: &Premises, control: &Control) -> Result<Argumentation, Stop> {
    let techniques = Techniques::new(premises.model, &premises.exprs(), control)?;
    let mut derivation = Derivation::new(&techniques, Recording::On);
    let mut reasoner = Reasoner::new(&techniques, control);
    let ending = reason_to_the_end(premises, &mut reasoner, &mut derivation, control)?;

    let mut goals = derivation.findings();
    let mut hardest = derivation.hardest;
    match ending {
        Ending::Solved | Ending::Open => {}
        Ending::Impossible => goals.clear(),
        Ending::Stuck => {
            // A bound that is still creeping along may have thousands of steps behind it.
            goals.retain(|it| !matches!(it, Finding::AtLeast { .. } | Finding::AtMost { .. }));
            hardest = Rule::LongSuppose;
        }
    }

    let inferences = &derivation.inferences;
    Ok(Argumentation {
        arguments: prune(premises, &techniques, inferences, goals, control)?,
        ending,
        hardest,
    })
}

fn reason_to_the_end(
    premises: &Premises,
    reasoner: &mut Reasoner,
    derivation: &mut Derivation,
    control: &Control,
) -> Result<Ending, Stop> {
    let search_control = control.with_budget(SEARCH_EFFORT);
    loop {
        match reasoner.advance(derivation, Difficulty::Hard)? {
            Halt::Solved => return Ok(Ending::Solved),
            Halt::Contradiction => return Ok(Ending::Impossible),
            Halt::Stuck => {}
        }
        if reasoner.suppose_at_length(derivation)? {
            continue;
        }
        if !reasoner.has_effort_left()? {
            return Ok(Ending::Stuck);
        }

        // Only a search can tell whether anything more follows, and so what is worth a deeper look.
        let hypotheses = reasoner.hypotheses(derivation);
        let impossible = match first_impossible(premises, &hypotheses, &search_control) {
            Ok(Some(impossible)) => impossible,
            Ok(None) => return Ok(Ending::Open),
            Err(stop) if control.is_cancelled() => return Err(stop),
            Err(_) => return Ok(Ending::Stuck),
        };
        if !reasoner.refute(derivation, impossible)? {
            return Ok(Ending::Stuck);
        }
    }
}
