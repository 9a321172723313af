//! Choosing the back end, and running it.

use serde::Serialize;

use crate::control::{Control, Stop};
use crate::diagnostic::{Advice, Code, Problem};
use crate::filter::listed::{Builder, Listed};
use crate::filter::symbolic::{self, Budget};
use crate::filter::{self, Observer};
use crate::model::{Check, ExprId, Model, Query, StepKind};
use crate::search;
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

/// So many worlds are listed in about the time that the symbolic filter takes to start.
const QUICKLY_LISTED: f64 = 100_000.0;

/// One try at playing a story.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Listed,
    Symbolic(Budget),
}

/// Runs the puzzle to the end of its story, and gives its solutions. `used` is set as soon as a back end is chosen.
pub fn open<'a>(
    model: &'a Model,
    forced: Option<Backend>,
    control: &'a Control,
    observer: &mut dyn Observer,
    used: &mut Option<Backend>,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    let story = first_need_for_story(model);
    match (forced, story) {
        (Some(Backend::Search), Some((span, reason))) => Err(unfit_for_search(span, reason).into()),
        (Some(Backend::Search) | None, None) => {
            *used = Some(Backend::Search);
            let told = model.story.iter().filter_map(|step| match step.kind {
                StepKind::Actually(fact) => Some(fact),
                _ => None,
            });
            search::solutions(
                model,
                &facts(model).chain(told).collect::<Vec<_>>(),
                control,
            )
        }
        (Some(Backend::Symbolic), _) => {
            *used = forced;
            symbolic::solutions(model, Budget::Full, control, observer)
        }
        (Some(Backend::Filter), _) => {
            *used = forced;
            let builder = Builder::new(model, control)?;
            // With no story, the filter was forced as a second opinion on the search, so it must not lean on that.
            let worlds = match story {
                Some(_) => list_worlds(model, &builder, control)?,
                None => builder
                    .build()?
                    .ok_or_else(|| builder.too_many_candidates())?,
            };
            play_listed(model, worlds, control, observer)
        }
        (None, Some(_)) => either_filter(model, control, observer, used),
    }
}

/// Starts with the filter that should be quicker, and starts again with the other if that reaches a limit of its own.
fn either_filter<'a>(
    model: &'a Model,
    control: &'a Control,
    observer: &mut dyn Observer,
    used: &mut Option<Backend>,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    *used = Some(Backend::Filter);
    let builder = Builder::new(model, control)?;
    let mut refused = None;
    for &attempt in attempts(model, &builder, control) {
        let outcome = match attempt {
            Attempt::Listed => {
                *used = Some(Backend::Filter);
                list_worlds(model, &builder, control)
                    .and_then(|worlds| play_listed(model, worlds, control, observer))
            }
            Attempt::Symbolic(budget) => {
                *used = Some(Backend::Symbolic);
                symbolic::solutions(model, budget, control, observer)
            }
        };
        match outcome {
            Err(Stop::Refused(refusal))
                if matches!(refusal.code, Code::TooManyWorlds | Code::TooHard) =>
            {
                // The reader hears of the first real limit. A trial is not one.
                if attempt != Attempt::Symbolic(Budget::Trial) {
                    refused.get_or_insert((*used, refusal));
                }
            }
            outcome => return outcome,
        }
    }
    let (backend, refusal) = refused.expect("listing is always attempted");
    *used = backend;
    Err(Stop::Refused(refusal))
}

/// What to try, in order. `docs/internals/symbolic.md` states this rule.
fn attempts(model: &Model, builder: &Builder, control: &Control) -> &'static [Attempt] {
    use Attempt::{Listed, Symbolic};
    if !symbolic::suits(model) {
        &[Listed, Symbolic(Budget::Trial)]
    } else if builder.expects_more_than(control.max_worlds() as f64) {
        &[Symbolic(Budget::Full), Listed]
    } else if builder.expects_more_than(QUICKLY_LISTED) {
        &[Symbolic(Budget::Trial), Listed, Symbolic(Budget::Full)]
    } else {
        &[Listed, Symbolic(Budget::Full)]
    }
}

fn play_listed<'a>(
    model: &'a Model,
    mut worlds: Listed<'a>,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    filter::play(model, &mut worlds, control, observer)?;
    Ok(Box::new(worlds))
}

/// Whether the puzzle needs a filter, because a search of its facts would not do.
pub fn needs_story(model: &Model) -> bool {
    first_need_for_story(model).is_some()
}

fn facts(model: &Model) -> impl Iterator<Item = ExprId> {
    model.facts.iter().map(|fact| fact.expr)
}

/// The filter builds its worlds in bulk, unless they are so rare that it is quicker to search for them.
fn list_worlds<'a>(
    model: &'a Model,
    builder: &Builder<'a>,
    control: &'a Control,
) -> Result<Listed<'a>, Stop> {
    let search = || {
        builder.collect(&mut *search::solutions(
            model,
            &facts(model).collect::<Vec<_>>(),
            control,
        )?)
    };
    if !builder.is_tight() {
        return builder.build()?.map_or_else(search, Ok);
    }
    match search() {
        Err(Stop::Refused(refusal)) if refusal.code != Code::TooManyWorlds => {
            builder.build()?.ok_or(Stop::Refused(refusal))
        }
        searched => searched,
    }
}

/// The first line that a search of the facts cannot do justice to, and why.
fn first_need_for_story(model: &Model) -> Option<(Span, &'static str)> {
    const KNOWLEDGE: &str = "this depends on what is known, or on a moment of the story";
    let any_needs_story =
        |exprs: &[ExprId]| exprs.iter().any(|&expr| model.graph.needs_story(expr));
    let check_needs_story = |check: &Check| match *check {
        Check::Could { witness: expr }
        | Check::Must {
            counterexample: expr,
        } => any_needs_story(&[expr]),
        Check::Count(_) => false,
    };
    let steps = model.story.iter().filter_map(|step| match step.kind {
        StepKind::Say { .. } => Some((step.span, "this changes what everyone knows")),
        StepKind::Repeat { .. } | StepKind::RepeatUntil { .. } => {
            Some((step.span, "this repeats a part of the story"))
        }
        StepKind::Actually(fact) => any_needs_story(&[fact]).then_some((step.span, KNOWLEDGE)),
        StepKind::See(_) | StepKind::Remember(_) => None,
    });
    let questions = model.questions.iter().filter(|question| {
        any_needs_story(&[question.given])
            || match &question.query {
                Query::Values(term) => any_needs_story(&term.exprs()),
                Query::Whether(check) => check_needs_story(check),
            }
    });
    let expects = (model.expects.iter())
        .filter(|expect| any_needs_story(&[expect.given]) || check_needs_story(&expect.check));
    let asked = questions
        .map(|question| question.span)
        .chain(expects.map(|expect| expect.span));
    steps.chain(asked.map(|span| (span, KNOWLEDGE))).next()
}

fn unfit_for_search(span: Span, reason: &str) -> Problem {
    Problem::new(
        Code::UnfitBackend,
        "the search back end solves facts alone, and this puzzle has a story",
    )
    .label(span, reason)
    .help(Advice::AvoidSearch)
}
