//! The statements that bring in names.

mod definition;
mod domain;
mod grid;
mod table;
mod unknown;

pub use definition::{Defined, DefinitionId};
pub use table::Column;
