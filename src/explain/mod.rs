//! The reasons behind an outcome: deductions, conflicts, and the worlds that each line of a story
//! rules out.
//!
//! Facts are explained by [`deduce`], and a story by [`story`]. An [`Account`] of a whole puzzle,
//! and an [`Inquiry`] into what a reader puts forward, each choose between the two.

mod account;
pub mod deduce;
mod inquiry;
pub mod story;
pub mod verdict;

pub use account::Account;
pub use inquiry::{Inquiry, Objection};
