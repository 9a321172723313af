//! Reasoning from what the reader assumes: the next step from there, or why it cannot be so.

use super::argue::argue;
use super::argument::{Argument, length};
use super::engine::{Derivation, Reasoner, Recording, Techniques};
use super::entail::Entailment;
use super::premises::Premises;
use super::prune::prune;
use super::{Difficulty, Ending, ProofStep, narrate};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::story::StoryLine;
use crate::model::{ClueId, ExprId, Fact, Model};

#[derive(Clone, Debug)]
pub enum NextMove {
    /// The easiest step that is of use.
    Next(Box<ProofStep>),
    /// In a story, the next line to work through.
    Line(Box<StoryLine>),
    /// There is no step to take, or the clues themselves have no solution.
    None(Ending),
    /// Each of these assumptions is false in every solution.
    Wrong(Vec<Fact>),
    /// Each of these could be right, but not all of them at once.
    Clashing(Vec<Fact>),
}

/// What to do next for someone who has found that the `assumed` facts hold.
pub fn hint(
    file: &Compiled,
    model: &Model,
    assumed: &[Fact],
    control: &Control,
) -> Result<NextMove, Stop> {
    let clues: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
    let mut entailment = Entailment::new(model, &clues, control)?;
    let mut conflict_among = |facts: &[Fact]| {
        entailment.minimal_conflict(facts.iter().map(|&fact| (fact, fact.expr)).collect())
    };

    let Some(clashing) = conflict_among(assumed)? else {
        return next_step(&Premises::new(file, model, assumed), control);
    };
    if clashing.is_empty() {
        return Ok(NextMove::None(Ending::Impossible));
    }

    let mut wrong = Vec::new();
    for &assumption in assumed {
        if conflict_among(&[assumption])?.is_some() {
            wrong.push(assumption);
        }
    }
    if wrong.is_empty() {
        return Ok(NextMove::Clashing(clashing));
    }
    Ok(NextMove::Wrong(wrong))
}

/// The first step towards the ticks that propagation alone gives, which is quick to find; or else
/// towards anything.
fn next_step(premises: &Premises, control: &Control) -> Result<NextMove, Stop> {
    let first_step = |arguments: &[Argument]| {
        let step = narrate::steps(premises, arguments).into_iter().next()?;
        Some(NextMove::Next(Box::new(step)))
    };

    if let Some(step) = first_step(&arguments_for_easy_ticks(premises, control)?) {
        return Ok(step);
    }
    let reasoning = argue(premises, control)?;
    Ok(first_step(&reasoning.arguments).unwrap_or(NextMove::None(reasoning.ending)))
}

fn arguments_for_easy_ticks(premises: &Premises, control: &Control) -> Result<Vec<Argument>, Stop> {
    let techniques = Techniques::new(premises.model, &premises.exprs(), control)?;
    let mut derivation = Derivation::new(&techniques, Recording::On);
    Reasoner::new(&techniques, control).advance(&mut derivation, Difficulty::Medium)?;

    let mut ticks = derivation.findings();
    ticks.retain(|finding| finding.settles());
    let inferences = &derivation.inferences;
    prune(premises, &techniques, inferences, ticks, control)
}

/// What rules something out.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub clues: Vec<ClueId>,
    /// The way from it to a contradiction, unless that is too long to give.
    pub steps: Vec<ProofStep>,
}

/// Why the `assumed` facts do not all hold in any solution; nothing, if they do.
pub fn why(
    file: &Compiled,
    model: &Model,
    assumed: &[Fact],
    control: &Control,
) -> Result<Option<Refutation>, Stop> {
    let premises = Premises::new(file, model, assumed);
    let facts = premises.facts.ids().zip(premises.exprs()).collect();
    let Some(conflict) = Entailment::new(model, &[], control)?.minimal_conflict(facts)? else {
        return Ok(None);
    };

    // Fewer clues mostly make a shorter argument, but not if they leave only a hard one.
    let mut proofs = Vec::new();
    for premises in [&premises.only(&conflict), &premises] {
        let reasoning = argue(premises, control)?;
        if reasoning.ending == Ending::Impossible {
            proofs.push(reasoning.arguments);
        }
    }

    let refutation = match proofs.iter().min_by_key(|arguments| length(arguments)) {
        Some(shortest) => Refutation {
            clues: premises.clues(shortest.iter().flat_map(Argument::facts)),
            steps: narrate::steps(&premises, shortest),
        },
        None => Refutation {
            clues: premises.clues(conflict),
            steps: Vec::new(),
        },
    };
    Ok(Some(refutation))
}
