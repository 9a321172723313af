//! What the property tests share: random puzzles, and their meaning worked out the slow and obvious way.

pub mod brute;
pub mod random_facts;
pub mod random_story;
