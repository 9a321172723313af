//! Sets of worlds, and the story that narrows them.

mod observer;

pub use observer::{Observer, Sampled, Scene, Unobserved};
