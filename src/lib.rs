//! A small language for logic puzzles: write the clues, and get the answer.
//!
//! Start from [`Puzzle`]. Text goes in, and [`Diagnostic`]s or a [`Report`] come out; the library does no I/O and reads
//! no clock. The language is described in `docs/language.md`.
//!
//! ```
//! use puzzlec::{Puzzle, Status};
//!
//! let text = r#"
//!     domain person: Ann, Bob, Cy
//!     domain pet:    cat, dog, fish
//!     row house: person, pet
//!
//!     Ann is cat
//!     Bob left_of Ann
//!     Cy at last
//!     dog at first
//!
//!     ask "Who has the fish?": person of fish
//! "#;
//! let report = Puzzle::new(text).solve();
//! assert_eq!(report.status, Status::Unique);
//! assert_eq!(report.answers[0].values[0].to_string(), "Cy");
//! ```
// Explaining, setting and formatting are so far offered only by the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod author;
#[cfg(feature = "cli")]
mod cli;
mod compile;
mod control;
mod diagnostic;
pub mod editor;
mod explain;
mod filter;
mod fmt;
mod id;
mod limits;
mod lower;
#[cfg(feature = "cli")]
mod lsp;
mod model;
mod prose;
mod puzzle;
mod report;
mod search;
mod solutions;
mod solve;
mod source;
mod syntax;
#[cfg(test)]
mod testing;
mod wording;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use control::Control;
pub use diagnostic::{Edit, Record as Diagnostic, Severity};
pub use model::Value;
pub use puzzle::Puzzle;
pub use report::json::{Answer, Entries, Expect, Report, Solution, Step};
pub use solve::{Backend, Count, Status};
