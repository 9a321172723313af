//! The sizes past which a puzzle is refused. Each is far above real use, and keeps a slip from
//! becoming a hang.

/// Bytes in a file.
pub const FILE_SIZE: usize = 4 << 20;
/// Brackets, blocks and operators inside each other, as written.
pub const NESTING: usize = 256;
/// Operations inside each other, once definitions are expanded.
pub const EXPANDED_DEPTH: usize = 2048;
/// Members of a domain, elements of an array, and unknowns in all.
pub const COLLECTION_SIZE: usize = 1_000_000;
/// Places in a grid.
pub const GRID_SIZE: usize = 1_000;
/// Expressions, once loops and definitions are unrolled.
pub const UNROLLED_SIZE: usize = 10_000_000;
/// Story statements run, counting each pass of a `repeat`.
pub const STORY_STEPS: usize = 100_000;
/// Worlds listed in memory at once, unless the caller says otherwise.
pub const DEFAULT_MAX_WORLDS: usize = 50_000_000;
/// The largest value of an open unknown in a solution, unless `check up to` says otherwise.
pub const DEFAULT_HORIZON: i64 = 100;
/// How many times the horizon the widest window is.
pub const WIDEST_WINDOW: i64 = 256;
/// Solutions, and values of an answer, that are listed by default.
pub const LISTED: usize = 20;
/// Errors, and warnings, reported for one file.
pub const DIAGNOSTICS: usize = 20;

/// Runs `work` with room for recursion as deep as these limits allow, whatever thread it is called
/// on.
pub fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    if cfg!(target_family = "wasm") {
        // There a stack is real memory that is never given back, so the linker sets its size.
        return work();
    }
    stacker::maybe_grow(STACK_SIZE / 2, STACK_SIZE, work)
}

/// Bytes of stack that the deepest puzzle needs, with a wide margin. On a thread that has less,
/// each call makes room for itself, which takes a moment.
pub const STACK_SIZE: usize = 128 << 20;
