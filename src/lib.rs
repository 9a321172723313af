//! A small language for logic puzzles.
#![allow(dead_code, unused_imports)]

mod control;
mod diagnostic;
mod filter;
mod id;
mod limits;
mod model;
mod search;
mod solutions;
mod solve;
mod source;
mod syntax;
#[cfg(test)]
mod testing;
