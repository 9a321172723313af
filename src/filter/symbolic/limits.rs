//! What the symbolic filter will not take on, and how it says so.

use crate::diagnostic::{Advice, Code, Problem};

/// How large the BDDs may grow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BddBudget {
    /// Little enough to be used up quickly, for a puzzle whose worlds could be listed instead.
    Trial,
    Full,
}

impl BddBudget {
    /// The nodes that may be in use between two operations.
    pub fn nodes(self) -> usize {
        match self {
            Self::Trial => 1 << 17,
            Self::Full => NODES / 4 * 3,
        }
    }

    /// The combinations of operands for which an operation may be worked out one by one.
    pub fn cases(self) -> usize {
        match self {
            Self::Trial => 1 << 12,
            Self::Full => 1 << 16,
        }
    }
}

/// Nodes in all BDDs together, with those that are no longer used.
pub const NODES: usize = 1 << 23;
/// Bytes that so many nodes take, with their tables.
pub const MEMORY: usize = 400 << 20;
/// Bytes of address space that a BDD manager needs. The library gives an idle thread a stack of 1
/// GiB.
pub const ADDRESS_SPACE: usize = (1 << 30) + MEMORY;
/// Bits in a world.
pub const BITS: usize = 10_000;
/// Bytes of stack for so many bits. Operations on BDDs recurse once for each bit.
pub const STACK: usize = 64 << 20;
/// Steps towards the fixed point that gives common knowledge.
pub const CHAIN: usize = 100_000;

pub fn too_many_nodes() -> Problem {
    let megabytes = MEMORY >> 20;
    let message = format!("describing these worlds takes more than the {megabytes} MB allowed");
    let help = "use fewer unknowns or narrower ranges; \
        products, and clues that tie many unknowns together, cost most";
    Problem::new(Code::TooHard, message).help(help)
}

pub fn no_address_space() -> Problem {
    let megabytes = ADDRESS_SPACE >> 20;
    let message = format!(
        "the system refused the {megabytes} MB of address space that the symbolic filter needs"
    );
    let help = "raise the limit on memory (`ulimit -v`), or make the puzzle smaller";
    Problem::new(Code::TooHard, message).help(help)
}

pub fn no_threads() -> Problem {
    let message = "this puzzle needs the symbolic filter, which cannot run without threads";
    Problem::new(Code::TooHard, message).help(Advice::UseThreads)
}

pub fn too_many_bits(bits: usize) -> Problem {
    let message =
        format!("a world takes {bits} bits to write down, and the symbolic filter allows {BITS}");
    Problem::new(Code::TooHard, message).help("use fewer unknowns or narrower ranges")
}

pub fn too_many_cases(cases: usize) -> Problem {
    let message = format!(
        "this arithmetic has more than {cases} cases, which is too wide for the symbolic filter"
    );
    Problem::new(Code::TooHard, message).help(Advice::NarrowOperands)
}

pub fn chain_too_long() -> Problem {
    let message = format!("this common knowledge depends on a chain of more than {CHAIN} doubts");
    Problem::new(Code::TooHard, message).help(Advice::NarrowRanges)
}
