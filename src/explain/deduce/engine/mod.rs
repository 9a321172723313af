//! Constraint propagation in the order that a person would do it. Nothing here knows any English,
//! or which deductions will turn out to be needed.
//!
//! Each thing to find out is a [`Slot`], and has [`Candidates`](candidates::Candidates). As on a
//! logic grid, a *cross* rules a candidate out and a *tick* settles the slot.
//!
//! The [`Techniques`] are the propagators, easiest first: naked and hidden `singles`, `links`,
//! `pointing`, `subsets`, and a `constraint` for each clue. The [`Reasoner`] applies the first that finds
//! anything, and turns to proof by contradiction (`suppose`) when none does. Each step can be
//! recorded as an [`Inference`]. Suppositions inside each other are found in a faster `network`, and
//! then followed by `plan`.

mod candidate_set;
mod candidates;
mod case_list;
mod cases;
mod constraint;
mod deduction;
mod derivation;
mod equalities;
mod formula;
mod inference;
mod links;
mod network;
mod plan;
mod pointing;
mod reasoner;
mod replay;
mod schedule;
mod shave;
mod singles;
mod slots;
mod split;
mod subsets;
mod suppose;
mod survey;
mod techniques;
mod worklist;

pub use candidate_set::CandidateSet;
pub use case_list::CaseList;
pub use deduction::{FactId, HousePattern};
pub use derivation::{Aim, Derivation, Recording};
pub use inference::{Grounds, Inference};
pub use network::{BitPuzzle, Ground, Planner, Translator, VarBits, minimal_support};
pub use reasoner::{Halt, Reasoner};
pub use replay::Replayer;
pub use slots::{AllDifferentId, Slot, Slots};
pub use suppose::SHORT;
pub use survey::Survey;
pub use techniques::Techniques;
