//! Reasoning to the end, by whatever it takes.

use super::argument::Argument;
use super::engine::{
    Aim, Derivation, Halt, Inference, Planner, Reasoner, Recording, Techniques, Translator,
};
use super::entail::{first_impossible, possible_values};
use super::premises::Premises;
use super::prune::prune;
use super::{Difficulty, Ending, Rule};
use crate::control::{Control, Stop};
use crate::model::{ExprId, Model};
use crate::wording::Finding;

/// The most work that is spent on finding out whether anything more follows.
const SEARCH_EFFORT: u64 = 20_000_000;
/// The work that is spent on choosing each long supposition with care, where a plan would do too.
const PATIENCE: u64 = 25_000_000;
/// The most inferences that are told once the work has been stopped, and the work that may take.
const MOST_SO_FAR: usize = 4_000;
const EFFORT_SO_FAR: u64 = 1_000_000;

/// A proof, before it is put into words.
pub struct Argumentation {
    pub arguments: Vec<Argument>,
    pub ending: Ending,
    pub hardest: Rule,
}

/// Reasons as far as it is aimed, and keeps what the result needs.
pub fn argue(
    premises: &Premises,
    techniques: &Techniques,
    aim: Aim,
    control: &Control,
) -> Result<Argumentation, Stop> {
    let mut derivation = Derivation::new(techniques, Recording::On);
    derivation.aim = aim;
    argue_from(premises, techniques, &mut derivation, control)
}

/// Reasons to the end; or if that is cancelled, gives the steps so far, unless there are none.
pub fn argue_until_stopped(
    premises: &Premises,
    techniques: &Techniques,
    control: &Control,
) -> Result<Argumentation, Stop> {
    let mut derivation = Derivation::new(techniques, Recording::On);
    match argue_from(premises, techniques, &mut derivation, control) {
        Err(Stop::Cancelled) => Ok(Argumentation {
            arguments: so_far(premises, techniques, &derivation.inferences)
                .ok_or(Stop::Cancelled)?,
            ending: Ending::Stopped,
            hardest: derivation.hardest,
        }),
        finished => finished,
    }
}

/// The hardest reasoning on the way to all that follows from some facts.
pub fn hardest_needed(model: &Model, facts: &[ExprId], control: &Control) -> Result<Rule, Stop> {
    let techniques = Techniques::new(model, facts, control)?;
    let translator = Translator::new(&techniques);
    let mut derivation = Derivation::new(&techniques, Recording::Off);
    let ending = reason_to_the_end(facts, &translator, &mut derivation, control)?;
    Ok(hardest(&derivation, ending))
}

fn argue_from(
    premises: &Premises,
    techniques: &Techniques,
    derivation: &mut Derivation,
    control: &Control,
) -> Result<Argumentation, Stop> {
    let translator = Translator::new(techniques);
    let ending = reason_to_the_end(&premises.exprs(), &translator, derivation, control)?;

    let mut goals = match derivation.first_tick {
        Some(tick) => vec![tick],
        None => derivation.findings(),
    };
    match ending {
        Ending::Solved | Ending::Open => {}
        Ending::Impossible => goals.clear(),
        Ending::Stuck | Ending::Stopped => goals.retain(|&it| !is_bound(it)),
    }
    Ok(Argumentation {
        arguments: prune(
            premises,
            &translator,
            &derivation.inferences,
            goals,
            control,
        )?,
        ending,
        hardest: hardest(derivation, ending),
    })
}

fn hardest(derivation: &Derivation, ending: Ending) -> Rule {
    match ending {
        Ending::Stuck => Rule::LongSuppose,
        _ => derivation.hardest,
    }
}

/// A bound that is still creeping along may have thousands of steps behind it.
fn is_bound(finding: Finding) -> bool {
    matches!(finding, Finding::AtLeast { .. } | Finding::AtMost { .. })
}

