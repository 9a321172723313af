//! Tools for setters: auditing a puzzle, and making new ones.
