//! The stages of solving, for a caller that times them, streams the solutions or has queries of its
//! own.

use std::ops::ControlFlow;

use super::backend::{self, Backend};
use super::best::keep_best;
use super::queries::{Queries, go_on_while};
use super::recorder::StepRecorder;
use super::solution_list::SolutionList;
use super::{Count, FoundValues, Judgement, Outcome};
use crate::control::{Activity, Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::filter::{Observer, Unobserved};
use crate::limits;
use crate::model::{ExprId, Model, World};
use crate::solutions::Solutions;

/// How far to go through the solutions. Answers and `expect`s are exact in every case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// Far enough to tell whether there are several.
    #[default]
    Sample,
    /// Count them all.
    Count,
    /// Visit them all, and list every value of each answer.
    All,
}

/// A puzzle being solved: `open`, `survey`, `answer`, `finish`. Once the work is stopped, later
/// stages do nothing.
pub struct Solving<'a> {
    model: &'a Model,
    control: &'a Control,
    extent: Extent,
    /// None once the work has been stopped.
    solutions: Option<Box<dyn Solutions + 'a>>,
    outcome: Outcome,
}

impl<'a> Solving<'a> {
    /// Starts a back end, which plays the story if there is one, and keeps only the best solutions.
    pub fn open(
        model: &'a Model,
        forced: Option<Backend>,
        extent: Extent,
        control: &'a Control,
        observer: &mut dyn Observer,
    ) -> Self {
        let mut outcome = Outcome {
            answers: vec![FoundValues::default(); model.questions.len()],
            expects: vec![Judgement::Undecided; model.expects.len()],
            unproved_beyond: model.unproved_beyond(),
            ..Outcome::default()
        };

        let mut recorder = StepRecorder {
            steps: &mut outcome.steps,
            inner: observer,
        };
        control.begin(if model.needs_story() {
            Activity::Filtering
        } else {
            Activity::Searching
        });
        let opened = backend::play(model, forced, control, &mut recorder, &mut outcome.backend);
        let solutions = match opened {
            Ok(solutions) => Some(solutions),
            Err(stop) => {
                outcome.diagnostics.push(problem(stop, control));
                None
            }
        };

        let mut solving = Self {
            model,
            control,
            extent,
            solutions,
            outcome,
        };
        if !model.objectives.is_empty() {
            solving.stage(|solutions, outcome| keep_best(model, solutions, control, outcome));
        }
        solving
    }

    /// Goes through all the stages but the last.
    pub fn answered(
        model: &'a Model,
        forced: Option<Backend>,
        extent: Extent,
        control: &'a Control,
    ) -> Self {
        let mut solving = Self::open(model, forced, extent, control, &mut Unobserved);
        solving.survey();
        solving.answer();
        solving
    }

    /// Finds out how many solutions there are, and keeps the first few.
    pub fn survey(&mut self) {
        self.survey_with(&mut |_| ControlFlow::Continue(()));
    }

    /// The same, showing each solution to `visit` as it is found, until that breaks.
    pub fn survey_with(&mut self, visit: &mut dyn FnMut(&World) -> ControlFlow<()>) {
        let (model, extent, control) = (self.model, self.extent, self.control);
        self.stage(|solutions, outcome| survey(model, extent, control, visit, solutions, outcome));
    }

    /// Answers each `ask` and judges each `expect`. The survey comes first.
    pub fn answer(&mut self) {
        let Self {
            model,
            control,
            extent,
            ..
        } = *self;
        control.begin(Activity::Answering);
        self.stage(|solutions, outcome| answer(model, extent, control, solutions, outcome));
    }

    /// What is known so far.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The solutions, for further queries, unless the work has been stopped.
    pub fn solutions(&mut self) -> Option<&mut (dyn Solutions + 'a)> {
        self.solutions.as_deref_mut()
    }

    pub fn finish(self) -> Outcome {
        self.outcome
    }

    fn stage(&mut self, work: impl FnOnce(&mut dyn Solutions, &mut Outcome) -> Result<(), Stop>) {
        let Some(solutions) = &mut self.solutions else {
            return;
        };
        let worked = work(&mut **solutions, &mut self.outcome);
        self.outcome.work = solutions.work();
        if solutions.has_switched() {
            self.outcome.backend = Some(Backend::Filter);
        }
        if let Err(stop) = worked {
            self.outcome.diagnostics.push(problem(stop, self.control));
            self.solutions = None;
        }
    }
}

/// The error for work that was stopped.
pub fn problem(stop: Stop, control: &Control) -> Problem {
    match stop {
        Stop::Cancelled if control.is_interrupted() => {
            Problem::new(Code::Stopped, "the work was interrupted before it was done")
        }
        stop => stop.into(),
    }
}

fn survey(
    model: &Model,
    extent: Extent,
    control: &Control,
    visit: &mut dyn FnMut(&World) -> ControlFlow<()>,
    solutions: &mut dyn Solutions,
    outcome: &mut Outcome,
) -> Result<(), Stop> {
    let wanted = match extent {
        Extent::All => u64::MAX,
        Extent::Sample if !solutions.counts_freely() => 2,
        Extent::Sample | Extent::Count => limits::LISTED as u64,
    };

    let mut found = 0;
    let mut flow = ControlFlow::Continue(());
    let known = std::mem::take(&mut outcome.worlds);
    let searched = solutions.for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut |world| {
        found += 1;
        if outcome.worlds.len() < limits::LISTED {
            outcome.worlds.push(world.to_vec());
        }
        flow = go_on_while(visit(world).is_continue() && found < wanted);
        flow
    });

    if found == 0 {
        found = known.len() as u64;
        outcome.worlds = known;
    }
    outcome.worlds.sort_unstable();
    outcome.count = Count(found.into());
    outcome.complete = searched.is_ok() && flow.is_continue();
    if !outcome.complete && (solutions.counts_freely() || extent == Extent::Count) {
        control.begin(Activity::Counting);
        count(solutions, outcome)?;
    }
    searched
}

/// Makes the count exact, or else as large as it can be known to be.
fn count(solutions: &mut dyn Solutions, outcome: &mut Outcome) -> Result<(), Stop> {
    let counted = solutions.count(ExprId::TRUE, None);
    outcome.complete = counted.is_ok();
    let found = match &counted {
        Ok(exact) => exact.clone(),
        Err(_) => solutions.counted_so_far(),
    };
    if found > outcome.count.0 {
        outcome.count = Count(found);
    }
    counted.map(drop)
}

fn answer(
    model: &Model,
    extent: Extent,
    control: &Control,
    solutions: &mut dyn Solutions,
    outcome: &mut Outcome,
) -> Result<(), Stop> {
    let limit = match extent {
        Extent::All => usize::MAX,
        Extent::Sample | Extent::Count => limits::LISTED,
    };
    let total = outcome.complete.then(|| outcome.count.0.clone());
    let are_all_kept = total == Some(outcome.worlds.len().into());
    let list = are_all_kept.then(|| SolutionList::new(&model.graph, &outcome.worlds, control));
    let mut queries = Queries {
        model,
        control,
        solutions,
        list,
        total,
        warnings: &mut outcome.diagnostics,
    };

    for (question, answer) in model.questions.iter().zip(&mut outcome.answers) {
        control.advance(1)?;
        queries.ask(question, limit, answer)?;
    }
    for (expect, judgement) in model.expects.iter().zip(&mut outcome.expects) {
        control.advance(1)?;
        *judgement = queries.judge(expect)?;
    }

    if let Some(total) = queries.total {
        outcome.count = Count(total);
        outcome.complete = true;
    }
    Ok(())
}
