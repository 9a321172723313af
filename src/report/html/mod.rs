//! Self-contained pages: an explanation to step through, puzzles to hand out, and any markup.
//!
//! All of a page is drawn here, through templates that escape every name. Its script holds no text
//! from the puzzle: it only shows and hides things as the reader goes through the [`frames`].

mod article;
mod frames;
mod handout;
mod kripke;
mod lattice;
mod lesson;
mod logic_grid;
mod marks;
mod tables;

pub use handout::{handout, handout_of_file};
pub use lesson::lesson;

use crate::prose::shortened;

fn rendered(page: &impl askama::Template) -> String {
    page.render().expect("writing to a string does not fail") + "\n"
}

/// A label that has room for only so many characters.
fn clipped(text: &str, room: usize) -> String {
    if text.chars().count() <= room {
        return text.to_owned();
    }
    shortened(text, room.saturating_sub(1))
}
