//! A stretch of source with edits made to it, and the way back from the copy to the source.

use std::ops::Range;

use crate::diagnostic::Fix;
use crate::source::{Source, Span};

pub struct Patch {
    pub text: String,
    start: usize,
    /// For each edit in order, what it replaced and where its replacement is in `text`.
    edits: Vec<(Span, Range<usize>)>,
}

impl Patch {
    /// The edits must not overlap. Any that come after the span are left out.
    pub fn new<'a>(source: &Source, span: Span, edits: impl IntoIterator<Item = &'a Fix>) -> Self {
        let mut edits: Vec<&Fix> = edits
            .into_iter()
            .filter(|edit| edit.span.end() <= span.end())
            .collect();
        edits.sort_by_key(|edit| edit.span);
        let (mut patch, mut done) = (
            Self {
                text: String::new(),
                start: span.start(),
                edits: Vec::new(),
            },
            span.start(),
        );
        for edit in edits {
            patch.text += &source[Span::new(done, edit.span.start())];
            patch.edits.push((
                edit.span,
                patch.text.len()..patch.text.len() + edit.replacement.len(),
            ));
            patch.text += &edit.replacement;
            done = edit.span.end();
        }
        patch.text += &source[Span::new(done, span.end())];
        patch
    }

    /// The offset in the source of an offset in the copy. A replacement has no inside: that is its end.
    pub fn locate(&self, offset: usize) -> usize {
        match self.edits[..self.edits.partition_point(|(_, new)| new.start <= offset)].last() {
            None => self.start + offset,
            Some((old, new)) if offset >= new.end => old.end() + offset - new.end,
            Some((old, new)) if offset == new.start => old.start(),
            Some((old, _)) => old.end(),
        }
    }

    /// Whether an offset in the copy is in text that an edit put there.
    pub fn is_new(&self, offset: usize) -> bool {
        self.edits.iter().any(|(_, new)| new.contains(&offset))
    }
}
