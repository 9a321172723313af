//! Self-contained pages: an explanation to step through, and puzzles to hand out.
//!
//! All of a page is drawn here, through templates that escape every name. Its script holds no text from the puzzle: it
//! only shows and hides what is [timed](timing).

mod handout;
mod layout;
mod lesson;
mod logic_grid;
mod sheet;
mod tables;
mod timing;
mod worlds;

pub use handout::handout;
pub use lesson::{deductions, story};

fn rendered(page: &impl askama::Template) -> String {
    page.render().expect("writing to a string does not fail") + "\n"
}
