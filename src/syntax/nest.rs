//! Pairing each block's `{` with its `}`.

use super::reader::too_deep;
use super::tree::{Statement, StatementKind};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;

/// A statement as the grammar sees it.
#[derive(Debug)]
pub enum Piece {
    Whole(Statement),
    /// A block, as yet with no body.
    Open(Statement),
    Close(Span),
}

/// Puts statements inside their blocks.
pub fn nest(pieces: Vec<Piece>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Statement> {
    // Each open block, with the statements that came before it at its own level.
    let mut open: Vec<(Statement, Vec<Statement>)> = Vec::new();
    let mut current = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Whole(statement) => current.push(statement),
            Piece::Open(block) if open.len() == limits::NESTING => {
                diagnostics.push(too_deep(block.span));
                return open.swap_remove(0).1;
            }
            Piece::Open(block) => open.push((block, std::mem::take(&mut current))),
            Piece::Close(brace) => match open.pop() {
                Some((mut block, outer)) => {
                    if let StatementKind::Block { body, braces, .. } = &mut block.kind {
                        (*body, *braces) = (std::mem::replace(&mut current, outer), braces.to(brace));
                    }
                    current.push(block);
                }
                None => diagnostics.push(unopened(brace)),
            },
        }
    }
    while let Some((mut block, outer)) = open.pop() {
        // The block probably ends before the first statement that it could not hold.
        let mut inside = std::mem::replace(&mut current, outer);
        let after = inside.split_off(inside.iter().position(ends_block).unwrap_or(inside.len()));
        if let StatementKind::Block { body, braces, .. } = &mut block.kind {
            let end = inside.last().map_or(*braces, whole_span);
            diagnostics.push(unclosed(*braces, Span::at(end.end())));
            (*body, *braces) = (inside, braces.to(end));
        }
        current.push(block);
        current.extend(after);
    }
    current
}

fn ends_block(statement: &Statement) -> bool {
    use StatementKind::*;
    !matches!(
        statement.kind,
        Facts(_) | Sees { .. } | Says { .. } | Announce(_) | Actually(_) | Block { .. } | Broken(_)
    )
}

fn whole_span(statement: &Statement) -> Span {
    match statement.kind {
        StatementKind::Block { braces, .. } => braces,
        _ => statement.span,
    }
}

fn unclosed(brace: Span, end: Span) -> Diagnostic {
    Diagnostic::new(Code::UnclosedBracket, "this block has no closing `}`")
        .label(brace, "opened here")
        .help("add `}` after the block's last statement")
        .fix(end, " }")
}

fn unopened(brace: Span) -> Diagnostic {
    Diagnostic::new(Code::UnopenedBracket, "this `}` closes nothing")
        .label(brace, "no block is open here")
        .help("remove it, or add the `{` that it should close")
        .fix(brace, "")
}
