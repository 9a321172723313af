//! Asking the system for memory without risk. An ordinary allocation that fails aborts the process.

use std::hint::black_box;

/// Whether the system would grant so many bytes of address space now.
pub fn can_allocate(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    // The optimiser would otherwise remove an allocation that is never used.
    black_box(&mut trial).try_reserve_exact(bytes).is_ok()
}
