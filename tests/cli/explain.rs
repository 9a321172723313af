//! `explain` and `hint` on facts.
