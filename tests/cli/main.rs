//! Tests that run the binary as a user would. They are one crate because linking is slow.

mod architecture;
mod author;
mod commands;
mod describe;
mod diagnostics;
mod docs;
mod editor;
mod endings;
mod explain;
mod facade;
mod knowledge;
mod language;
mod library;
mod no_value;
mod numbers;
mod packaging;
mod reading;
mod run;
mod sheet;
mod stories;
mod support;
mod symbolic;
mod terminal;
mod told;
mod verdict;
