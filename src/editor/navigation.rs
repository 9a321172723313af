//! From a name to its declaration and its other uses.

use std::ops::Range;

use super::{Analysis, touches};
use crate::lower::Reference;
use crate::source::Span;

impl Analysis {
    /// Where the name at an offset is declared.
    pub fn declaration(&self, offset: usize) -> Option<Range<usize>> {
        Some(self.reference_at(offset)?.declaration.range())
    }

    /// Everywhere that the name at an offset is written, in order, with its declaration. Other
    /// things that have the same name are left out.
    pub fn references(&self, offset: usize) -> Vec<Range<usize>> {
        match self.reference_at(offset) {
            Some(reference) => self.occurrences(reference).map(Span::range).collect(),
            None => Vec::new(),
        }
    }

    /// The name that an offset is in, or just after.
    pub(super) fn reference_at(&self, offset: usize) -> Option<&Reference> {
        let cursor = self.cursor(offset);
        let references = &self.compiled.references;
        let started = references.partition_point(|reference| reference.span.start() <= cursor);
        let latest = references[..started].last()?;
        touches(latest.span, cursor).then_some(latest)
    }

    /// Every name that has the same declaration as this one.
    pub(super) fn occurrences(&self, name: &Reference) -> impl Iterator<Item = Span> {
        let references = self.compiled.references.iter();
        references
            .filter(|other| other.declaration == name.declaration)
            .map(|other| other.span)
    }
}
