//! What the property tests share: random puzzles, and their meaning worked out the slow and obvious
//! way.

pub mod brute;
pub mod random_facts;
pub mod random_open;
mod random_puzzle;
pub mod random_story;

use fastrand::Rng;

use crate::compile::{Changes, Compiled, compile};
use crate::control::Control;
use crate::model::Model;

/// Compiles a puzzle that has no errors.
pub fn compiled(text: &str) -> Compiled {
    let unchanged = Changes::default();
    let compiled = compile("test.puzzle", text, &unchanged, &Control::default());
    let diagnostics = &compiled.diagnostics;
    assert!(!compiled.has_errors(), "{diagnostics:#?}\n{text}");
    compiled
}

/// The model of a puzzle that has no errors.
pub fn model(text: &str) -> Model {
    compiled(text).model
}

/// One of the choices, at random.
pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}
