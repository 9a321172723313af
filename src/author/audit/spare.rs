//! The clues and story lines that could go without changing the result.

use std::collections::BTreeSet;

use super::{error_of, has_one_answer_each};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::deduce::BitPuzzle;
use crate::explain::verdict;
use crate::model::{
    ClueId, Deletion, DropOrder, ExprId, Fact, Model, Role, StepKind, Var, shrink_to_minimal,
};
use crate::search::{Solver, Verdict};
use crate::solve::{self, Outcome, Status};

/// How many orders the clues are dropped in, in search of the most that can go together.
const ORDERS: usize = 8;
/// The most work that this may take, among clues that are independent. The fewer that are left, the
/// harder a puzzle is to solve.
const EFFORT_TOGETHER: u64 = 30_000_000;

#[derive(Clone, Debug)]
pub struct Spare {
    pub preserved: Preserved,
    /// Each of these could go, if all the others stay.
    pub each: Vec<ClueId>,
    /// All of these could go at once.
    pub together: Vec<ClueId>,
    /// Without one of these, the puzzle is past a limit.
    pub unjudged: Vec<ClueId>,
}

/// The result that must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preserved {
    /// The solutions, and so the answers.
    Solutions,
    /// Just the answers, in a puzzle that settles them and leaves other things open.
    Answers,
}

/// What leaving out some clues does to the result.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RemovalEffect {
    Unchanged,
    Changed,
    PastLimit,
}

/// Tries a puzzle without some of its clues, and compares the result with that of the whole.
pub struct SpareSearch<'a> {
    file: &'a Compiled,
    model: &'a Model,
    outcome: &'a Outcome,
    control: &'a Control,
    preserved: Preserved,
    /// A quicker way to tell whether clues follow from the rest, where they are small.
    network: Option<BitPuzzle>,
}

impl<'a> SpareSearch<'a> {
    /// A puzzle that must be solved again has no result to compare if it has no answer, and more
    /// solutions than its outcome lists.
    pub fn new(file: &'a Compiled, outcome: &'a Outcome, control: &'a Control) -> Option<Self> {
        let model = &file.model;
        let listed = outcome.worlds.len() as u64;
        let lists_all = outcome.complete && outcome.count.to_u64() == Some(listed);
        let preserved = if has_one_answer_each(outcome) {
            Preserved::Answers
        } else if lists_all || are_clues_independent(model) {
            Preserved::Solutions
        } else {
            return None;
        };
        let facts: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
        let network =
            is_about_entailment(model, preserved).then(|| BitPuzzle::new(model, &facts, control));
        Some(Self {
            network: network.flatten(),
            file,
            model,
            outcome,
            control,
            preserved,
        })
    }

    /// Tries the puzzle without each clue in turn.
    pub fn try_each(&self) -> Result<Spare, Stop> {
        let mut each = Vec::new();
        let mut unjudged = Vec::new();
        for clue in removable(self.model) {
            match self.effect_of_removing(&[clue], self.control)? {
                RemovalEffect::Unchanged => each.push(clue),
                RemovalEffect::Changed => {}
                RemovalEffect::PastLimit => unjudged.push(clue),
            }
        }

        Ok(Spare {
            preserved: self.preserved,
            together: each.first().copied().into_iter().collect(),
            each,
            unjudged,
        })
    }

    /// Looks for the most spare clues that can go together, from several starting points.
    pub fn try_together(&self, spare: &mut Spare) -> Result<(), Stop> {
        let count = spare.each.len();
        let effort = || self.control.with_budget(EFFORT_TOGETHER / 2);
        if count < 2 || self.can_go(&spare.each, &effort())? {
            spare.together = spare.each.clone();
            return Ok(());
        }

        let effort = effort();
        for first in (0..count).step_by(count.div_ceil(ORDERS)) {
            let gone = self.drop_in_turn(&spare.each, first, &effort)?;
            if gone.len() > spare.together.len() {
                spare.together = gone;
            }
        }
        Ok(())
    }

    /// Drops the clue at `first`, goes round the others dropping all that it can, and gives those
    /// that went.
    fn drop_in_turn(
        &self,
        clues: &[ClueId],
        first: usize,
        effort: &Control,
    ) -> Result<Vec<ClueId>, Stop> {
        let all_but = |staying: &[ClueId]| {
            let mut gone = clues.to_vec();
            gone.retain(|clue| !staying.contains(clue));
            gone
        };

        let mut staying = [&clues[first + 1..], &clues[..first]].concat();
        shrink_to_minimal(&mut staying, DropOrder::FirstToLast, |others, _| {
            Ok::<_, Stop>(if self.can_go(&all_but(others), effort)? {
                Deletion::Spare
            } else {
                Deletion::Needed
            })
        })?;
        Ok(all_but(&staying))
    }

