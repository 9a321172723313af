//! Model checking for dynamic epistemic logic: a Kripke model, and the story that updates it.
//!
//! The possible worlds are those that satisfy the facts. Each agent has a partition of them into
//! classes that it cannot tell apart, and knows what holds throughout its class (the logic S5).
//! Seeing something refines the agent's partition. A public announcement removes the worlds in
//! which it is false (Plaza, "Logics of public communications", 1989); the rest are *standing*.
//!
//! [`play`] runs a story over any [`KripkeModel`]. [`listed`] holds one explicitly, with a row for
//! each world, and [`symbolic`] holds one as binary decision diagrams.

mod allocation;
mod kripke;
pub mod listed;
mod location;
mod observer;
mod period;
mod story;
pub mod symbolic;
#[cfg(test)]
mod tests;

pub use kripke::{Holds, KripkeModel};
pub use observer::{Observer, SampledWorld, Scene, Unobserved, WorldScope};
pub use story::play;
