//! Reading a puzzle, which every other call starts from.

use std::sync::Arc;

use super::puzzle::{Contents, Puzzle, Request};
use super::stopwatch::Stopwatch;
use crate::compile::{Changes, Compiled, compile};
use crate::control::{Control, Stop};
use crate::diagnostic::{Advice, Code, Problem};
use crate::limits::with_deep_stack;
use crate::report::data::{Diagnostic, Diagnostics};
use crate::source;

/// A puzzle that has been read.
pub(super) struct Checked {
    pub compiled: Compiled,
    pub stopwatch: Stopwatch,
}

impl Puzzle {
    /// Finds the errors and warnings, in the order of the text, without solving.
    ///
    /// ```
    /// let diagnostics = puzzlec::Puzzle::new("unknown total in 1..9\ntotl > 3").check();
    /// assert_eq!((diagnostics[0].code, diagnostics[0].line), ("unknown-name", Some(2)));
    /// ```
    pub fn check(&self) -> Vec<Diagnostic> {
        let compiled = self.compiled();
        Diagnostic::all(&compiled.diagnostics, &compiled.source)
    }

    /// The text, decoded if it was given as bytes. It need not be a correct puzzle.
    ///
    /// # Errors
    /// If the bytes are not text, or there are none or too many.
    pub fn text(&self) -> Result<String, Diagnostics> {
        let text = match &self.request.contents {
            Contents::Text(text) => Some(text.clone()),
            Contents::Bytes(bytes) => source::decode(bytes).ok().map(|it| it.text.to_string()),
            Contents::Unavailable(_) => None,
        };
        text.ok_or_else(|| self.check().into())
    }

    pub(super) fn checked(&self) -> &Checked {
        let read = || Arc::new(self.request.check());
        self.checked.0.get_or_init(read)
    }

    pub(super) fn compiled(&self) -> &Compiled {
        &self.checked().compiled
    }

    /// Does some work on the puzzle, unless it has errors. A failure has the warnings too.
    pub(super) fn attempt<T>(
        &self,
        work: impl FnOnce(&Compiled, &Control) -> Result<T, Stop>,
    ) -> Result<T, Diagnostics> {
        with_deep_stack(|| {
            let compiled = self.compiled();
            if compiled.has_errors() {
                return Err(self.check().into());
            }
            work(compiled, &self.request.control).map_err(|stop| {
                let mut diagnostics = self.check();
                let problem = crate::solve::stop_problem(stop, &self.request.control);
                diagnostics.push(Diagnostic::new(problem, &compiled.source));
                diagnostics.into()
            })
        })
    }
}

impl Request {
    fn check(&self) -> Checked {
        let mut stopwatch = Stopwatch::start(self.clock);
        let mut compiled = match &self.contents {
            Contents::Text(text) => self.compile(text),
            Contents::Bytes(bytes) => self.decode_and_compile(bytes),
            Contents::Unavailable(errors) => self.unread(errors.clone()),
        };
        self.deny_warnings(&mut compiled.diagnostics);
        stopwatch.lap("compile");
        Checked {
            compiled,
            stopwatch,
        }
    }

    fn compile(&self, text: &str) -> Compiled {
        compile(&self.name, text, &self.changes, &self.control)
    }

    fn decode_and_compile(&self, bytes: &[u8]) -> Compiled {
        let decoded = match source::decode(bytes) {
            Ok(decoded) => decoded,
            Err(fault) => return self.unread(vec![fault.diagnostic(&self.name)]),
        };
        let mut compiled = self.compile(&decoded.text);
        compiled.diagnostics.splice(..0, decoded.warning());
        compiled
    }

    /// A file that has no text is an empty one with errors.
    fn unread(&self, errors: Vec<Problem>) -> Compiled {
        let empty = compile(&self.name, "", &Changes::default(), &Control::default());
        Compiled {
            diagnostics: errors,
            ..empty
        }
    }

    /// Adds an error, if warnings are denied and they are all that there is.
    pub fn deny_warnings(&self, problems: &mut Vec<Problem>) {
        if let Some(setting) = &self.denies_warnings
            && !problems.is_empty()
            && !problems.iter().any(Problem::is_error)
        {
            let message = format!("`{setting}` allows no warning");
            problems.push(Problem::new(Code::DeniedWarnings, message).help(Advice::AllowWarnings));
        }
    }
}
