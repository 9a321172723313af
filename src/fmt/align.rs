//! Lining up the like parts of neighbouring lines.

use super::line::Line;
use super::roles::Roles;
use crate::syntax::tree::{Statement, StatementKind};

/// The least gap between code and a comment on its line.
const COMMENT_GAP: usize = 3;

/// One word of one line, by their indexes.
type Stop = (usize, usize);

/// Lines up the text after clue numbers, the members of domains, and the `=` of definitions.
pub fn align_statements(lines: &mut [Line], roles: &Roles) {
    let statement = |line: &Line| roles.statements.get(&line.words[0].start).copied();
    for paragraph in lines.chunk_by_mut(|_, next| !next.after_blank) {
        let (mut numbered, mut declarations) = (Vec::new(), Vec::new());
        let mut block_end = 0;
        for (index, line) in paragraph.iter().enumerate() {
            let Some(statement) = statement(line) else {
                continue;
            };
            if statement.number.is_some() {
                // Clues inside a numbered block are indented, so they have no column in common with it.
                if statement.span.start() >= block_end {
                    numbered.push((index, 2));
                }
                if let StatementKind::Block { braces, .. } = statement.kind {
                    block_end = block_end.max(braces.end());
                }
            }
            declarations
                .push(declaration(statement, line).map(|(family, word)| (family, (index, word))));
        }
        line_up(paragraph, &numbered);
        for run in
            declarations.chunk_by(|one, next| one.map(|one| one.0) == next.map(|next| next.0))
        {
            line_up(
                paragraph,
                &run.iter()
                    .flatten()
                    .map(|&(_, stop)| stop)
                    .collect::<Vec<_>>(),
            );
        }
    }
}

/// Neighbours of one family line up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Domains,
    /// Their heads differ too much in length to line up unasked, so the writer asks by putting `=` in one column.
    Definitions {
        column: usize,
    },
}

/// The family of a declaration, and the word of its first line to line up.
fn declaration(statement: &Statement, line: &Line) -> Option<(Family, usize)> {
    let find = |symbol| line.words.iter().position(|word| word.text == symbol);
    let (family, index) = match statement.kind {
        StatementKind::Domain { .. } => (Family::Domains, find(":")? + 1),
        StatementKind::Let(_) => find("=").map(|at| {
            (
                Family::Definitions {
                    column: line.words[at].original_column,
                },
                at,
            )
        })?,
        _ => return None,
    };
    line.words
        .get(index)
        .filter(|word| !word.is_comment())
        .map(|_| (family, index))
}

/// Lines up the comments after the code of neighbouring lines, and those that carry such a comment on below.
pub fn align_comments(lines: &mut [Line]) {
    let mut run: Vec<Stop> = Vec::new();
    for index in 0..lines.len() {
        let last = lines[index].words.len() - 1;
        let word = &lines[index].words[last];
        let above = run
            .last()
            .map(|&(line, word)| lines[line].words[word].original_column);
        let carries_on = !lines[index].after_blank && above == Some(word.original_column);
        let belongs = word.is_comment() && (last > 0 || carries_on);
        if !belongs || lines[index].after_blank {
            line_up(lines, &std::mem::take(&mut run));
        }
        if belongs {
            lines[index].words[last].gap = COMMENT_GAP;
            run.push((index, last));
        }
    }
    line_up(lines, &run);
}

fn line_up(lines: &mut [Line], stops: &[Stop]) {
    let column = stops
        .iter()
        .map(|&(line, word)| lines[line].column(word))
        .max()
        .unwrap_or(0);
    for &(line, word) in stops {
        lines[line].words[word].gap = column - lines[line].width(word);
    }
}
