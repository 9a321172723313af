//! Explanations against the classics, and against brute force.
