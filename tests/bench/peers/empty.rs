//! The least that a process can cost.

fn main() {}
