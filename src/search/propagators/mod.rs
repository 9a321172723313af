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
mod element;
mod function;
mod lagrangian;
mod mismatch;
mod parity;
mod product;
mod regular;
mod relation;
mod small_sum;
mod subset_sum;
mod view;

pub use arithmetic::{ArithmeticPropagator, Operation};
pub use cells::GuardedCells;
pub use channel::ValueChannel;
pub use connected::Connectivity;
pub use element::{ElementItem, ElementPropagator};
pub use function::TableFunction;
pub use lagrangian::{LagrangianBound, LinearRow};
pub use mismatch::PatternMismatch;
pub use parity::Parity;
pub use product::{PowerPropagator, ProductPropagator};
pub use regular::RegularRuns;
pub use relation::{ArcConsistency, BetweenRelation, GapRelation, TableRelation};
pub use small_sum::SmallSum;
pub use subset_sum::SubsetSum;
pub use view::IntView;
