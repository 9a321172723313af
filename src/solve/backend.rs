//! Choosing the back end, and running it.

use serde::Serialize;

use super::portfolio::Portfolio;
use super::{fallback, window};
use crate::control::{Control, Stop};
use crate::diagnostic::{Advice, Code, Problem};
use crate::filter::listed::{Enumerator, ListedModel};
use crate::filter::symbolic::{self, BddBudget};
use crate::filter::{self, Observer};
use crate::model::{ExprId, Model, StoryNeed};
use crate::search::Solver;
use crate::solutions::Solutions;
use crate::source::Span;

/// A way of finding a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Backend {
    /// Searches the arrangements that satisfy the facts.
    Search,
    /// Lists the possible worlds, and removes some at each announcement.
    Filter,
    /// The filter, with sets of worlds held as formulas instead of lists.
    Symbolic,
}

impl Backend {
    /// Every back end.
    pub const ALL: &[Self] = &[Self::Search, Self::Filter, Self::Symbolic];

    /// Its name in lower case, as in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Filter => "filter",
            Self::Symbolic => "symbolic",
        }
    }
}

/// Runs the puzzle to its end, and gives its solutions. `used` is set as soon as a back end is
/// chosen.
pub fn open<'a>(
    model: &'a Model,
    forced: Option<Backend>,
    control: &'a Control,
    observer: &mut dyn Observer,
    used: &mut Option<Backend>,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    let mut solutions = play(model, forced, control, observer, used)?;
    super::best::keep_best(model, &mut *solutions, control, &mut Default::default())?;
    Ok(solutions)
}

/// The same as far as the end of the story, with no regard to the objectives.
pub(super) fn play<'a>(
    model: &'a Model,
    forced: Option<Backend>,
    control: &'a Control,
    observer: &mut dyn Observer,
    used: &mut Option<Backend>,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    match (forced, model.first_need_for_story()) {
        (Some(Backend::Search), Some((span, need))) => Err(unfit_for_search(span, need).into()),
        (Some(Backend::Search), None) => {
            *used = forced;
            Ok(Box::new(search_constraints(model, control)?))
        }
        (None, None) => {
            *used = Some(Backend::Search);
            let solver = search_constraints(model, control)?;
            Ok(Box::new(Portfolio::new(model, solver, control)))
        }
        (_, Some(_)) if let Some(horizon) = &model.horizon => {
            if forced == Some(Backend::Symbolic) {
                return Err(window::unfit_for_symbolic(horizon).into());
            }
            *used = Some(Backend::Filter);
            window::play_within(model, horizon, control, observer)
        }
        (Some(Backend::Symbolic), _) => {
            *used = forced;
            symbolic::solutions(model, BddBudget::Full, control, observer)
        }
        (Some(Backend::Filter), _) => {
            *used = forced;
            play_listed(model, &Enumerator::new(model, control)?, control, observer)
        }
        (None, Some(_)) => fallback::either_filter(model, control, observer, used),
    }
}

fn search_constraints<'a>(model: &'a Model, control: &'a Control) -> Result<Solver<'a>, Stop> {
    let constraints: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
    Solver::new(model, &constraints, control)
}

/// Lists the possible worlds, and plays the story over them.
pub(super) fn play_listed<'a>(
    model: &'a Model,
    enumerator: &Enumerator<'a>,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    let mut worlds = list_worlds(model, enumerator, control)?;
    filter::play(model, &mut worlds, control, observer)?;
    Ok(Box::new(worlds))
}

/// The filter lists its worlds in bulk, unless they are so rare that it is quicker to search for
/// them.
pub(super) fn list_worlds<'a>(
    model: &'a Model,
    enumerator: &Enumerator<'a>,
    control: &'a Control,
) -> Result<ListedModel<'a>, Stop> {
    // With no story, the filter was forced as a second opinion on the search, so it must not lean
    // on that.
    if !model.needs_story() {
        return enumerator
            .enumerate()?
            .ok_or_else(|| enumerator.too_many_candidates());
    }

    let by_search = || {
        let mut found = search_constraints(model, control)?;
        enumerator.collect(&mut found)
    };
    if !enumerator.are_worlds_rare() {
        return enumerator.enumerate()?.map_or_else(by_search, Ok);
    }
    match by_search() {
        Err(Stop::Refused(refusal)) if refusal.code != Code::TooManyWorlds => {
            enumerator.enumerate()?.ok_or(Stop::Refused(refusal))
        }
        searched => searched,
    }
}

fn unfit_for_search(span: Span, need: StoryNeed) -> Problem {
    let reason = match need {
        StoryNeed::Announcement => "this changes what everyone knows",
        StoryNeed::Repetition => "this repeats a part of the story",
        StoryNeed::Knowledge => "this depends on what is known, or on a moment of the story",
    };
    let message = "the search back end solves facts alone, and this puzzle has a story";
    Problem::new(Code::UnfitBackend, message)
        .label(span, reason)
        .help(Advice::AvoidSearch)
}
