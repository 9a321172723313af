//! Solving facts one easy step at a time, as a careful person would.
