//! What an editor needs to know of a puzzle's text, for a language server or a web page to show.
//!
//! Make an [`Analysis`] of each version of the text, and ask it about places in that text. Places
//! are byte offsets. One that is past the end, or inside a character, counts as the nearest place
//! before it.
//!
//! ```
//! use puzzlec::Control;
//! use puzzlec::editor::Analysis;
//!
//! let text = "unknown x in 1..9\nx * x = 49\nask x";
//! let control = Control::default();
//! let analysis = Analysis::new(text, &control);
//! assert_eq!(analysis.declaration(text.len()), Some(8..9));
//!
//! // Solving may take long, so it is a step of its own.
//! let annotations = analysis.solve(&control).annotations();
//! assert_eq!(annotations[0].label, "✓ one solution");
//! assert_eq!(annotations[1].label, "→ 7");
//! ```

mod annotation;
mod completion;
mod formatting;
mod highlight;
mod hover;
mod marker;
mod navigation;
mod rename;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

pub use annotation::{Annotation, AnnotationKind};
pub use completion::{Completion, CompletionTrigger};
pub use highlight::{Category, Highlight};
pub use hover::{Description, Hover};
pub use marker::{Marker, QuickFix, RelatedPlace};
pub use rename::RenameError;

use crate::compile::{Changes, Compiled, compile};
use crate::control::Control;
use crate::diagnostic::printable;
use crate::limits;
use crate::prose::shortened;
use crate::review;
use crate::solve::{Extent, Outcome};
use crate::source::Span;

/// The most characters in a line of a pop-up.
const POPUP_WIDTH: usize = 400;

/// One version of a puzzle's text, and what is known of it. It is cheap to clone.
///
/// The text may be half typed: whatever can be read is analysed. Words that are meant for people
/// may change between releases.
#[derive(Clone, Debug)]
pub struct Analysis {
    compiled: Arc<Compiled>,
    /// None until it has been solved.
    outcome: Option<Arc<Outcome>>,
}

/// New text for a part of the analysed text.
///
/// The edits of one list are in order and do not overlap, so apply them from last to first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextEdit {
    /// The old text.
    pub range: Range<usize>,
    /// The new text.
    pub replacement: String,
}

impl Analysis {
    /// Reads and checks a text, without solving it.
    pub fn new(text: &str, control: &Control) -> Self {
        Self {
            compiled: Arc::new(compile("", text, &Changes::default(), control)),
            outcome: None,
        }
    }

    /// The text that was analysed.
    pub fn text(&self) -> &str {
        let source = &self.compiled.source;
        &source[source.file().span]
    }

    /// Whether the text has something to solve, and no errors.
    pub fn is_solvable(&self) -> bool {
        !self.compiled.has_errors() && !self.compiled.model.vars.is_empty()
    }

    /// The same analysis with what solving finds, which adds to its [markers](Self::markers),
    /// [annotations](Self::annotations) and [hovers](Self::hover).
    ///
    /// If `control` stops the work, it has what was found until then.
    #[must_use]
    pub fn solve(&self, control: &Control) -> Self {
        if !self.is_solvable() {
            return self.clone();
        }
        let outcome = limits::with_deep_stack(|| {
            let solved = review::solve(&self.compiled, Extent::Sample, control);
            Outcome {
                diagnostics: solved.problems(&self.compiled),
                ..solved.outcome
            }
        });
        Self {
            compiled: self.compiled.clone(),
            outcome: Some(Arc::new(outcome)),
        }
    }

    /// The nearest place at or before an offset where a cursor can be.
    fn cursor(&self, offset: usize) -> usize {
        let offset = self.text().floor_char_boundary(offset);
        // There is no such place inside `\r\n`.
        offset.min(self.compiled.source.line_span(offset).end())
    }
}

impl TextEdit {
    fn new(span: Span, replacement: &str) -> Self {
        Self {
            range: span.range(),
            replacement: replacement.to_owned(),
        }
    }
}

/// Whether a cursor is in a span, or at either end of it.
fn touches(span: Span, cursor: usize) -> bool {
    (span.start()..=span.end()).contains(&cursor)
}

/// A line that may hold the writer's own text, made safe to show and cut to `width` characters.
fn fitted(line: &str, width: usize) -> String {
    printable(&shortened(line, width)).into_owned()
}
