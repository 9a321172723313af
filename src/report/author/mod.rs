//! Audits and generated puzzles, for people and for programs.

pub mod audit;
pub mod audit_json;
pub mod generated;
