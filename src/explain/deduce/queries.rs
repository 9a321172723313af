//! Reasoning from what the reader assumes: the next step from there, or why it cannot be so.

use super::argue::{Argumentation, argue};
use super::argument::{Argument, length};
use super::carries::carries_known;
use super::engine::{Aim, Techniques};
use super::entail::Entailment;
use super::premises::Premises;
use super::{Ending, GuidedStep, ProofStep, narrate};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::story::StoryLine;
use crate::model::{ClueId, ExprId, Fact, Model};

#[derive(Clone, Debug)]
pub enum NextMove {
    /// The easiest step that is of use, and does more than repeat a clue.
    Next(Box<GuidedStep>),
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
        let mut model = model.clone();
        let mut known = assumed.to_vec();
        if !model.cryptarithms.columns.is_empty() {
            known.extend(carries_known(&mut model, assumed, control)?);
        }
        return next_step(&Premises::new(file, &model, &known), control);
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

/// The first step towards the next tick; or if no tick follows, towards anything.
fn next_step(premises: &Premises, control: &Control) -> Result<NextMove, Stop> {
    let techniques = Techniques::new(premises.model, &premises.exprs(), control)?;
    let reasoning = argue(premises, &techniques, Aim::FirstTick, control)?;
    Ok(
        match narrate::first_insight(premises, &techniques.slots, &reasoning.arguments) {
            Some(step) => NextMove::Next(Box::new(step)),
            None => NextMove::None(reasoning.ending),
        },
    )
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
        let techniques = Techniques::new(model, &premises.exprs(), control)?;
        let Argumentation {
            arguments, ending, ..
        } = argue(premises, &techniques, Aim::Everything, control)?;
        if ending == Ending::Impossible {
            proofs.push((arguments, techniques));
        }
    }

    let refutation = match proofs.iter().min_by_key(|(arguments, _)| length(arguments)) {
        Some((shortest, techniques)) => Refutation {
            clues: premises.clues(shortest.iter().flat_map(Argument::facts)),
            steps: narrate::steps(&premises, &techniques.slots, shortest),
        },
        None => Refutation {
            clues: premises.clues(conflict),
            steps: Vec::new(),
        },
    };
    Ok(Some(refutation))
}
