//! Lining up the like parts of neighbouring lines.

use super::line::TokenLine;
use super::roles::TokenRoles;
use crate::syntax::tree::{Statement, StatementKind};

/// The least gap between code and a comment on its line.
const COMMENT_GAP: usize = 3;

/// The index of the first token after a clue number and its `.` or `)`.
pub const AFTER_CLUE_NUMBER: usize = 2;

/// One token of one line, by their indexes.
#[derive(Clone, Copy)]
struct TabStop {
    line: usize,
    token: usize,
}

/// Neighbouring declarations of one group line up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AlignmentGroup {
    Domains,
    Descriptions,
    /// Their heads differ too much in length to line up unasked, so the writer asks by putting `=`
    /// in one column.
    Definitions {
        column: usize,
    },
}

/// Lines up the text after clue numbers, the members of domains, the phrases that describe them,
/// and the `=` of definitions.
pub fn align_statements(lines: &mut [TokenLine], roles: &TokenRoles) {
    for paragraph in lines.chunk_by_mut(|_, next| !next.after_blank) {
        let mut statements = Vec::new();
        for (index, line) in paragraph.iter().enumerate() {
            if let Some(&statement) = roles.statements.get(&line.first().start()) {
                statements.push((index, statement));
            }
        }

        align_clues(paragraph, &statements);
        align_declarations(paragraph, &statements);
    }
}

/// `statements` are those that start a line, each with the index of that line.
fn align_clues(lines: &mut [TokenLine], statements: &[(usize, &Statement)]) {
    let mut stops = Vec::new();
    let mut block_end = 0;

    for &(line, statement) in statements {
        // Clues inside a numbered block are indented, so they have no column in common with it.
        if statement.number.is_some() && statement.span.start() >= block_end {
            let token = AFTER_CLUE_NUMBER;
            stops.push(TabStop { line, token });
            block_end = statement.braces().map_or(block_end, |braces| braces.end());
        }
    }
    line_up(lines, &stops);
}

fn align_declarations(lines: &mut [TokenLine], statements: &[(usize, &Statement)]) {
    let mut stops = Vec::new();
    let mut current_group = None;

    for &(line, statement) in statements {
        let found = token_to_align(statement, &lines[line]);
        let group = found.map(|(group, _)| group);
        if group != current_group {
            line_up(lines, &stops);
            stops.clear();
            current_group = group;
        }
        if let Some((_, token)) = found {
            stops.push(TabStop { line, token });
        }
    }
    line_up(lines, &stops);
}

/// The group of a declaration, and the token of its first line to line up.
fn token_to_align(statement: &Statement, line: &TokenLine) -> Option<(AlignmentGroup, usize)> {
    let find = |symbol| line.tokens.iter().position(|token| token.is(symbol));
    let after_colon = |group| {
        let first = find(":")? + 1;
        (!line.tokens.get(first)?.is_comment()).then_some((group, first))
    };
    match statement.kind {
        StatementKind::Domain { .. } => after_colon(AlignmentGroup::Domains),
        StatementKind::Describe { .. } => after_colon(AlignmentGroup::Descriptions),
        StatementKind::Let(_) => {
            let equals = find("=")?;
            let column = line.tokens[equals].original_column;
            Some((AlignmentGroup::Definitions { column }, equals))
        }
        _ => None,
    }
}

/// Lines up the comments after the code of neighbouring lines, and those that carry such a comment
/// on below.
pub fn align_comments(lines: &mut [TokenLine]) {
    let mut stops: Vec<TabStop> = Vec::new();

    for line in 0..lines.len() {
        let token = lines[line].tokens.len() - 1;
        let last = &lines[line].tokens[token];
        let after_blank = lines[line].after_blank;

        let is_under = |above: &TabStop| {
            lines[above.line].tokens[above.token].original_column == last.original_column
        };
        let carries_on = !after_blank && stops.last().is_some_and(is_under);
        let is_aligned = last.is_comment() && (token > 0 || carries_on);

        if after_blank || !is_aligned {
            line_up(lines, &stops);
            stops.clear();
        }
        if is_aligned {
            lines[line].tokens[token].gap = COMMENT_GAP;
            stops.push(TabStop { line, token });
        }
    }
    line_up(lines, &stops);
}

/// Moves each of some tokens to the column of the one that is furthest right.
fn line_up(lines: &mut [TokenLine], stops: &[TabStop]) {
    let columns = stops.iter().map(|stop| lines[stop.line].column(stop.token));
    let column = columns.max().unwrap_or(0);

    for stop in stops {
        let line = &mut lines[stop.line];
        line.tokens[stop.token].gap = column - line.width(stop.token);
    }
}
