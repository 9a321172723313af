//! Constraint propagation in the order that a person would do it. Nothing here knows any English,
//! or which deductions will turn out to be needed.
//!
//! Each thing to find out is a [`Slot`], and has [`Candidates`](candidates::Candidates). As on a
//! logic grid, a *cross* rules a candidate out and a *tick* settles the slot.
//!
//! The [`Techniques`] are the propagators, easiest first: naked and hidden `singles`, `links`,
//! naked `subsets`, and a `constraint` for each clue. The [`Reasoner`] applies the first that finds
//! anything, and turns to proof by contradiction (`suppose`) when none does. Each step can be
//! recorded as an [`Inference`].

mod candidate_set;
mod candidates;
mod cases;
mod constraint;
mod deduction;
mod derivation;
mod equalities;
mod formula;
mod inference;
mod links;
mod reasoner;
mod schedule;
mod shave;
mod singles;
mod slots;
mod split;
mod subsets;
mod suppose;
mod techniques;
mod worklist;

pub use candidate_set::CandidateSet;
pub use deduction::FactId;
pub use derivation::{Derivation, Recording};
pub use inference::{Grounds, Inference};
pub use reasoner::{Halt, Reasoner};
pub use slots::Slot;
pub use techniques::Techniques;
