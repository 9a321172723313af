//! Explanations of stories as text, as JSON and as a graph.

mod dot;
mod json;
mod text;

pub use dot::dot;
pub use json::{json, steps, why_json};
pub use text::{rows, text, why_text};
