//! Reasoning from what the reader assumes: the next step from there, or why it cannot be so.

use super::engine::{Plan, Reasoner, State};
use super::entail::Judge;
use super::premises::Premises;
use super::prune::{Argument, prune};
use super::{Difficulty, Ending, ProofStep, argue, narrate};
use crate::control::{Control, Stop};
use crate::explain::story::StoryLine;
use crate::model::{ClueId, ExprId, Fact, Model};
use crate::source::Source;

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
    source: &Source,
    model: &Model,
    assumed: &[Fact],
    control: &Control,
) -> Result<NextMove, Stop> {
    let mut judge = Judge::new(model, &Premises::new(source, model, &[]).exprs(), control)?;
    let assumptions: Vec<(Fact, ExprId)> = assumed.iter().map(|&fact| (fact, fact.expr)).collect();
    let Some(clashing) = judge.fewest(&[], &assumptions, &[])? else {
        return next_step(&Premises::new(source, model, assumed), control);
    };
    if clashing.is_empty() {
        return Ok(NextMove::None(Ending::Impossible));
    }
    let mut wrong = Vec::new();
    for assumption in assumptions {
        wrong.extend(judge.fewest(&[], &[assumption], &[])?.into_iter().flatten());
    }
    Ok(if wrong.is_empty() {
        NextMove::Clashing(clashing)
    } else {
        NextMove::Wrong(wrong)
    })
}

/// The first step towards the ticks that need no supposition, which is quick to find; or else towards anything.
fn next_step(premises: &Premises, control: &Control) -> Result<NextMove, Stop> {
    let first = |arguments: Vec<Argument>| {
        narrate::steps(premises, &arguments)
            .into_iter()
            .next()
            .map(Box::new)
    };
    let plan = Plan::new(premises.model, &premises.exprs(), control)?;
    let mut state = State::new(&plan, true);
    Reasoner::new(&plan, control).advance(&mut state, Difficulty::Medium)?;
    let ticks = state
        .findings()
        .into_iter()
        .filter(|finding| finding.settles())
        .collect();
    if let Some(step) = first(prune(
        premises,
        &plan,
        &state.entries.unwrap_or_default(),
        ticks,
        control,
    )?) {
        return Ok(NextMove::Next(step));
    }
    let (arguments, ending, _) = argue(premises, control)?;
    Ok(first(arguments).map_or(NextMove::None(ending), NextMove::Next))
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
    source: &Source,
    model: &Model,
    assumed: &[Fact],
    control: &Control,
) -> Result<Option<Refutation>, Stop> {
    let premises = Premises::new(source, model, assumed);
    let facts: Vec<_> = premises
        .facts
        .entries()
        .map(|(id, fact)| (id, fact.expr))
        .collect();
    let Some(conflict) = Judge::new(model, &[], control)?.fewest(&[], &facts, &[])? else {
        return Ok(None);
    };
    // Fewer clues mostly make a shorter argument, but not if they leave only a hard one.
    let mut proofs = Vec::new();
    for premises in [&premises.only(&conflict), &premises] {
        if let (arguments, Ending::Impossible, _) = argue(premises, control)? {
            proofs.push(arguments);
        }
    }
    Ok(Some(
        match proofs.into_iter().min_by_key(|arguments| length(arguments)) {
            Some(arguments) => Refutation {
                clues: premises.clues(arguments.iter().flat_map(Argument::facts)),
                steps: narrate::steps(&premises, &arguments),
            },
            None => Refutation {
                clues: premises.clues(conflict),
                steps: Vec::new(),
            },
        },
    ))
}

/// The number of steps, with those inside suppositions.
fn length(arguments: &[Argument]) -> usize {
    arguments.len()
        + arguments
            .iter()
            .flat_map(|argument| &argument.trial)
            .map(|(_, inside)| length(inside))
            .sum::<usize>()
}
