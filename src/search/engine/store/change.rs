//! What the trail records.

use crate::search::engine::clauses::ClauseId;
use crate::search::engine::links::Turns;
use crate::search::engine::lit::{Cell, Lit, Var};
use crate::search::engine::network::PropagatorId;

/// Why a cell was narrowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It was decided or assumed, or it is a fact.
    Chosen,
    Clause(ClauseId),
    /// It follows this variable.
    Link(Var, Turns),
    /// The propagator will explain if it is asked. The tag is its own note of which inference this was.
    Propagator(PropagatorId, u32),
    /// A stretch of the store's list of causes.
    Listed(u32, u32),
}

/// A statement that had to hold, but was already false.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub lit: Lit,
    pub reason: Reason,
}

/// One narrowing of one cell. Its position in the trail is its *time*.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub cell: Cell,
    pub old: u64,
    pub new: u64,
    pub level: u32,
    pub reason: Reason,
    /// The time of the cell's change before this one.
    pub(super) previous: u32,
}

/// The time of a first change, which stands for the state that every cell starts in.
pub const BEGINNING: usize = 0;
