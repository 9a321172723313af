//! Explanations of stories as text, as JSON and as a graph.

mod dot;
mod json;
mod text;

pub use dot::dot;
pub use json::{json, why_json};
pub use text::{text, why_text};
