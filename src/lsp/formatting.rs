//! The formatter's changes as small edits, which leave the editor's cursor and marks where they are.

use gen_lsp_types::{DocumentFormattingParams, TextEdit};

use super::document::Analysis;
use crate::fmt;
use crate::source::Span;
use crate::syntax::{self, TokenKind};

/// None if the text has syntax errors.
pub fn edits(analysis: &Analysis, _: DocumentFormattingParams) -> Option<Vec<TextEdit>> {
    let text = analysis.text();
    let tidy = fmt::format(text).ok()?;
    let changed = gaps(text)
        .zip(gaps(&tidy))
        .filter(|(old, new)| text[old.range()] != tidy[new.range()]);
    Some(
        changed
            .map(|(old, new)| analysis.edit(old, &tidy[new.range()]))
            .collect(),
    )
}

/// The white space before, between and after the tokens of a text.
fn gaps(text: &str) -> impl Iterator<Item = Span> {
    let words = syntax::tokens(text)
        .into_iter()
        .filter(|token| token.kind != TokenKind::Newline);
    let words = words
        .map(|token| (token.span.start(), token.text.trim_end().len()))
        .chain([(text.len(), 0)]);
    words.scan(0, |end, (start, length)| {
        Some(Span::new(std::mem::replace(end, start + length), start))
    })
}
