//! Asking the system for memory without risk. An ordinary allocation that fails aborts the process.

use std::hint::black_box;

use memmap2::MmapMut;

/// Whether the system would grant so many bytes of address space now.
pub fn can_allocate(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    // The optimiser would otherwise remove an allocation that is never used.
    black_box(&mut trial).try_reserve_exact(bytes).is_ok()
}

/// Zeroed memory in huge pages, if there are any and it would fill a few. Taking a fault for each
/// small page costs more than any loop over a column.
#[cfg(target_os = "linux")]
pub fn huge_pages(bytes: usize) -> Option<MmapMut> {
    const HUGE_PAGE: usize = 2 << 20;

    if bytes < HUGE_PAGE {
        return None;
    }
    let pages = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE)).ok()?;
    pages.advise(memmap2::Advice::HugePage).ok()?;
    Some(pages)
}

#[cfg(not(target_os = "linux"))]
pub fn huge_pages(_bytes: usize) -> Option<MmapMut> {
    None
}
