//! The text of one line.

use std::fmt::Display;

use crate::diagnostic::{Advice, printable};

/// What a stretch of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tag {
    /// Ordinary words.
    Text,
    /// A member, an unknown or a truth value.
    Name,
    /// A number.
    Number,
    /// Text in the puzzle language.
    Code,
    /// What a clue, a line or a step is called: `clue 4`, `Line 13:`.
    Clue,
    /// A title, a heading, or something else that leads the eye.
    Heading,
    /// A remark that can be skipped.
    Aside,
    /// What the reader came for.
    Answer,
    /// What was hoped for.
    Good,
    /// One of several possibilities, or a warning.
    Unsure,
    /// A failure or an error.
    Bad,
}

/// One line of [`Markup`](super::Markup): stretches of text, each with its [`Tag`].
///
/// ```
/// use puzzlec::{Inline, Markup, Tag};
///
/// let line = Inline::new(Tag::Bad, "FAILED").text(" ").with(Tag::Heading, "a\nb.puzzle");
/// assert_eq!(Markup::from(line).plain(), "FAILED a␊b.puzzle\n");
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Inline(pub(super) Vec<Fragment>);

#[derive(Clone, Debug)]
pub(super) struct Fragment {
    pub tag: Tag,
    pub text: String,
    /// What the text stands for, if a front end may have better words.
    advice: Option<Advice>,
}

impl Inline {
    /// Starts a line.
    pub fn new(tag: Tag, text: impl Display) -> Self {
        Self::default().with(tag, text)
    }

    /// Adds a stretch to the end.
    pub fn with(mut self, tag: Tag, text: impl Display) -> Self {
        self.0.push(Fragment {
            tag,
            text: text.to_string(),
            advice: None,
        });
        self
    }

    /// Adds ordinary words to the end.
    pub fn text(self, text: impl Display) -> Self {
        self.with(Tag::Text, text)
    }

    pub(crate) fn advice(mut self, tag: Tag, advice: Advice) -> Self {
        self.0.push(Fragment {
            tag,
            text: advice.to_string(),
            advice: Some(advice),
        });
        self
    }

    pub(crate) fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub(crate) fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let joined = |line: Self, next| line.text(separator).then(next);
        parts.into_iter().reduce(joined).unwrap_or_default()
    }

    /// The text alone, with no line end.
    pub(crate) fn plain(&self) -> String {
        self.0.iter().map(|each| printable(&each.text)).collect()
    }

    pub(super) fn reword(&mut self, words: fn(Advice) -> Option<&'static str>) {
        for fragment in &mut self.0 {
            if let Some(words) = fragment.advice.and_then(words) {
                fragment.text = words.to_owned();
            }
        }
    }
}

/// Ordinary words.
impl From<String> for Inline {
    fn from(text: String) -> Self {
        Self::new(Tag::Text, text)
    }
}

/// Ordinary words.
impl From<&str> for Inline {
    fn from(text: &str) -> Self {
        Self::new(Tag::Text, text)
    }
}
