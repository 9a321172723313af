//! Why each line of a story rules out the worlds that it does.
