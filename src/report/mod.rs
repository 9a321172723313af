//! Outcomes as text, JSON and HTML.

pub mod author;
pub mod deduction;
pub mod html;
pub mod story;
pub mod style;
