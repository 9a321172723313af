//! Writing a generated puzzle's English into its file, as `##` comments.

use super::PuzzleText;
use super::text::compile_generated;
use crate::control::{Control, Stop};
use crate::syntax::tree::StatementKind;

/// The scene goes above the grid, and each clue's sentence above it. A file whose numbered clues
/// are not one for each sentence is left as it is.
pub fn with_sentences(source: &str, english: &PuzzleText) -> String {
    commented(source, english).unwrap_or_else(|_| source.to_owned())
}

fn commented(source: &str, english: &PuzzleText) -> Result<String, Stop> {
    let file = compile_generated(source, &Control::default())?;
    let statements = &file.tree.statements;
    let clues = statements.iter().filter(|it| it.number.is_some());
    if clues.clone().count() != english.clues.len() {
        return Ok(source.to_owned());
    }

    let written = file.sentences();
    let mut sentences = english.clues.iter().rev();
    let mut text = source.to_owned();
    // From the last to the first, so that each comment leaves the earlier spans true.
    for statement in statements.iter().rev() {
        let sentence = statement.number.and_then(|_| sentences.next());
        if written.of(statement).is_some() {
            continue;
        }
        let above = match (sentence, &statement.kind) {
            (Some(sentence), _) => vec![sentence],
            (_, StatementKind::Grid { .. }) => english.scene.iter().chain(&english.notes).collect(),
            _ => continue,
        };
        let comments: String = above.iter().map(|words| format!("## {words}\n")).collect();
        let line = file.source.line_span(statement.span.start());
        text.insert_str(line.start(), &comments);
    }
    Ok(text)
}
