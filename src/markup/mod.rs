//! Text for a person, as a small tree that says what its parts are and not how they look.
//!
//! Reports build it, and a renderer lays it out for one medium. A puzzle's own text is held as it
//! was written, and only the renderers escape it.

mod html;
mod inline;
mod table;
mod terminal;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

pub use inline::{Inline, Tag};
pub use table::{TableCell, TableStyle, Tabular};

use crate::diagnostic::{Advice, Label};
use crate::source::Source;
use terminal::Colors;
pub use terminal::shortened;

/// A report for a person to read, which can be rendered as plain text, in colour or as HTML. It
/// displays as plain text.
///
/// ```
/// let report = puzzlec::Puzzle::new("unknown x in 1..9\nx * x = 49").solve();
/// let markup = report.markup();
/// assert_eq!(markup.plain(), "x = 7\n\nThe solution is unique.\n");
/// assert!(markup.html().contains(r#"<span class="number">7</span>"#));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Markup(Vec<Block>);

#[derive(Clone, Debug)]
pub(crate) enum Block {
    /// Never broken, however long it is.
    Line(Inline),
    /// The space between two paragraphs.
    Gap,
    /// Sentences after a lead-in, broken to fit. Later lines are indented by `hang`.
    Prose {
        lead: Inline,
        text: String,
        hang: usize,
    },
    /// Items after a lead-in, parted by commas and broken only between them.
    List {
        lead: String,
        items: Vec<String>,
    },
    /// Terms, each with something to say of it. What is said lines up.
    Definitions(Vec<(Inline, Inline)>),
    Indented(usize, Markup),
    Table(Tabular),
    /// The lines of a puzzle that some labels point at.
    Excerpt(Arc<Source>, Vec<Label>),
}

impl Markup {
    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Text for a terminal or a file, with a line end after each line.
    pub fn plain(&self) -> String {
        terminal::render(self, Colors::Off)
    }

    /// The same text, with ANSI colours.
    pub fn colored(&self) -> String {
        terminal::render(self, Colors::On)
    }

    /// HTML to put inside a page. Each [`Tag`] is a class, in lower case.
    pub fn html(&self) -> String {
        html::render(self)
    }

    /// Puts each piece of [`Advice`] in a front end's own words, where it has some.
    pub fn reword(&mut self, words: fn(Advice) -> Option<&'static str>) {
        for block in &mut self.0 {
            match block {
                Block::Line(line) => line.reword(words),
                Block::Indented(_, inner) => inner.reword(words),
                _ => {}
            }
        }
    }

    /// Sets a gap between the paragraphs that are not empty.
    pub(crate) fn paragraphs(paragraphs: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        for paragraph in paragraphs {
            if !whole.is_empty() && !paragraph.is_empty() {
                whole.push(Block::Gap);
            }
            whole.push(paragraph);
        }
        whole
    }

    pub(crate) fn definitions(entries: impl Iterator<Item = (Inline, Inline)>) -> Self {
        let entries: Vec<_> = entries.collect();
        if entries.is_empty() {
            return Self::default();
        }
        Block::Definitions(entries).into()
    }

    /// Adds to the end, with no gap.
    pub(crate) fn push(&mut self, more: impl Into<Self>) {
        self.0.extend(more.into().0);
    }

    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.push(more);
        self
    }

    pub(crate) fn indented(self, columns: usize) -> Self {
        if self.is_empty() {
            return self;
        }
        Block::Indented(columns, self).into()
    }
}

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain())
    }
}

impl From<Block> for Markup {
    fn from(block: Block) -> Self {
        Self(vec![block])
    }
}

/// One line.
impl From<Inline> for Markup {
    fn from(line: Inline) -> Self {
        Block::Line(line).into()
    }
}

/// One part after another, with no gaps.
impl<Part: Into<Self>> FromIterator<Part> for Markup {
    fn from_iter<Parts: IntoIterator<Item = Part>>(parts: Parts) -> Self {
        parts.into_iter().fold(Self::default(), Self::then)
    }
}
