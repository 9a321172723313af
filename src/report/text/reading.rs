//! Each statement as it was written, and under it what it was taken to mean.

use crate::markup::{Block, Inline, Markup, Tag};
use crate::prose::shortened;
use crate::report::data::StatementReading;

/// The columns by which the statements of a block are indented.
const INDENT: usize = 4;
/// The most characters of a statement that are quoted.
const LONGEST_QUOTE: usize = 90;

pub fn reading(statements: &[StatementReading]) -> Markup {
    let last_line = statements.last().map_or(0, |last| last.line);
    let digits = last_line.to_string().len();
    statements.iter().map(|it| statement(it, digits)).collect()
}

fn statement(statement: &StatementReading, digits: usize) -> Markup {
    let indent = " ".repeat(INDENT * statement.depth);
    let number = statement.clue.map(|number| format!("{number}. "));
    let number = number.unwrap_or_default();

    let quote = shortened(&statement.source, LONGEST_QUOTE);
    let written = Inline::new(Tag::Clue, format!("{:>digits$} │ ", statement.line))
        .with(Tag::Aside, format!("{indent}{number}{quote}"));

    let margin = format!("{:digits$}   {indent}{number}", "");
    let english = Block::Prose {
        hang: margin.len(),
        lead: margin.into(),
        text: statement.text.clone(),
    };
    let sentence = statement.sentence.iter().map(|sentence| {
        let gutter = Inline::new(Tag::Clue, format!("{:digits$} │ ", ""));
        let padding = " ".repeat(number.len());
        gutter.with(Tag::Aside, format!("{indent}{padding}## {sentence}"))
    });
    Markup::from(written)
        .then(Markup::from_iter(sentence))
        .then(english)
}
