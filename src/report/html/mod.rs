//! Self-contained pages: an explanation to step through, puzzles to hand out, and any markup.
//!
//! All of a page is drawn here, through templates that escape every name. Its script holds no text
//! from the puzzle: it only shows and hides things as the reader goes through the [`frames`].
//! Pictures are tables and boxes of text, so that a narrow screen rearranges them and never shrinks
//! them.

mod article;
mod board;
mod card;
mod cell;
mod frames;
mod handout;
mod lesson;
mod logic_grid;
mod marks;
mod names;
mod posing;
mod sheet;
mod speakers;
mod statement;
mod sum;
mod tableau;
mod tables;
mod worlds;

pub use handout::{handout, handout_of_file};
pub use lesson::lesson;

fn rendered(page: &impl askama::Template) -> String {
    page.render().expect("writing to a string does not fail") + "\n"
}
