//! From a model to its outcome.

pub mod backend;
