//! Errors, warnings and limits.
