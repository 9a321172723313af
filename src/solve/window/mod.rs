//! Playing a story whose unknowns have no upper bound, in a window that is wide enough for the cut
//! to be harmless.

#[cfg(test)]
mod tests;

use super::backend::list_worlds;
use crate::control::{Control, Stop};
use crate::diagnostic::{Advice, Code, Problem};
use crate::filter::listed::{Enumerator, ListedModel, check_window};
use crate::filter::{self, Observer};
use crate::model::{Horizon, Model};
use crate::prose::grouped;
use crate::solutions::Solutions;

/// The solutions within the horizon, which are as they are among all numbers.
pub fn play_within<'a>(
    model: &'a Model,
    horizon: &Horizon,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    let mut worlds = first_harmless_window(model, horizon, control)?;
    filter::play(model, &mut worlds, control, observer)?;
    Ok(Box::new(worlds))
}

fn first_harmless_window<'a>(
    model: &'a Model,
    horizon: &Horizon,
    control: &'a Control,
) -> Result<ListedModel<'a>, Stop> {
    let mut last_doubt = None;
    for window in horizon.windows() {
        match checked(model, window, control) {
            Err(Stop::Refused(doubt)) if doubt.code == Code::NotSettled => last_doubt = Some(doubt),
            Err(Stop::Refused(limit))
                if matches!(limit.code, Code::TooManyWorlds | Code::TooHard) =>
            {
                return Err(Stop::Refused(
                    last_doubt.unwrap_or_else(|| first_is_too_wide(*limit, window).into()),
                ));
            }
            settled => return settled,
        }
    }
    Err(Stop::Refused(last_doubt.expect("there is a window")))
}

fn checked<'a>(
    model: &'a Model,
    window: i64,
    control: &'a Control,
) -> Result<ListedModel<'a>, Stop> {
    let cut = model.cut_off_at(window);
    let worlds = list_worlds(&cut, &Enumerator::new(&cut, control)?, control)?;
    let worlds = worlds.for_model(model, control)?;
    check_window(&worlds, window)?;
    Ok(worlds)
}

fn first_is_too_wide(limit: Problem, window: i64) -> Problem {
    let window = grouped(window);
    limit.help(format!(
        "numbers up to {window} must be listed, to see how the agents reason past the horizon; \
         look less far, with a line such as `check up to 20`, or allow more worlds"
    ))
}

pub fn unfit_for_symbolic(horizon: &Horizon) -> Problem {
    let message = "the symbolic back end cannot play a story whose numbers have no end";
    Problem::new(Code::UnfitBackend, message)
        .label(horizon.within.span, "this needs the worlds to be listed")
        .help(Advice::AvoidSearch)
}
