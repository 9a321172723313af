//! The library's way in.

use crate::compile::{Changes, Compiled, compile};
use crate::control::Control;
use crate::diagnostic::Record;
use crate::limits;
use crate::report::json::Report;
use crate::report::review;
use crate::solve::Extent;

/// The text of a puzzle, with any changes to it, ready to be checked or solved.
///
/// ```
/// use puzzlec::{Puzzle, Value};
///
/// let text = "let n = 5
///             unknown x, y in 1..n
///             1. x < y
///             2. x * y = 12";
/// let report = Puzzle::new(text).set("n", 12).assume("even(y - x)").ask("x + y").solve();
/// assert_eq!(report.answers[0].values, [Value::Number(8)]);
///
/// let report = Puzzle::new(text).without(2).count().solve();
/// assert_eq!(report.solution_count.to_u64(), Some(10));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzle {
    name: String,
    text: String,
    changes: Changes,
    extent: Extent,
    control: Control,
}

impl Puzzle {
    /// Takes the text of a `.puzzle` file. Nothing is read until it is checked or solved.
    pub fn new(text: impl Into<String>) -> Self {
        let (changes, extent, control) = Default::default();
        Self {
            name: "<text>".to_owned(),
            text: text.into(),
            changes,
            extent,
            control,
        }
    }

    /// Sets the file name that diagnostics give.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    /// Gives a new value to a `let` that is a plain number.
    pub fn set(mut self, name: impl Into<String>, value: i64) -> Self {
        self.changes.set.push((name.into(), value));
        self
    }

    /// Leaves out the clue with this number, and the `expect` lines.
    pub fn without(mut self, clue: u64) -> Self {
        self.changes.without.push(clue);
        self
    }

    /// Keeps only the solutions in which a fact is true, and leaves out the `expect` lines.
    pub fn assume(mut self, fact: impl Into<String>) -> Self {
        self.changes.assume.push(fact.into());
        self
    }

    /// Adds a question after those in the text.
    pub fn ask(mut self, question: impl Into<String>) -> Self {
        self.changes.ask.push(question.into());
        self
    }

    /// Counts all the solutions, where a search would otherwise stop at two.
    pub fn count(self) -> Self {
        Self {
            extent: Extent::Count,
            ..self
        }
    }

    /// Sets the limits of the work. Keep a clone of the control to cancel it from another thread.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Finds the errors and warnings, in the order of the text, without solving.
    ///
    /// ```
    /// let diagnostics = puzzlec::Puzzle::new("unknown total in 1..9\ntotl > 3").check();
    /// assert_eq!((diagnostics[0].code, diagnostics[0].line), ("unknown-name", Some(2)));
    /// ```
    pub fn check(&self) -> Vec<Record> {
        limits::with_deep_stack(|| {
            let compiled = self.compile();
            compiled
                .diagnostics
                .iter()
                .map(|diagnostic| diagnostic.record(&compiled.source))
                .collect()
        })
    }

    /// Finds the solutions and answers the questions. Errors, and limits reached, are in the report's diagnostics.
    pub fn solve(&self) -> Report {
        limits::with_deep_stack(|| {
            let compiled = self.compile();
            let (outcome, review) = if compiled.has_errors() {
                Default::default()
            } else {
                review::solve(&compiled, self.extent, &self.control)
            };
            Report::new(&compiled, &outcome).with_review(&compiled, review.as_ref())
        })
    }

    fn compile(&self) -> Compiled {
        compile(&self.name, &self.text, &self.changes, &self.control)
    }
}
