//! The formatter's changes as small edits.

use super::{Analysis, TextEdit};
use crate::fmt;
use crate::source::Span;
use crate::syntax::{self, TokenKind};

impl Analysis {
    /// The edits that tidy the text, unless it has syntax errors. Each changes only white space, so
    /// an editor's cursor and marks stay where they are.
    pub fn format(&self) -> Option<Vec<TextEdit>> {
        let text = self.text();
        let tidy = fmt::format(text).ok()?;

        // The formatter keeps every token, so the gaps of the two texts pair up.
        let mut edits = Vec::new();
        for (old, new) in gaps(text).into_iter().zip(gaps(&tidy)) {
            let replacement = &tidy[new.range()];
            if text[old.range()] != *replacement {
                edits.push(TextEdit::new(old, replacement));
            }
        }
        Some(edits)
    }
}

/// The white space before, between and after the tokens of a text.
fn gaps(text: &str) -> Vec<Span> {
    let mut gaps = Vec::new();
    let mut gap_start = 0;
    for token in syntax::tokens(text) {
        if token.kind != TokenKind::Newline {
            gaps.push(Span::new(gap_start, token.span.start()));
            // A comment runs to the end of its line, spaces and all.
            gap_start = token.span.start() + token.text.trim_end().len();
        }
    }
    gaps.push(Span::new(gap_start, text.len()));
    gaps
}
