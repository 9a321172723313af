//! Failing well: each mistake is reported once, what follows from it is not, and no file can run for ever.

use rustc_hash::FxHashSet;

use super::Lowerer;
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::{DomainId, Overflow};
use crate::prose::grouped;
use crate::source::Span;

pub type Lowered<T> = Result<T, Fault>;

#[derive(Clone, Debug)]
pub enum Fault {
    /// The enclosing expression or statement will report it.
    New(Box<Problem>),
    /// It has been reported, or follows from something that has.
    Known,
}

impl From<Problem> for Fault {
    fn from(diagnostic: Problem) -> Self {
        Self::New(Box::new(diagnostic))
    }
}

#[derive(Default)]
pub struct Faults {
    pub diagnostics: Vec<Problem>,
    /// A loop meets the same mistake on every pass.
    seen: FxHashSet<(Code, Span)>,
    /// How many times an error has been met.
    pub errors: usize,
    /// Nothing more is worth lowering.
    pub halted: bool,
    /// A grid could not be declared, so it is no news that a member is in none.
    pub lost_grid: bool,
    /// The same for a `sees` line and its agent.
    pub lost_agent: bool,
    /// Domains that lost a member to a mistake, so that their size means nothing.
    pub damaged: FxHashSet<DomainId>,
}

#[derive(Default)]
pub struct Budget {
    spent: usize,
    pub depth: usize,
}

/// More diagnostics are kept than are shown, because they are not found in file order.
const MOST_KEPT: usize = 3 * limits::DIAGNOSTICS;
/// How much is unrolled between two looks at whether the caller has cancelled.
const BATCH: usize = 1 << 14;

impl Lowerer<'_> {
    pub fn report(&mut self, mut diagnostic: Problem) {
        let (faults, is_error) = (&mut self.faults, diagnostic.is_error());
        faults.errors += usize::from(is_error);
        let is_surplus = faults.halted || !is_error && faults.diagnostics.len() >= MOST_KEPT;
        if is_surplus
            || diagnostic
                .span()
                .is_some_and(|span| !faults.seen.insert((diagnostic.code, span)))
        {
            return;
        }
        if let Some(call) = self
            .frame
            .outermost_call
            .filter(|_| is_error && diagnostic.code != Code::UnknownName)
        {
            diagnostic = diagnostic.label(call, "when it is used here");
        }
        let cannot_go_on = diagnostic.code.is_limit() && diagnostic.code != Code::TooManyMembers;
        faults.diagnostics.push(diagnostic);
        faults.halted = cannot_go_on
            || faults
                .diagnostics
                .iter()
                .filter(|kept| kept.is_error())
                .count()
                >= MOST_KEPT;
    }

    /// Reports the result's fault, if it has a new one.
    pub fn settle<T>(&mut self, result: Lowered<T>) -> Lowered<T> {
        result.map_err(|fault| {
            if let Fault::New(diagnostic) = fault {
                self.report(*diagnostic);
            }
            Fault::Known
        })
    }

    /// Lowers every item, even after one has failed, since each may have a mistake of its own.
    pub fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut lower: impl FnMut(&mut Self, I) -> Lowered<T>,
    ) -> Lowered<Vec<T>> {
        let items = items.into_iter();
        let (mut results, mut failed) = (Vec::with_capacity(items.size_hint().0), false);
        for item in items {
            let result = lower(self, item);
            match self.settle(result) {
                Ok(result) => results.push(result),
                Err(_) if self.faults.halted => return Err(Fault::Known),
                Err(_) => failed = true,
            }
        }
        if failed {
            Err(Fault::Known)
        } else {
            Ok(results)
        }
    }

    /// Counts work against the limit on unrolling.
    pub fn spend(&mut self, amount: usize, span: Span) -> Lowered<()> {
        if self.faults.halted {
            return Err(Fault::Known);
        }
        let before = self.budget.spent;
        self.budget.spent = before.saturating_add(amount);
        let statement = self.context.outermost.unwrap_or(span);
        if self.budget.spent > limits::UNROLLED_SIZE {
            let message = format!(
                "the puzzle unrolls to more than the limit of {} expressions",
                grouped(limits::UNROLLED_SIZE)
            );
            let error = Problem::new(Code::TooMuchUnrolling, message)
                .label(statement, "the limit is reached here")
                .help("use fewer or shorter loops, or smaller sets");
            return Err(error.into());
        }
        if before / BATCH != self.budget.spent / BATCH
            && self.input.control.advance(BATCH as u64).is_err()
        {
            let error = Problem::new(
                Code::Stopped,
                "the work was stopped before the file had been read",
            );
            return Err(error
                .label(statement, "while this was being unrolled")
                .into());
        }
        Ok(())
    }
}

pub fn too_many(what: &str, count: impl std::fmt::Display, limit: usize, span: Span) -> Fault {
    Problem::new(
        Code::TooManyMembers,
        format!("this needs {} {what}, and the limit is {}", grouped(count), grouped(limit)),
    )
    .label(span, format!("too many {what}"))
    .help("make it smaller; a single number may have a range of any width, as in `unknown x in 1..10^15`")
    .into()
}

/// Blames arithmetic that might not fit on a piece of text.
pub trait OrOverflow<T> {
    fn or_overflow(self, span: Span) -> Lowered<T>;
}

impl<T> OrOverflow<T> for Result<T, Overflow> {
    fn or_overflow(self, span: Span) -> Lowered<T> {
        self.map_err(|Overflow| {
            Problem::new(Code::Overflow, "this could be too large for a 64-bit number")
                .label(span, "could go beyond ±9223372036854775807")
                .help(
                    "use smaller numbers, or narrow the ranges that the unknowns are declared with; facts do not count",
                )
                .into()
        })
    }
}
