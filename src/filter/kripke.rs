//! What a story needs of a Kripke model, however that is held.

use super::Scene;
use crate::control::Stop;
use crate::model::{CounterId, ExprId, MemoryId, Sighting};

/// The standing worlds, and each agent's partition of them.
///
/// At first the worlds are those that satisfy the facts, all of them are actual, and no agent can
/// tell any two apart. An expression may be evaluated before all that it reads is set, as when an
/// observer looks ahead: a memory then has its least value, and a counter is 0.
pub trait KripkeModel {
    /// The worlds as they stand, to count or to look through.
    fn scene(&mut self) -> &mut dyn Scene;

    /// Judges all of its arguments on the worlds as they stand. Then each sighting refines its
    /// agent's partition, and the worlds fall in which any of `announced` is false.
    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop>;

    /// A number that falls if an announcement changes anything that the count of worlds leaves out.
    fn uncounted(&self) -> usize {
        0
    }

    /// Whether the sighting would split a class of its agent's partition.
    fn refines_partition(&mut self, sighting: &Sighting) -> Result<bool, Stop>;

    /// The worlds in which `fact` is false now stay standing, but are no longer actual.
    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop>;

    /// In which of the actual worlds `fact` is true.
    fn holds_in_actual(&mut self, fact: ExprId) -> Result<Holds, Stop>;

    /// Keeps the value that `expr` has now in each world.
    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop>;

    fn set_counter(&mut self, counter: CounterId, passes: i64);

    /// Makes this the moment that `initially` refers to. It is called at most once, and before any
    /// world has fallen.
    fn keep_as_initial(&mut self) -> Result<(), Stop>;
}

/// In which of some worlds a fact is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// In all of them, as it is when there are none.
    Everywhere,
    /// In some, but not in all.
    Somewhere,
    Nowhere,
}
