//! What the property tests share: random puzzles, and their meaning worked out the slow and obvious way.

pub mod brute;
pub mod random_facts;
pub mod random_story;

use crate::compile::{Changes, Compiled, compile};
use crate::control::Control;
use crate::model::Model;

/// Compiles a puzzle that has no errors.
pub fn compiled(text: &str) -> Compiled {
    let compiled = compile(
        "test.puzzle",
        text,
        &Changes::default(),
        &Control::default(),
    );
    assert!(
        !compiled.has_errors(),
        "{:#?}\n{text}",
        compiled.diagnostics
    );
    compiled
}

/// The model of a puzzle that has no errors.
pub fn model(text: &str) -> Model {
    compiled(text).model
}
