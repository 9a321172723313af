//! Propagators for the constraints that are neither clauses nor linear.
//!
//! Most are half-reified by a *guard*: they bind only where that literal holds, and make it false
//! once they cannot be met. See Feydy, Somogyi and Stuckey, "Half reification and flattening"
//! (2011).

pub mod all_different;
mod arithmetic;
mod channel;
mod relation;
mod view;

pub use arithmetic::{ArithmeticPropagator, Operation};
pub use channel::ValueChannel;
pub use relation::{ArcConsistency, BetweenRelation, GapRelation, TableRelation};
pub use view::IntView;
