//! Results as [`Markup`](crate::markup::Markup), for a person to read.

mod ambiguity;
mod answers;
mod audit;
mod best;
mod diagnostic;
mod expects;
mod explanation;
mod handout;
mod holders;
mod layout;
mod proof;
mod reading;
mod run;
mod solution;
mod stats;
mod story;
mod trace;
mod verdict;

pub use answers::{answer_lines, reply};
pub use audit::audit;
pub use best::taken_as_given;
pub use diagnostic::diagnostic;
pub use expects::reason;
pub use explanation::{
    difficulty_note, explanation, hint, hint_caveat, hint_guidance, hint_sentence, horizon_note,
    horizon_sentence, why, why_sentence,
};
pub use handout::{english, handout};
pub use layout::is_board_of_marks;
pub use reading::reading;
pub use run::{closing, findings, test_findings, title};
pub use solution::numbered;
pub use stats::stats;
pub use trace::Trace;