/// The arguments for as many of the first inferences as can be told in a moment.
fn so_far(
    premises: &Premises,
    techniques: &Techniques,
    inferences: &[Inference],
) -> Option<Vec<Argument>> {
    let translator = Translator::new(techniques);
    let mut told = 0;
    let fits = |inference: &&Inference| {
        told += inference.size();
        told <= MOST_SO_FAR && !inference.is_contradiction()
    };

    let mut count = inferences.iter().take_while(fits).count();
    while count > 0 {
        let first = &inferences[..count];
        let goals = first.iter().flat_map(|it| &it.concludes).copied();
        let goals = goals.filter(|&it| !is_bound(it)).collect();
        let control = Control::default().with_budget(EFFORT_SO_FAR);
        match prune(premises, &translator, first, goals, &control) {
            Ok(arguments) => return Some(arguments).filter(|it| !it.is_empty()),
            Err(_) => count /= 4,
        }
    }
    None
}

/// A derivation that has reached its first tick, as it was aimed to, ends as open.
fn reason_to_the_end(
    facts: &[ExprId],
    translator: &Translator,
    derivation: &mut Derivation,
    control: &Control,
) -> Result<Ending, Stop> {
    let mut reasoner = Reasoner::new(translator.techniques, control);
    if let Some(ending) = advance(&mut reasoner, derivation)? {
        return Ok(ending);
    }
    let search_control = control.with_budget(SEARCH_EFFORT);
    let arguer = Arguer {
        facts,
        translator,
        reasoner,
        derivation,
        search_control: &search_control,
    };
    match arguer.suppose_to_the_end() {
        Err(Stop::Cancelled) if !control.is_cancelled() => Ok(Ending::Stuck),
        ending => ending,
    }
}

/// Takes every step short of a long supposition, and gives the ending if that comes to one.
fn advance(reasoner: &mut Reasoner, derivation: &mut Derivation) -> Result<Option<Ending>, Stop> {
    Ok(match reasoner.advance(derivation, Difficulty::Hard)? {
        Halt::Solved => Some(Ending::Solved),
        Halt::Contradiction => Some(Ending::Impossible),
        Halt::Stuck => derivation.first_tick.map(|_| Ending::Open),
    })
}

/// Takes a derivation on from where only a long supposition could help.
struct Arguer<'a, 'd> {
    facts: &'a [ExprId],
    translator: &'a Translator<'a>,
    reasoner: Reasoner<'a>,
    derivation: &'a mut Derivation<'d>,
    /// Only a search can tell whether anything more follows, and so what is worth a deeper look.
    search_control: &'a Control,
}

impl Arguer<'_, '_> {
    fn suppose_to_the_end(mut self) -> Result<Ending, Stop> {
        if let Some(planner) = Planner::new(self.translator)
            && let Some(ending) = self.follow_plans(planner)?
        {
            return Ok(ending);
        }

        let model = self.translator.techniques.slots.model;
        let (reasoner, derivation) = (&mut self.reasoner, self.derivation);
        reasoner.limit_patience(None);
        loop {
            if !reasoner.suppose_at_length(derivation)? {
                if !reasoner.has_effort_left()? {
                    return Ok(Ending::Stuck);
                }
                let hypotheses = reasoner.hypotheses(derivation);
                match first_impossible(model, self.facts, &hypotheses, self.search_control)? {
                    None => return Ok(Ending::Open),
                    Some(impossible) if reasoner.refute(derivation, impossible)? => {}
                    Some(_) => return Ok(Ending::Stuck),
                }
            }
            if let Some(ending) = advance(reasoner, derivation)? {
                return Ok(ending);
            }
        }
    }

    /// Rules out every value that no solution has, and gives the ending if that comes to one.
    fn follow_plans(&mut self, mut planner: Planner) -> Result<Option<Ending>, Stop> {
        let model = self.translator.techniques.slots.model;
        let (reasoner, derivation) = (&mut self.reasoner, &mut *self.derivation);
        let control = self.search_control.with_budget(SEARCH_EFFORT);
        let Ok(possible) = possible_values(model, self.facts, &control) else {
            return Ok(None);
        };
        reasoner.limit_patience(Some(PATIENCE));
        while derivation.has_candidates_beyond(&possible) {
            let has_advanced = reasoner.suppose_at_length(derivation)?
                || reasoner.refute_by_plan(derivation, &mut planner, &possible)?;
            if !has_advanced {
                return Ok(Some(Ending::Stuck));
            }
            if let Some(ending) = advance(reasoner, derivation)? {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }
}
