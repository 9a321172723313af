//! Choosing between the two filters, and falling back on one when the other reaches a limit.

use super::backend::{Backend, play_listed};
use crate::control::{Control, Stop};
use crate::diagnostic::Code;
use crate::filter::Observer;
use crate::filter::listed::Enumerator;
use crate::filter::symbolic::{self, BddBudget};
use crate::model::Model;
use crate::solutions::Solutions;

/// So many worlds are listed in about the time that the symbolic filter takes to start.
const QUICKLY_LISTED: f64 = 100_000.0;

/// One try at playing a story.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FilterAttempt {
    Listed,
    Symbolic(BddBudget),
}

/// Starts with the filter that should be quicker, and starts again with the other if that reaches a
/// limit of its own.
pub fn either_filter<'a>(
    model: &'a Model,
    control: &'a Control,
    observer: &mut dyn Observer,
    used: &mut Option<Backend>,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    *used = Some(Backend::Filter);
    let enumerator = Enumerator::new(model, control)?;

    let mut first_limit = None;
    for &attempt in attempts(model, &enumerator, control) {
        let played = match attempt {
            FilterAttempt::Listed => {
                *used = Some(Backend::Filter);
                play_listed(model, &enumerator, control, observer)
            }
            FilterAttempt::Symbolic(budget) => {
                *used = Some(Backend::Symbolic);
                symbolic::solutions(model, budget, control, observer)
            }
        };

        let limit = match played {
            Err(stop) if is_limit_on_size(&stop) => stop,
            played => return played,
        };
        // The reader hears of the first real limit. A trial is not one.
        if attempt != FilterAttempt::Symbolic(BddBudget::Trial) {
            first_limit.get_or_insert((*used, limit));
        }
    }

    let (backend, limit) = first_limit.expect("listing is always attempted");
    *used = backend;
    Err(limit)
}

fn is_limit_on_size(stop: &Stop) -> bool {
    match stop {
        Stop::Refused(refusal) => matches!(refusal.code, Code::TooManyWorlds | Code::TooHard),
        Stop::Cancelled => false,
    }
}

/// What to try, in order. `docs/internals/symbolic.md` states this rule.
fn attempts(model: &Model, enumerator: &Enumerator, control: &Control) -> &'static [FilterAttempt] {
    use BddBudget::{Full, Trial};
    use FilterAttempt::{Listed, Symbolic};

    if !symbolic::suits(model) {
        &[Listed, Symbolic(Trial)]
    } else if enumerator.expects_more_than(control.max_worlds() as f64) {
        &[Symbolic(Full), Listed]
    } else if enumerator.expects_more_than(QUICKLY_LISTED) {
        &[Symbolic(Trial), Listed, Symbolic(Full)]
    } else {
        &[Listed, Symbolic(Full)]
    }
}
