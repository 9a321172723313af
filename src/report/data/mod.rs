//! Results as plain data, with names in place of ids and lines in place of spans. These types are
//! the library's results and the JSON contract: fields may be added, and never changed.

mod audit;
mod deduction;
mod diagnostic;
mod explanation;
mod formatted;
mod generated;
mod hint;
mod hint_stage;
mod inside;
mod optimum;
mod reading;
mod report;
mod sheet;
mod sheet_grid;
mod solution;
mod stats;
mod unseen;
mod why;

pub use audit::{Audit, AuditedAnswer, DomainMember};
pub use deduction::{ClauseEffect, Deduction, Reasoning};
pub use diagnostic::{Diagnostic, Diagnostics, Edit};
pub use explanation::Explanation;
pub use formatted::Formatted;
pub use generated::Generated;
pub use hint::{Hint, HintStatus};
pub use hint_stage::{HintPart, HintStage};
pub use inside::{AgentReason, InsideView};
pub use optimum::Optimum;
pub use reading::{Reading, StatementReading};
pub use report::{Answer, Expect, Report, Step, TestReport};
pub use sheet::{Sheet, SheetClue};
pub use sheet_grid::{SheetBox, SheetDomain, SheetGrid};
pub use solution::{Entries, Solution};
pub use stats::Stats;
pub use unseen::Unseen;
pub use why::Why;
