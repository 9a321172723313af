//! What a story needs of a set of worlds, however that is held.

use super::Scene;
use crate::control::Stop;
use crate::model::{CounterId, ExprId, MemoryId, Sighting};

/// The standing worlds, and which of them each agent can tell apart. At first they are those that satisfy the facts,
/// all of them are actual, and no agent has seen anything.
pub trait Worlds: Scene {
    /// Judges all of its arguments on the worlds as they stand. Then each agent learns what it sees, and the worlds
    /// fall in which any of `announced` is false.
    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop>;

    /// Whether the sighting would let its agent tell apart two standing worlds that it cannot tell apart now.
    fn is_news(&mut self, sighting: &Sighting) -> Result<bool, Stop>;

    /// The worlds in which `fact` is false now stay standing, but are no longer actual.
    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop>;

    /// Whether `fact` is true in some actual world, and whether it is false in some.
    fn actual_truths(&mut self, fact: ExprId) -> Result<Truths, Stop>;

    /// Keeps the value that `expr` has now in each world.
    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop>;

    fn set_counter(&mut self, counter: CounterId, passes: i64);

    /// Makes this the moment that `initially` refers to. It is called at most once, and before any world has fallen.
    fn keep_as_initial(&mut self) -> Result<(), Stop>;
}

/// The truth values that a fact takes over some worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Truths {
    pub some_true: bool,
    pub some_false: bool,
}
