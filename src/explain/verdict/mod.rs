//! Why there is no solution, or more than one.
