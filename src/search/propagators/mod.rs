//! Propagators for the constraints that are neither clauses nor linear.
//!
//! Most are half-reified by a *guard*: they bind only where that literal holds, and make it false
//! once they cannot be met. See Feydy, Somogyi and Stuckey, "Half reification and flattening"
//! (2011).

pub mod all_different;
mod arithmetic;
mod cells;
mod channel;
mod connected;
mod lagrangian;
mod mismatch;
mod regular;
mod relation;
mod view;

pub use arithmetic::{ArithmeticPropagator, Operation};
pub use cells::GuardedCells;
pub use channel::ValueChannel;
pub use connected::Connectivity;
pub use lagrangian::{LagrangianBound, LinearRow};
pub use mismatch::PatternMismatch;
pub use regular::RegularRuns;
pub use relation::{ArcConsistency, BetweenRelation, GapRelation, TableRelation};
pub use view::IntView;
