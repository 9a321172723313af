//! Semantic highlighting: what each token is, for an editor to colour.

use std::ops::Range;

use super::Analysis;
use crate::lower::Referent;
use crate::syntax::{self, Builtin, Keyword, Operator, Token, TokenKind};

/// A token that deserves a colour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlight {
    /// The token, which is all on one line.
    pub range: Range<usize>,
    /// What it is.
    pub category: Category,
}

/// What a token is, or what a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Category {
    /// A word of the language, where it is not used as a name.
    Keyword,
    /// A built-in function.
    Function,
    /// A comment.
    Comment,
    /// A number.
    Number,
    /// An operator that is not a word.
    Operator,
    /// Quoted text that names nothing, such as a title.
    Text,
    /// A domain.
    Domain,
    /// A member of a domain.
    Member,
    /// An unknown.
    Unknown,
    /// A name that `let`, `remember` or `counting` gives.
    Definition,
    /// An agent that is no domain's member.
    Agent,
    /// A loop name or a parameter.
    Local,
}

impl Category {
    pub(super) fn of(referent: Referent) -> Self {
        match referent {
            Referent::Domain(_) => Self::Domain,
            Referent::Member(_) => Self::Member,
            Referent::Unknown(_) => Self::Unknown,
            Referent::Definition => Self::Definition,
            Referent::Agent => Self::Agent,
            Referent::Local => Self::Local,
        }
    }
}

impl Analysis {
    /// The tokens to colour, in order. Punctuation and undeclared names are left out.
    pub fn highlights(&self) -> Vec<Highlight> {
        let mut highlights = Vec::new();
        for token in syntax::tokens(self.text()) {
            if let Some(category) = self.category(&token) {
                let range = token.span.range();
                highlights.push(Highlight { range, category });
            }
        }
        highlights
    }

    fn category(&self, token: &Token) -> Option<Category> {
        let reference = self.compiled.reference(token.span);
        let declared = reference.map(|name| Category::of(name.referent));
        match token.kind {
            TokenKind::Keyword => Some(Category::Keyword),
            TokenKind::Comment => Some(Category::Comment),
            TokenKind::Digits | TokenKind::Amount => Some(Category::Number),
            TokenKind::Symbol => Operator::parse(token.text).map(|_| Category::Operator),
            TokenKind::Newline => None,
            TokenKind::Quoted => declared.or(Some(Category::Text)),
            TokenKind::Word => declared.or_else(|| self.undeclared_category(token)),
        }
    }

    fn undeclared_category(&self, word: &Token) -> Option<Category> {
        let (category, _) = language_word(word.text, &self.text()[word.span.end()..])?;
        Some(category)
    }
}

/// What a word of the language is, and what it means, given the text after it: `lies` is a keyword
/// in `A lies`, and a function in `lies(A)`.
pub(super) fn language_word(word: &str, after: &str) -> Option<(Category, &'static str)> {
    let keyword = Keyword::parse(word).map(|it| (Category::Keyword, it.description()));
    let function = Builtin::parse(word).map(|it| (Category::Function, it.description()));
    if after.starts_with('(') {
        function.or(keyword)
    } else {
        keyword.or(function)
    }
}
