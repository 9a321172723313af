//! Audits and generated puzzles as text and JSON.
