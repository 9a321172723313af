//! A small language for logic puzzles: write the clues, and get the answer.
//!
//! Start from [`Puzzle`], which can be checked, solved, explained, audited and formatted, or from
//! [`Generator`], which makes new ones. Each result is plain data that serialises to the JSON of
//! the command line, and can be had as [`Markup`] for a person to read. The library does no I/O and
//! reads no clock. The language is described in `docs/language.md`.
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

mod amount;
mod author;
mod compile;
mod control;
mod diagnostic;
pub mod editor;
mod explain;
mod facade;
mod filter;
mod fmt;
mod id;
mod limits;
mod lower;
mod markup;
mod model;
mod prose;
mod report;
mod review;
mod search;
mod solutions;
mod solve;
mod source;
mod syntax;
#[cfg(test)]
mod testing;
mod wording;

pub use author::grid::{ClueKind, Theme};
pub use control::{Activity, Control, Progress};
pub use diagnostic::{Advice, Severity};
pub use explain::deduce::{Difficulty, Ending, Rule};
pub use explain::story::{FallenWorlds, LineKind};
pub use facade::{
    Batch, Event, FoundSolution, Generator, GridRecipe, LettersRecipe, LiarsRecipe, Puzzle,
    StoryRecipe,
};
pub use limits::STACK_SIZE;
pub use markup::{Inline, Markup, Tag};
pub use model::Value;
pub use report::data::{
    AgentReason, Answer, Audit, AuditedAnswer, ClauseEffect, Deduction, Diagnostic, Diagnostics,
    DomainMember, Edit, Entries, Expect, Explanation, Formatted, Generated, Hint, HintPart,
    HintStage, HintStatus, InsideView, Optimum, Reading, Reasoning, Report, Sheet, SheetBox,
    SheetClue, SheetDomain, SheetGrid, Solution, StatementReading, Stats, Step, TestReport, Why,
};
pub use solve::{Backend, Count, Status};

/// For a front end whose own messages should read like the library's.
pub mod words {
    pub use crate::diagnostic::{closest, printable};
    pub use crate::prose::counted;
}

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
mod manual {}
