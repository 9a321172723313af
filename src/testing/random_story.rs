//! Random puzzles with a story.
