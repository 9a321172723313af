//! What the library hands back. Each result is plain [`data`], which is also its JSON, and can be
//! had as [`text`] for a person. Some are an [`html`] page or a [`graph`] as well.

pub mod data;
mod graph;
pub mod html;
pub mod read;
pub mod text;
