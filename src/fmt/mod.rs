//! A file as tidy text.
//!
//! Only white space changes, and no line is joined or split. So a file is a list of
//! [lines](line::TokenLine) of tokens, and each pass decides some of the gaps before those tokens.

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
use crate::syntax::tree::Tree;
use crate::syntax::{self, Token};
use roles::TokenRoles;

/// The same puzzle in the one tidy style, or else its syntax errors.
pub fn format(text: &str) -> Result<String, Vec<Problem>> {
    limits::with_deep_stack(|| {
        let original = ParsedText::of(text)?;
        let tidy = tidy(&original);

        let means_the_same = |reread: ParsedText| guard::same_meaning(&original, &reread);
        if tidy == text || ParsedText::of(&tidy).is_ok_and(means_the_same) {
            Ok(tidy)
        } else {
            Err(vec![refusal()])
        }
    })
}

fn tidy(parsed: &ParsedText) -> String {
    let roles = TokenRoles::of(parsed);
    let mut lines = line::split(parsed.text, &parsed.tokens);

    spacing::space(&mut lines, &roles);
    align::align_statements(&mut lines, &roles);
    indent::indent(&mut lines, &roles);
    align::align_comments(&mut lines);

    let first_line_end = parsed.tokens.iter().find(|token| token.is_newline());
    line::join(&lines, first_line_end.map_or("\n", |token| token.text))
}

fn refusal() -> Problem {
    let message = "tidying this file would change how it is read";
    Problem::new(Code::UnexpectedText, message)
        .label(Span::at(0), "so it is left as it is")
        .help("this is a fault in puzzlec: please report it, with the file")
}

/// A text with no syntax errors.
struct ParsedText<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    tree: Tree,
}

impl<'a> ParsedText<'a> {
    fn of(text: &'a str) -> Result<Self, Vec<Problem>> {
        let source = Source::new("", text);
        let (tree, mut errors) = syntax::parse(&source, source.file().span);
        errors.retain(Problem::is_error);
        if !errors.is_empty() {
            return Err(errors);
        }

        let tokens = syntax::tokens(text);
        Ok(Self { text, tokens, tree })
    }
}
