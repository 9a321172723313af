//! Errors, warnings and limits.

mod codes;
mod fixes;
mod help;
mod limits;
mod mutations;
mod promises;
mod saved_files;
mod slips;
