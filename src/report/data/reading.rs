//! What each statement of a file was taken to mean.

use serde::Serialize;

use super::Diagnostic;
use crate::compile::Compiled;
use crate::markup::Markup;
use crate::report::text;
use crate::syntax::tree::Statement;
use crate::wording::Glossary;

/// A puzzle said back in English. It serialises to the JSON of `puzzlec read`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// Every statement, in the order written. Those of a block follow its header.
    pub statements: Vec<StatementReading>,
    /// The warnings.
    pub diagnostics: Vec<Diagnostic>,
}

/// One statement, as it was written and as it was taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatementReading {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What it means, in whole sentences of English. The header of a block ends in a colon.
    pub text: String,
    /// The statement on one line, without its clue number or comments. Of a block, its header.
    pub source: String,
    /// The puzzle's own words for it, from its `##` comment.
    pub sentence: Option<String>,
    /// The clue number that it starts with.
    pub clue: Option<u64>,
    /// How many blocks it is inside.
    pub depth: usize,
}

impl Reading {
    /// Each statement as it was written, with its English under it.
    pub fn markup(&self) -> Markup {
        text::reading(&self.statements)
    }

    pub(crate) fn new(compiled: &Compiled, diagnostics: Vec<Diagnostic>) -> Self {
        let glossary = Glossary::new(compiled);
        let sentences = compiled.sentences();
        let mut reminded = Default::default();
        let read = |(statement, depth): (&Statement, usize)| {
            Some(StatementReading {
                line: compiled.source.line(statement.span),
                text: glossary.reading(statement, &mut reminded)?,
                source: compiled.source.quote(statement.span),
                sentence: sentences.of(statement).map(str::to_owned),
                clue: statement.number.map(|number| number.value),
                depth,
            })
        };
        let statements = with_depths(&compiled.tree.statements, 0).into_iter();
        Self {
            statements: statements.filter_map(read).collect(),
            diagnostics,
        }
    }
}

fn with_depths(statements: &[Statement], depth: usize) -> Vec<(&Statement, usize)> {
    let mut all = Vec::new();
    for statement in statements {
        all.push((statement, depth));
        all.extend(with_depths(statement.body(), depth + 1));
    }
    all
}
