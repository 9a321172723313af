//! Outcomes as text, JSON and HTML.

pub mod author;
pub mod deduction;
pub mod html;
pub mod json;
pub mod read;
pub mod review;
pub mod stats;
pub mod story;
pub mod style;
pub mod table;
pub mod text;
pub mod trace;
pub mod wrap;
