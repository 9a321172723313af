//! Pairing each block's `{` with its `}`.

use std::mem;

use super::build::too_deep;
use super::tree::{Header, Statement, StatementKind};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::source::Span;

/// A statement as the grammar sees it, before blocks are nested.
#[derive(Debug)]
pub enum FlatStatement {
    Simple(Statement),
    /// A block, as yet with no body.
    BlockStart(Statement),
    BlockEnd(Span),
}

impl FlatStatement {
    pub fn statement(&self) -> Option<&Statement> {
        match self {
            Self::Simple(statement) | Self::BlockStart(statement) => Some(statement),
            Self::BlockEnd(_) => None,
        }
    }
}

/// Puts statements inside their blocks, and reports the braces that do not pair up.
pub fn nest(flat: Vec<FlatStatement>) -> (Vec<Statement>, Vec<Problem>) {
    use FlatStatement::*;
    let mut stack = BlockStack::default();
    let mut problems = Vec::new();

    for next in flat {
        match next {
            Simple(statement) => stack.body.push(statement),
            BlockStart(block) if stack.open.len() == limits::NESTING => {
                problems.push(too_deep(block.span));
                return (stack.open.swap_remove(0).preceding, problems);
            }
            BlockStart(block) => stack.open(block),
            // A statement that could not be read may have been meant to open a block.
            BlockEnd(_) if stack.open.is_empty() && stack.body.iter().any(is_broken) => {}
            BlockEnd(brace) if stack.open.is_empty() => problems.push(unopened(brace)),
            BlockEnd(brace) => stack.close(brace),
        }
    }

    while let Some(problem) = stack.close_at_end_of_file() {
        problems.push(problem);
    }
    (stack.body, problems)
}

#[derive(Default)]
struct BlockStack {
    /// The innermost is last.
    open: Vec<OpenBlock>,
    /// The statements so far in the innermost open block, or else in the file.
    body: Vec<Statement>,
}

struct OpenBlock {
    block: Statement,
    /// The statements before the block, at its own level.
    preceding: Vec<Statement>,
}

impl BlockStack {
    fn open(&mut self, block: Statement) {
        let preceding = mem::take(&mut self.body);
        self.open.push(OpenBlock { block, preceding });
    }

    fn close(&mut self, end: Span) {
        let mut open = self.open.pop().expect("a block is open");
        if let StatementKind::Block { body, braces, .. } = &mut open.block.kind {
            *body = mem::replace(&mut self.body, open.preceding);
            *braces = braces.to(end);
        }
        self.body.push(open.block);
    }

    /// Closes the innermost block whose `}` never came, if there is one, and gives its error.
    fn close_at_end_of_file(&mut self) -> Option<Problem> {
        let brace = last_part(&self.open.last()?.block);

        // The block probably ends before the first statement that it could not hold.
        let length = self.body.iter().take_while(|it| fits_in_block(it)).count();
        let following = self.body.split_off(length);
        let end = self.body.last().map_or(brace, last_part);

        // With more statements there are more places where it could end, and a brace put after a
        // broken one could be read as a part of that.
        let mut problem = unclosed(brace);
        if matches!(&self.body[..], [only] if !is_broken(only) && only.braces().is_none()) {
            problem = problem.fix(Span::at(end.end()), " }");
        }

        self.close(end);
        self.body.extend(following);
        Some(problem)
    }
}

fn fits_in_block(statement: &Statement) -> bool {
    use StatementKind::*;
    matches!(
        statement.kind,
        Facts(_)
            | Says { .. }
            | Sees { .. }
            | Speech { .. }
            | Announce(_)
            | Actually(_)
            | Objective { .. }
            | Block { .. }
            | Broken(_)
    ) || matches!(&statement.kind, Remember { indexes, .. } if !indexes.is_empty())
}

/// The braces of a block, or the whole of any other statement.
fn last_part(statement: &Statement) -> Span {
    statement.braces().unwrap_or(statement.span)
}

fn is_broken(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::Broken(_) => true,
        StatementKind::Block { header, .. } => matches!(header, Header::Broken(_)),
        _ => false,
    }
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
}
