//! Making stories like Cheryl's birthday: take a dialogue, and search for a table that fits it.
//!
//! The dialogue is one that is [made up](StoryGenerator), or that of a [user's file](StoryTableGenerator).

mod dialogue;
mod english;
mod from_file;
mod made_up;
mod penalty;
mod play;
mod search;
mod setting;
mod speech;
mod table;

pub use from_file::StoryTableGenerator;
pub use made_up::{LINES, STORY_SPEAKERS, StoryGenerator, StoryShape};

use crate::model::{StepKind, StoryStep};

/// The most rows that a table may be asked to have.
pub const MOST_ROWS: usize = 100;

/// Whether a step is a `sees` line.
fn is_sighting(step: &StoryStep) -> bool {
    matches!(step.kind, StepKind::See(_))
}
