//! How a step of lowering fails.

use std::rc::Rc;

use super::advice::{LimitMistake, Mistake};
use crate::model::Overflow;
use crate::source::Span;

pub type Lowered<T> = Result<T, Fault>;

#[derive(Clone)]
pub enum Fault {
    /// The enclosing expression or statement will report it.
    Unreported(Rc<dyn Mistake>),
    /// It has been reported, or follows from something that has.
    Reported,
}

impl<M: Mistake + 'static> From<M> for Fault {
    fn from(mistake: M) -> Self {
        Self::Unreported(Rc::new(mistake))
    }
}

/// Blames arithmetic that might not fit on a piece of text.
pub trait OrOverflow<T> {
    fn or_overflow(self, span: Span) -> Lowered<T>;
}

impl<T> OrOverflow<T> for Result<T, Overflow> {
    fn or_overflow(self, span: Span) -> Lowered<T> {
        self.map_err(|Overflow| LimitMistake::Overflow(span).into())
    }
}
