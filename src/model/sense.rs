//! What lowering made of the text, where the text alone does not tell. It changes no answer, and is
//! kept so that a clue can be spoken of as it was written.

use super::{DomainId, GridId, Kind};
use crate::source::Span;

/// What an operator was taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// `is`, between things that are equal.
    Equated,
    /// `is`, between members that go together in this grid.
    Paired(GridId),
    /// `is`, between a holder and a shared value from this domain.
    Held(DomainId),
    /// A relation between places of this grid.
    Placed(GridId),
    /// An offset.
    Measured {
        /// None between plain numbers.
        scale: Option<DomainId>,
        /// The amount counts members in their order, and is not in the scale's own numbers.
        counts_members: bool,
        wraps: bool,
    },
    /// A `/` that rounds down.
    Rounded,
    /// It means different things in different passes of a loop, or calls of a definition.
    Varies,
}

/// What a loop name stands for in one pass.
#[derive(Clone, Copy, Debug)]
pub struct LoopValue {
    /// The name, where the loop binds it.
    pub name: Span,
    pub kind: Kind,
    pub raw: i64,
}
