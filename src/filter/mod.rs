//! Sets of worlds, and the story that narrows them.

#[cfg(test)]
pub mod agreement;
pub mod listed;
mod observer;
mod story;
pub mod symbolic;
mod worlds;

pub use observer::{Observer, Sampled, Scene, Scope, Unobserved};
pub use story::play;
pub use worlds::{Truths, Worlds};
