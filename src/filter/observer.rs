//! Watching a story as it runs, for traces, explanations and editors.

use num_bigint::BigUint;

use crate::control::Stop;
use crate::model::{AgentId, ExprId, StoryStep, World};
use crate::solutions::Solutions;

/// The Kripke model at one moment of the story. As [`Solutions`] it covers all the standing worlds,
/// whether `actually` so or not, and takes any expression of the model.
pub trait Scene: Solutions {
    /// Up to `limit` standing worlds in which `given` holds: all of them, in order, if there are no
    /// more than that.
    fn sample(&mut self, given: ExprId, limit: usize) -> Result<Vec<SampledWorld>, Stop>;

    /// From now on only the worlds in `scope` are counted, visited and sampled. Knowledge is still
    /// judged on all that stand. An observer must put back [`WorldScope::Standing`] before it
    /// returns.
    fn set_scope(&mut self, scope: WorldScope) -> Result<(), Stop>;
}

/// Some of the standing worlds. A world named here must be one of them.
#[derive(Clone, Copy, Debug)]
pub enum WorldScope<'a> {
    /// All of them; but with open unknowns, only those within the horizon.
    Standing,
    /// Those that satisfy every `actually` so far.
    Actual,
    Only(&'a World),
    /// Those that the agents, pooling what they have seen, cannot tell from this one.
    Alike(&'a World, &'a [AgentId]),
}

/// One standing world.
#[derive(Clone, Debug)]
pub struct SampledWorld {
    pub world: Vec<i64>,
    /// It satisfies every `actually` so far.
    pub actual: bool,
    /// Its class in each agent's partition: a number that two worlds of one sample share just if
    /// the agent cannot tell them apart.
    pub classes: Vec<usize>,
}

/// It is told of each step but the `repeat` blocks themselves, each time that it runs.
pub trait Observer {
    /// Whether it looks at scenes at all. If not, a back end may take short cuts that never build
    /// them.
    fn looks(&self) -> bool {
        true
    }

    /// Called when the facts have been applied, before the first step.
    fn start(&mut self, _scene: &mut dyn Scene) -> Result<(), Stop> {
        Ok(())
    }

    fn before(&mut self, _step: &StoryStep, _scene: &mut dyn Scene) -> Result<(), Stop> {
        Ok(())
    }

    fn after(&mut self, _step: &StoryStep, _scene: &mut dyn Scene) -> Result<(), Stop> {
        Ok(())
    }

    /// Called whether or not it looks: once with no step for the worlds at the start, and then
    /// after each `Say` step, ahead of [`Observer::after`].
    fn counted(&mut self, _step: Option<&StoryStep>, _remaining: &BigUint) {}
}

/// Watches nothing.
pub struct Unobserved;

impl Observer for Unobserved {
    fn looks(&self) -> bool {
        false
    }
}
