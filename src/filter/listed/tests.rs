//! The listed worlds against brute force.
