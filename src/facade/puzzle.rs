//! A puzzle, and the ways of asking for it to be read and solved.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::checked::Checked;
use super::stopwatch::Clock;
use crate::compile::Changes;
use crate::control::Control;
use crate::diagnostic::Problem;
use crate::limits;
use crate::report::data::{Diagnostic, Diagnostics, Unseen};
use crate::review::Reviewed;
use crate::solve::{Backend, Extent};

/// The text of a puzzle, with any changes to it, ready to be checked, solved, explained, audited or
/// formatted. It is read once, by the first call that needs it.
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
    pub(super) request: Request,
    pub(super) checked: Unseen<OnceLock<Arc<Checked>>>,
}

/// All that the caller has said.
#[derive(Clone, Debug)]
pub(super) struct Request {
    pub name: String,
    pub contents: Contents,
    pub changes: Changes,
    pub control: Control,
    pub extent: Extent,
    pub reviewed: Reviewed,
    pub backend: Option<Backend>,
    pub traces: bool,
    /// What the caller calls the setting that makes warnings errors, if it is on.
    pub denies_warnings: Option<String>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Debug)]
pub(super) enum Contents {
    Text(String),
    Bytes(Vec<u8>),
    Unavailable(Vec<Problem>),
}

/// Where a puzzle comes from.
impl Puzzle {
    /// The size of the largest file. To have a larger one refused, it is enough to read one byte
    /// more than this.
    pub const MAX_BYTES: usize = limits::FILE_SIZE;

    /// Takes the text of a `.puzzle` file. Nothing is read until it is checked or solved.
    pub fn new(text: impl Into<String>) -> Self {
        Self::of(Contents::Text(text.into()))
    }

    /// Takes a `.puzzle` file as an editor saved it: in UTF-8, UTF-16 or Windows-1252.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        Self::of(Contents::Bytes(bytes.into()))
    }

    /// Stands for a file that could not be had. Every call reports these errors in its usual form.
    pub fn unavailable(mut errors: Diagnostics) -> Self {
        if !errors.diagnostics.iter().any(Diagnostic::is_error) {
            let error = Diagnostic::unreadable("the file could not be read");
            errors.diagnostics.push(error);
        }
        let problems = errors.diagnostics.iter().map(|error| Problem {
            labels: Vec::new(),
            fix: None,
            ..error.problem().clone()
        });
        Self::of(Contents::Unavailable(problems.collect()))
    }

    /// Sets the file name that diagnostics give.
    pub fn name(self, name: impl Into<String>) -> Self {
        self.with(|request| request.name = name.into())
    }

    fn of(contents: Contents) -> Self {
        let request = Request {
            name: "<text>".to_owned(),
            contents,
            changes: Changes::default(),
            control: Control::default(),
            extent: Extent::default(),
            reviewed: Reviewed::default(),
            backend: None,
            traces: false,
            denies_warnings: None,
            clock: None,
        };
        Self {
            request,
            checked: Unseen::default(),
        }
    }

    /// Changes the request, and forgets what was read for the old one.
    pub(super) fn with(mut self, change: impl FnOnce(&mut Request)) -> Self {
        change(&mut self.request);
        self.checked = Unseen::default();
        self
    }
}

/// Changes that leave the text as it is.
impl Puzzle {
    /// Gives a new value to a `let` that is a plain number.
    pub fn set(self, name: impl Into<String>, value: i64) -> Self {
        self.with(|request| request.changes.set.push((name.into(), value)))
    }

    /// Leaves out the clue with this number, and the `expect` lines.
    pub fn without(self, clue: u64) -> Self {
        self.with(|request| request.changes.without.push(clue))
    }

    /// Keeps only the solutions in which a fact is true, and leaves out the `expect` lines.
    ///
    /// The text is added at the end of the puzzle, after the word `actually`. So what follows a `;`
    /// in it is a statement of its own, and means what it would there.
    pub fn assume(self, fact: impl Into<String>) -> Self {
        self.with(|request| request.changes.assume.push(fact.into()))
    }

    /// Adds a question after those in the text.
    pub fn ask(self, question: impl Into<String>) -> Self {
        self.with(|request| request.changes.ask.push(question.into()))
    }

    /// Leaves out the `expect` lines.
    pub fn no_expect(self) -> Self {
        self.with(|request| request.changes.no_expect = true)
    }
}

/// How the work is done.
impl Puzzle {
    /// Sets the limits of the work. Keep a clone of the control to cancel it from another thread.
    pub fn control(self, control: Control) -> Self {
        self.with(|request| request.control = control)
    }

    /// Counts all the solutions, where a search would otherwise stop at two.
    pub fn count(self) -> Self {
        self.with(|request| request.extent = Extent::Count)
    }

    /// Visits all the solutions, and lists every value of each answer. Each solution is an
    /// [`Event`](crate::Event) of [`solve_with`](Self::solve_with), and none is in the markup.
    pub fn all(self) -> Self {
        self.with(|request| request.extent = Extent::All)
    }

    /// If there are several solutions, adds to the report's markup a table of what they leave open.
    /// If some solutions of a story turn on where a range ends, adds a note of that.
    /// If the puzzle expects no solution, leaves out the search for a conflict.
    pub fn compare(self) -> Self {
        self.with(|request| request.reviewed = Reviewed::ForReader)
    }

    /// Adds to the report's markup the worlds that are left after each line of a story.
    pub fn trace(self) -> Self {
        self.with(|request| request.traces = true)
    }

    /// Uses this back end, in place of the one that suits the puzzle.
    pub fn backend(self, backend: Backend) -> Self {
        self.with(|request| request.backend = Some(backend))
    }

    /// Treats any warning as an error. `setting` is what the user knows this choice as, for the
    /// error to name.
    pub fn deny_warnings(self, setting: impl Into<String>) -> Self {
        self.with(|request| request.denies_warnings = Some(setting.into()))
    }

    /// Adds [`Stats`](crate::Stats) to the report. The library has no clock of its own, so `clock`
    /// gives it the time since any fixed moment.
    pub fn stats(self, clock: fn() -> Duration) -> Self {
        self.with(|request| request.clock = Some(clock))
    }
}
