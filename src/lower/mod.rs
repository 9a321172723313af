//! From a tree to a model: names, types, warnings, loops and every shorthand.

mod reference;

pub use reference::{Reference, Referent};
