//! From text to a tree.
//!
//! `parser` matches one statement at a time against `grammar/puzzle.pest`, and `build` turns each
//! match into the nodes of [`tree`]. A statement that does not match goes to `recover`, and reading
//! goes on after it. Last, `blocks` puts the statements inside their blocks.

mod amount;
mod blocks;
mod build;
mod endless_range;
mod grammar;
mod leading_words;
mod lexicon;
mod name;
mod operator;
mod parser;
mod recover;
mod sentences;
#[cfg(test)]
mod tests;
mod token;
pub mod tree;
pub mod walk;

pub use crate::source::QUOTES;
pub use amount::{as_amount, minutes_in};
pub use build::integer;
pub use build::would_without_hint;
pub use lexicon::{Builtin, Keyword, Reservation};
pub use name::{normalize, written};
pub use operator::{Level, Operator};
pub use parser::{parse, parse_addition, parse_until_cancelled};
pub use sentences::Sentences;
pub use token::{Token, TokenKind, tokens};
