//! A file as tidy text.
//!
//! Only white space changes, and no line is joined or split. So a file is a list of [lines](line::Line) of tokens, and
//! each pass decides some of the gaps before those tokens.

mod align;
mod guard;
mod indent;
mod line;
mod roles;
mod spacing;
#[cfg(test)]
mod tests;

use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::source::{Source, Span};
use crate::syntax::{self, Token, TokenKind, tree::Tree};
use roles::Roles;

/// The same puzzle in the one tidy style, or else its syntax errors.
pub fn format(text: &str) -> Result<String, Vec<Problem>> {
    limits::with_deep_stack(|| {
        let original = Reading::of(text)?;
        let tidy = tidy(&original);
        if tidy == text
            || Reading::of(&tidy).is_ok_and(|again| guard::same_meaning(&original, &again))
        {
            return Ok(tidy);
        }
        let refusal = Problem::new(
            Code::UnexpectedText,
            "tidying this file would change how it is read",
        )
        .label(Span::at(0), "so it is left as it is")
        .help("this is a fault in puzzlec: please report it, with the file");
        Err(vec![refusal])
    })
}

/// A text with no syntax errors.
struct Reading<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    tree: Tree,
}

impl<'a> Reading<'a> {
    fn of(text: &'a str) -> Result<Self, Vec<Problem>> {
        let source = Source::new("", text);
        let (tree, mut errors) = syntax::parse(&source, source.file().span);
        errors.retain(Problem::is_error);
        if errors.is_empty() {
            Ok(Self {
                text,
                tokens: syntax::tokens(text),
                tree,
            })
        } else {
            Err(errors)
        }
    }
}

fn tidy(Reading { text, tokens, tree }: &Reading) -> String {
    let roles = Roles::of(tree, text, tokens);
    let mut lines = line::split(text, tokens);
    spacing::space(&mut lines, &roles);
    align::align_statements(&mut lines, &roles);
    indent::indent(&mut lines, &roles);
    align::align_comments(&mut lines);
    line::join(
        &lines,
        tokens
            .iter()
            .find(|token| token.kind == TokenKind::Newline)
            .map_or("\n", |token| token.text),
    )
}
