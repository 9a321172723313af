//! Pairing each block's `{` with its `}`.

use super::reader::too_deep;
use super::tree::{Header, Statement, StatementKind};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::source::Span;

/// A statement as the grammar sees it.
#[derive(Debug)]
pub enum Piece {
    Whole(Statement),
    /// A block, as yet with no body.
    Open(Statement),
    /// A block that lacks its braces. Its `braces` cover what we take to be its body.
    Unbraced(Statement),
    Close(Span),
}

/// Puts statements inside their blocks.
pub fn nest(pieces: Vec<Piece>, diagnostics: &mut Vec<Problem>) -> Vec<Statement> {
    let mut nest = Nest::default();
    for piece in pieces {
        nest.close_unbraced(piece.span().end());
        let is_braced = matches!(piece, Piece::Open(_));
        match piece {
            Piece::Whole(statement) => nest.current.push(statement),
            Piece::Open(block) | Piece::Unbraced(block) if nest.open.len() == limits::NESTING => {
                diagnostics.push(too_deep(block.span));
                return nest.open.swap_remove(0).before;
            }
            Piece::Open(block) | Piece::Unbraced(block) => {
                nest.open.push(Open {
                    block,
                    is_braced,
                    before: std::mem::take(&mut nest.current),
                });
            }
            Piece::Close(brace) if nest.open.is_empty() => diagnostics.push(unopened(brace)),
            Piece::Close(brace) => nest.close(brace),
        }
    }
    nest.close_unbraced(usize::MAX);
    while let Some(brace) = nest.open.last().map(|open| whole_span(&open.block)) {
        // The block probably ends before the first statement that it could not hold.
        let after = nest.current.split_off(
            nest.current
                .iter()
                .position(ends_block)
                .unwrap_or(nest.current.len()),
        );
        let end = nest.current.last().map_or(brace, whole_span);
        // A brace put after a broken statement could be read as a part of it.
        let is_sound = !nest.current.last().is_some_and(is_broken);
        diagnostics.push(if is_sound {
            unclosed(brace).fix(Span::at(end.end()), " }")
        } else {
            unclosed(brace)
        });
        nest.close(end);
        nest.current.extend(after);
        nest.close_unbraced(usize::MAX);
    }
    nest.current
}

#[derive(Default)]
struct Nest {
    open: Vec<Open>,
    /// The statements so far in the innermost open block.
    current: Vec<Statement>,
}

struct Open {
    block: Statement,
    is_braced: bool,
    /// The statements before the block, at its own level.
    before: Vec<Statement>,
}

impl Nest {
    fn close(&mut self, end: Span) {
        let Some(Open {
            mut block, before, ..
        }) = self.open.pop()
        else {
            return;
        };
        if let StatementKind::Block { body, braces, .. } = &mut block.kind {
            (*body, *braces) = (std::mem::replace(&mut self.current, before), braces.to(end));
        }
        self.current.push(block);
    }

    /// Closes the blocks without braces that stop short of an offset.
    fn close_unbraced(&mut self, offset: usize) {
        while let Some(open) = self
            .open
            .last()
            .filter(|open| !open.is_braced && whole_span(&open.block).end() < offset)
        {
            self.close(whole_span(&open.block));
        }
    }
}

impl Piece {
    pub fn span(&self) -> Span {
        match self {
            Self::Whole(statement) | Self::Open(statement) | Self::Unbraced(statement) => {
                statement.span
            }
            Self::Close(brace) => *brace,
        }
    }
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

fn is_broken(statement: &Statement) -> bool {
    matches!(
        statement.kind,
        StatementKind::Broken(_)
            | StatementKind::Block {
                header: Header::Broken(_),
                ..
            }
    )
}

fn unclosed(brace: Span) -> Problem {
    Problem::new(Code::UnclosedBracket, "this block has no closing `}`")
        .label(brace, "opened here")
        .help("add `}` after the block's last statement")
}

fn unopened(brace: Span) -> Problem {
    Problem::new(Code::UnopenedBracket, "this `}` closes nothing")
        .label(brace, "no block is open here")
        .help("remove it, or add the `{` that it should close")
        .fix(brace, "")
}
