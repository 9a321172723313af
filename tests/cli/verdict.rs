//! What `run` says when there is no solution, or there are several.
