//! The best value of a `maximize` or a `minimize`.

use serde::Serialize;

use crate::model::{BestValue, Value};
use crate::source::Source;

/// The best value that was found for a `maximize` or a `minimize`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Optimum {
    /// Where it is written, from 1.
    pub line: usize,
    /// `largest` or `smallest`.
    pub extreme: &'static str,
    /// What is made as large or as small as can be, as it was written.
    pub expression: String,
    /// Its value.
    pub value: Value,
    /// Whether no solution does better. If not, the work was stopped, or one beyond the horizon
    /// might.
    pub proved: bool,
}

impl Optimum {
    pub(crate) fn all(source: &Source, values: &[BestValue]) -> Vec<Self> {
        let optimum = |best: &BestValue| Self {
            line: source.line(best.objective.span),
            extreme: best.objective.extreme.word(),
            expression: best.objective.text.clone(),
            value: best.shown.clone(),
            proved: best.is_proved && best.unproved_beyond.is_none(),
        };
        values.iter().map(optimum).collect()
    }
}
