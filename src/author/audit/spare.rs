//! The clues and story lines that could go without changing the result.

use std::collections::BTreeSet;

use super::has_one_answer_each;
use crate::control::{Control, Stop};
use crate::explain::verdict;
use crate::filter::Unobserved;
use crate::model::{ClueId, Model, StepKind};
use crate::solve::{self, Outcome, Status, backend};

/// The orders in which clues are dropped, in search of the most that can go together.
const ORDERS: usize = 8;

#[derive(Clone, Debug)]
pub struct Spare {
    pub kept: Kept,
    /// Each of these could go, if all the others stay.
    pub each: Vec<ClueId>,
    /// All of these could go at once.
    pub together: Vec<ClueId>,
    /// Without one of these, the puzzle is past a limit.
    pub unjudged: Vec<ClueId>,
}

/// The result that must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// The solutions, and so the answers.
    Solutions,
    /// Just the answers, in a puzzle that settles them and leaves other things open.
    Answers,
}

impl Spare {
    /// Tries the puzzle without each clue in turn. A story with no answer and many solutions has no result to compare.
    pub(super) fn singly(
        model: &Model,
        outcome: &Outcome,
        control: &Control,
    ) -> Result<Option<Self>, Stop> {
        let kept = if has_one_answer_each(outcome) {
            Kept::Answers
        } else {
            Kept::Solutions
        };
        if kept == Kept::Solutions
            && backend::needs_story(model)
            && outcome.count.to_u64() != Some(outcome.worlds.len() as u64)
        {
            return Ok(None);
        }
        let mut spare = Self {
            kept,
            each: Vec::new(),
            together: Vec::new(),
            unjudged: Vec::new(),
        };
        for clue in removable(model) {
            match spare.can_go(&[clue], model, outcome, control)? {
                Some(true) => spare.each.push(clue),
                Some(false) => {}
                None => spare.unjudged.push(clue),
            }
        }
        spare.together.extend(spare.each.first());
        Ok(Some(spare))
    }

    /// Looks for the most that can go together, by dropping as many as will go, from several starting points.
    pub(super) fn gather(
        &mut self,
        model: &Model,
        outcome: &Outcome,
        control: &Control,
    ) -> Result<(), Stop> {
        let count = self.each.len();
        if count > 1 && self.can_go(&self.each, model, outcome, control)? == Some(true) {
            self.together = self.each.clone();
            return Ok(());
        }
        for start in (0..count).step_by(count.div_ceil(ORDERS).max(1)) {
            let mut gone = vec![self.each[start]];
            for &clue in self.each[start + 1..].iter().chain(&self.each[..start]) {
                gone.push(clue);
                if self.can_go(&gone, model, outcome, control)? != Some(true) {
                    gone.pop();
                }
            }
            if gone.len() > self.together.len() {
                gone.sort_unstable();
                self.together = gone;
            }
        }
        Ok(())
    }

    /// Whether the result is the same without these clues, unless finding out is past a limit.
    fn can_go(
        &self,
        gone: &[ClueId],
        model: &Model,
        outcome: &Outcome,
        control: &Control,
    ) -> Result<Option<bool>, Stop> {
        let mut rest = verdict::without(model, gone);
        rest.expects.clear();
        let is_same = if self.kept == Kept::Solutions && !backend::needs_story(model) {
            follow_from(rest, gone, model, control)
        } else {
            let after = solve::solve(&rest, control);
            let solutions = |outcome: &Outcome| (outcome.count.clone(), outcome.worlds.clone());
            match after
                .diagnostics
                .iter()
                .find(|diagnostic| diagnostic.is_error())
            {
                Some(error) => Err(error.clone().into()),
                None => Ok(after.status() != Status::None
                    && after.answers == outcome.answers
                    && (self.kept == Kept::Answers || solutions(&after) == solutions(outcome))),
            }
        };
        control.advance(1)?;
        match is_same {
            Ok(is_same) => Ok(Some(is_same)),
            Err(Stop::Refused(refusal)) => Ok((!refusal.code.is_limit()).then_some(false)),
            Err(stop) => Err(stop),
        }
    }
}

/// Whether what the clues say is true in every solution of the rest, which is quicker than comparing solutions.
fn follow_from(
    mut rest: Model,
    gone: &[ClueId],
    model: &Model,
    control: &Control,
) -> Result<bool, Stop> {
    let facts = model
        .facts
        .iter()
        .filter(|fact| gone.contains(&fact.clue))
        .map(|fact| fact.expr);
    let told = model.story.iter().filter_map(|step| match step.kind {
        StepKind::Actually(fact) if gone.contains(&step.clue) => Some(fact),
        _ => None,
    });
    let said = rest.graph.and(facts.chain(told));
    let denied = rest.graph.not(said);
    Ok(
        backend::open(&rest, None, control, &mut Unobserved, &mut None)?
            .example(denied, &[])?
            .is_none(),
    )
}

/// The clues that a writer could delete and still have a valid file: none that declares something.
fn removable(model: &Model) -> Vec<ClueId> {
    let mut declaring = BTreeSet::new();
    let mut agents = BTreeSet::new();
    model.for_each_step(|step| {
        let declares = match &step.kind {
            StepKind::See(sightings) | StepKind::Say { sightings, .. } => {
                sightings
                    .iter()
                    .filter(|sighting| agents.insert(sighting.agent))
                    .count()
                    > 0
            }
            StepKind::Remember(_) | StepKind::RepeatUntil { .. } => true,
            StepKind::Actually(_) | StepKind::Repeat { .. } => false,
        };
        declaring.extend(declares.then_some(step.clue));
    });
    model
        .clues
        .entries()
        .filter(|(id, clue)| !clue.in_declaration && !declaring.contains(id))
        .map(|(id, _)| id)
        .collect()
}