    /// Once the `effort` is spent, nothing more can.
    fn can_go(&self, gone: &[ClueId], effort: &Control) -> Result<bool, Stop> {
        if effort.is_cancelled() && is_about_entailment(self.model, self.preserved) {
            return self.control.advance(1).map(|()| false);
        }
        match self.effect_of_removing(gone, effort) {
            Err(Stop::Cancelled) if !self.control.is_cancelled() => Ok(false),
            effect => Ok(effect? == RemovalEffect::Unchanged),
        }
    }

    fn effect_of_removing(
        &self,
        gone: &[ClueId],
        control: &Control,
    ) -> Result<RemovalEffect, Stop> {
        let is_unchanged = if is_about_entailment(self.model, self.preserved) {
            self.are_entailed(gone, control)
        } else {
            self.solves_alike_without(gone)
        };
        self.control.advance(1)?;

        match is_unchanged {
            Ok(true) => Ok(RemovalEffect::Unchanged),
            Err(Stop::Refused(why)) if why.code.is_limit() => Ok(RemovalEffect::PastLimit),
            Ok(false) | Err(Stop::Refused(_)) => Ok(RemovalEffect::Changed),
            Err(stop) => Err(stop),
        }
    }

    /// Whether some clues follow from the rest, which is quicker to tell than to compare solutions.
    fn are_entailed(&self, clues: &[ClueId], control: &Control) -> Result<bool, Stop> {
        let facts: Vec<Fact> = self.model.constraints().collect();
        if let Some(network) = &self.network
            && let Some(is_so) = network.entails(|at| clues.contains(&facts[at].clue), control)?
        {
            return Ok(is_so);
        }

        let constraints = facts.into_iter();
        let (claims, rest): (Vec<Fact>, Vec<Fact>) =
            constraints.partition(|fact| clues.contains(&fact.clue));
        let rest: Vec<ExprId> = rest.iter().map(|fact| fact.expr).collect();

        let mut solver = Solver::new(self.model, &rest, control)?;
        for claim in claims {
            if let Verdict::Solved(_) = solver.solve(&[(claim.expr, false)])? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn solves_alike_without(&self, gone: &[ClueId]) -> Result<bool, Stop> {
        let Some(mut rest) = verdict::with_deleted(self.file, gone, self.control)? else {
            return Ok(false);
        };
        rest.expects.clear();
        let after = solve::solve(&rest, self.control);
        if let Some(error) = error_of(&after) {
            return Err(error.into());
        }

        let before = self.outcome;
        let best = |of: &Outcome| Vec::from_iter(of.best_values.iter().map(|it| it.value));
        let has_same_answers = after.status() != Status::None
            && after.answers == before.answers
            && best(&after) == best(before);
        let has_same_solutions = after.complete == before.complete
            && after.count == before.count
            && without_statements(&rest, &after) == without_statements(self.model, before);
        Ok(has_same_answers && (self.preserved == Preserved::Answers || has_same_solutions))
    }
}

/// Whether clues are spare just if they follow from the rest.
fn is_about_entailment(model: &Model, preserved: Preserved) -> bool {
    preserved == Preserved::Solutions && are_clues_independent(model)
}

/// Whether each clue means the same without the others. Not so a line of a story, `A lies`, or
/// a `maximize`.
fn are_clues_independent(model: &Model) -> bool {
    !model.needs_story() && model.speakers.is_empty() && model.objectives.is_empty()
}

/// The solutions, apart from which statements are true, since a deleted one is neither.
fn without_statements(model: &Model, outcome: &Outcome) -> BTreeSet<Vec<i64>> {
    let is_kept = |var: &Var| match var.role {
        Role::Element { unknown, .. } => model.speaker_in(unknown).is_none(),
        Role::Place(_) => true,
    };
    let kept = |world: &Vec<i64>| {
        let values = model.vars.iter().zip(world).filter(|(var, _)| is_kept(var));
        values.map(|(_, &value)| value).collect()
    };
    outcome.worlds.iter().map(kept).collect()
}

/// The clues that a writer could delete and still have a valid file: none that declares something.
fn removable(model: &Model) -> Vec<ClueId> {
    let mut agents = BTreeSet::new();
    let mut declaring = BTreeSet::new();
    model.for_each_step(|step| {
        let declares = match &step.kind {
            StepKind::See(sightings) | StepKind::Say { sightings, .. } => {
                let agents_before = agents.len();
                agents.extend(sightings.iter().map(|sighting| sighting.agent));
                agents.len() > agents_before
            }
            StepKind::Remember(_) | StepKind::RepeatUntil { .. } => true,
            StepKind::Actually(_) | StepKind::Repeat { .. } => false,
        };
        if declares {
            declaring.insert(step.clue);
        }
    });

    let declares = |clue: ClueId| model.clues[clue].in_declaration || declaring.contains(&clue);
    model.clues.ids().filter(|&clue| !declares(clue)).collect()
}
