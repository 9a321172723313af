//! A copy of some source with edits made to it, and the way back from the copy to the source.

use std::ops::Range;

use crate::diagnostic::Fix;
use crate::source::{Source, Span};
use crate::syntax::blocks::FlatStatement;
use crate::syntax::build::{Built, TreeBuilder};
use crate::syntax::grammar::{self, ParseFailure, Rule};

#[derive(Clone)]
pub struct Patch {
    pub text: String,
    /// Where the copy starts in the source.
    start: usize,
    /// In order.
    edits: Vec<AppliedEdit>,
}

#[derive(Clone)]
struct AppliedEdit {
    /// What it replaced in the source.
    old: Span,
    /// Where its replacement is in the copy.
    new: Range<usize>,
}

impl Patch {
    /// The edits must not overlap.
    pub fn new<'a>(source: &Source, span: Span, edits: impl IntoIterator<Item = &'a Fix>) -> Self {
        let mut fixes = Vec::from_iter(edits);
        fixes.sort_by_key(|fix| fix.span);

        let mut text = String::new();
        let mut edits = Vec::new();
        let mut copied_to = span.start();
        for fix in fixes {
            text += &source[Span::new(copied_to, fix.span.start())];
            let new = text.len()..text.len() + fix.replacement.len();
            edits.push(AppliedEdit { old: fix.span, new });
            text += &fix.replacement;
            copied_to = fix.span.end();
        }
        text += &source[Span::new(copied_to, span.end())];

        let start = span.start();
        Self { text, start, edits }
    }

    /// The offset in the source of an offset in the copy. Inside a replacement, that is its end.
    pub fn locate(&self, offset: usize) -> usize {
        let begun = self.edits.partition_point(|edit| edit.new.start <= offset);
        let Some(AppliedEdit { old, new }) = self.edits[..begun].last() else {
            return self.start + offset;
        };

        if offset >= new.end {
            old.end() + offset - new.end
        } else if offset == new.start {
            old.start()
        } else {
            old.end()
        }
    }

    /// Whether an offset in the copy is in text that an edit put there.
    pub fn is_new(&self, offset: usize) -> bool {
        self.edits.iter().any(|edit| edit.new.contains(&offset))
    }

    /// Whether an edit has replaced any of a span of the source.
    pub fn replaces(&self, span: Span) -> bool {
        self.edits.iter().any(|edit| edit.old.overlaps(span))
    }

    /// The offset in the copy at which the parser stops, unless it reads it all.
    pub fn parser_stop(&self) -> Option<usize> {
        match grammar::parse(Rule::whole_statements, &self.text).err()? {
            ParseFailure::At(offset) => Some(offset),
            ParseFailure::TooDeep => Some(0),
        }
    }

    /// The statements in the copy, with their spans in the source. None if it does not parse.
    pub fn statements(&self) -> Built<Vec<FlatStatement>> {
        let Ok(whole) = grammar::parse(Rule::whole_statements, &self.text) else {
            return Ok(Vec::new());
        };

        let locate = |offset| self.locate(offset);
        let builder = TreeBuilder::new(&locate);
        whole
            .into_inner()
            .filter(|pair| pair.as_rule() == Rule::statement)
            .map(|pair| builder.statement(pair))
            .collect()
    }
}
