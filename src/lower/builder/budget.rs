//! The limits on unrolling, so that no file can run for ever or overflow the stack.

use crate::control::Control;
use crate::limits;
use crate::lower::advice::LimitMistake;
use crate::source::Span;

/// How much is unrolled between two looks at whether the caller has cancelled.
const BATCH: usize = 1 << 14;

pub struct UnrollBudget<'a> {
    control: &'a Control,
    spent: usize,
    /// How many expressions enclose the one being lowered, once definitions are expanded.
    depth: usize,
    /// The statement at the top level of the file that is being run.
    statement: Option<Span>,
}

impl<'a> UnrollBudget<'a> {
    pub(super) fn new(control: &'a Control) -> Self {
        Self {
            control,
            spent: 0,
            depth: 0,
            statement: None,
        }
    }

    /// Says which statement is to blame if the budget runs out.
    pub fn charge_to(&mut self, statement: Option<Span>) {
        self.statement = statement;
    }

    pub(super) fn spend(&mut self, amount: usize, span: Span) -> Result<(), LimitMistake> {
        let before = self.spent;
        self.spent = before.saturating_add(amount);

        let blamed = self.statement.unwrap_or(span);
        if self.spent > limits::UNROLLED_SIZE {
            return Err(LimitMistake::TooMuchUnrolling(blamed));
        }

        let ends_batch = before / BATCH != self.spent / BATCH;
        if ends_batch && self.control.advance(BATCH as u64).is_err() {
            return Err(LimitMistake::Stopped(blamed));
        }
        Ok(())
    }

    /// Goes inside an expression. If that succeeds, [`Self::ascend`] must follow.
    pub fn descend(&mut self, span: Span) -> Result<(), LimitMistake> {
        if self.depth >= limits::EXPANDED_DEPTH {
            return Err(LimitMistake::TooDeep(span));
        }
        self.depth += 1;
        Ok(())
    }

    /// Fails if a chain of this many operations would be too deep to walk.
    pub fn check_depth(&self, operations: usize, span: Span) -> Result<(), LimitMistake> {
        if self.depth + operations > limits::EXPANDED_DEPTH {
            return Err(LimitMistake::TooDeep(span));
        }
        Ok(())
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }
}
