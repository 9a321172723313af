//! The puzzle's own words: comments that start `##`, and the statements that they belong to.

use std::collections::BTreeMap;

use super::tree::{Statement, Tree};
use super::{Token, tokens};
use crate::source::{Source, Span};

const MARK: &str = "##";

/// The sentences of a file. They change no answer, so only those who show them look for them.
#[derive(Clone, Debug, Default)]
pub struct Sentences {
    /// By the [extent](Statement::extent) of each statement.
    by_statement: BTreeMap<Span, String>,
}

impl Sentences {
    pub fn find(source: &Source, tree: &Tree) -> Self {
        let text = &source[source.file().span];
        let mut found = Self::default();
        if !text.contains(MARK) {
            return found;
        }

        // The lines of a sentence, until the statement under them comes.
        let mut above = Vec::new();
        for line in tokens(text).split(Token::is_newline) {
            let words = line.last().and_then(words);
            let code =
                &line[..line.len() - usize::from(line.last().is_some_and(Token::is_comment))];
            let Some(first) = code.first() else {
                match words {
                    Some(words) => above.push(words),
                    None => above.clear(),
                }
                continue;
            };
            for words in above.drain(..) {
                found.add(tree.statement_at(first.span), words);
            }
            if let Some(words) = words {
                // The full stop or the comma that may end a statement is no part of it.
                let last = code.iter().rfind(|it| !it.is_any(&[".", ",", ";"]));
                found.add(last.and_then(|it| tree.statement_at(it.span)), words);
            }
        }
        found
    }

    /// The sentence that a statement has of its own.
    pub fn of(&self, statement: &Statement) -> Option<&str> {
        Some(self.by_statement.get(&statement.extent())?)
    }

    /// The sentence of the statement that some text is a part of, or else of the nearest block round
    /// it; and all that it covers.
    pub fn covering(&self, text: Span) -> Option<(Span, &str)> {
        let mut begun = self.by_statement.range(..Span::at(text.start() + 1));
        let (&extent, sentence) = begun.rfind(|(extent, _)| extent.contains(text))?;
        Some((extent, sentence))
    }

    fn add(&mut self, statement: Option<&Statement>, words: &str) {
        if let Some(statement) = statement {
            let sentence = self.by_statement.entry(statement.extent()).or_default();
            if !sentence.is_empty() {
                sentence.push(' ');
            }
            sentence.push_str(words);
        }
    }
}

/// What a comment says, if it is a sentence. `### Clues` and `##----` are headings and rules.
fn words<'a>(token: &Token<'a>) -> Option<&'a str> {
    let rest = token
        .text
        .strip_prefix(MARK)
        .filter(|_| token.is_comment())?;
    let is_sentence = !rest.starts_with('#') && rest.contains(char::is_alphanumeric);
    is_sentence.then(|| rest.trim())
}
