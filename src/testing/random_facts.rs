//! Random puzzles with no story.
