//! Finding the deductions. Nothing here knows any English, or which deductions will turn out to be needed.
//!
//! A [`Sheet`](sheet::Sheet) holds the ticks and crosses made so far. A [`Plan`] lists everything that could be looked
//! at, easiest first. The [`Reasoner`] makes the first deduction that it finds, and supposes something when there is none.

mod board;
mod cases;
mod constraint;
mod deduction;
mod interval;
mod options;
mod plan;
mod program;
mod reasoner;
mod rules;
mod sheet;
mod split;
mod suppose;

pub use board::Slot;
pub use deduction::{Entry, FactId};
pub use options::Options;
pub use plan::Plan;
pub use reasoner::{Halt, Reasoner, State};
