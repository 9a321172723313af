//! The symbolic filter.
