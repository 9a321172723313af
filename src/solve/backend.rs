//! Choosing the back end, and running it.

use serde::Serialize;

use crate::control::{Control, Stop};
use crate::filter::Observer;
use crate::model::Model;
use crate::solutions::Solutions;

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

/// Runs the puzzle to the end of its story, and gives its solutions. `used` is set as soon as a back end is chosen.
pub fn open<'a>(
    model: &'a Model,
    forced: Option<Backend>,
    control: &'a Control,
    observer: &mut dyn Observer,
    used: &mut Option<Backend>,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    let _ = (forced, observer);
    *used = Some(Backend::Search);
    let facts: Vec<_> = model.facts.iter().map(|fact| fact.expr).collect();
    crate::search::solutions(model, &facts, control)
}
