//! Errors, warnings and limits.

mod limits;
mod mutations;
mod promises;
mod saved_files;
