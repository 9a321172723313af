//! A small language for logic puzzles.
#![allow(dead_code, unused_imports)]

mod author;
#[cfg(feature = "cli")]
mod cli;
mod compile;
mod control;
mod diagnostic;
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
