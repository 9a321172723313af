//! Accounting for memory, so that a puzzle that needs too much is refused and does not abort.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use memmap2::MmapMut;

use super::refusal;
use super::resources::Resources;
use crate::control::Stop;
use crate::filter::allocation::{can_allocate, huge_pages};

/// An allocation of so many bytes is first tried, with a margin, in a way that can fail.
const LARGE: usize = 1 << 20;
const MARGIN: usize = 64 << 20;

/// Counts the bytes that are leased. Clones share the count.
#[derive(Clone, Default)]
pub struct MemoryMeter(Arc<AtomicUsize>);

impl MemoryMeter {
    pub fn bytes(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    pub fn empty_lease(&self) -> MemoryLease {
        MemoryLease {
            bytes: 0,
            meter: self.clone(),
        }
    }
}

/// A share of the memory allowed, which is given back when it is dropped.
pub struct MemoryLease {
    bytes: usize,
    meter: MemoryMeter,
}

impl MemoryLease {
    /// Claims more memory, which is about to be allocated.
    pub fn enlarge(&mut self, resources: &Resources, bytes: usize) -> Result<(), Stop> {
        if self.meter.bytes().saturating_add(bytes) > resources.max_bytes() {
            return Err(refusal::too_much_memory(resources));
        }
        if bytes >= LARGE && !can_allocate(bytes.saturating_add(MARGIN)) {
            return Err(refusal::out_of_memory(resources));
        }

        self.meter.0.fetch_add(bytes, Ordering::Relaxed);
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for MemoryLease {
    fn drop(&mut self) {
        self.meter.0.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

/// A list whose memory is accounted for.
pub struct Buffer<T> {
    items: BufferItems<T>,
    lease: MemoryLease,
}

enum BufferItems<T> {
    Heap(Vec<T>),
    /// So many items at the start of pages of their own.
    Mapped(MmapMut, usize),
}

impl<T: Pod> Buffer<T> {
    pub fn zeros(resources: &Resources, len: usize) -> Result<Self, Stop> {
        let bytes = len.saturating_mul(size_of::<T>());
        let lease = resources.lease(bytes)?;
        let items = match huge_pages(bytes) {
            Some(pages) => BufferItems::Mapped(pages, len),
            None => BufferItems::Heap(vec![T::zeroed(); len]),
        };
        Ok(Self { items, lease })
    }

    /// Adds to a buffer that was made empty.
    #[inline]
    pub fn extend(
        &mut self,
        resources: &Resources,
        more: impl ExactSizeIterator<Item = T>,
    ) -> Result<(), Stop> {
        let BufferItems::Heap(items) = &mut self.items else {
            unreachable!("an empty buffer is on the heap");
        };
        let needed = items.len() + more.len();
        if needed > items.capacity() {
            grow(items, &mut self.lease, resources, needed)?;
        }
        items.extend(more);
        Ok(())
    }
}

/// It grows by a quarter at least. Doubling would waste too much of the memory allowed.
#[cold]
fn grow<T>(
    items: &mut Vec<T>,
    lease: &mut MemoryLease,
    resources: &Resources,
    needed: usize,
) -> Result<(), Stop> {
    let capacity = items.capacity();
    let wanted = needed.max(capacity + capacity / 4);
    lease.enlarge(resources, (wanted - capacity) * size_of::<T>())?;
    items.reserve_exact(wanted - items.len());
    Ok(())
}

impl<T: Pod> Deref for Buffer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match &self.items {
            BufferItems::Heap(items) => items,
            BufferItems::Mapped(pages, len) => cast_slice(&pages[..len * size_of::<T>()]),
        }
    }
}

impl<T: Pod> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match &mut self.items {
            BufferItems::Heap(items) => items,
            BufferItems::Mapped(pages, len) => cast_slice_mut(&mut pages[..*len * size_of::<T>()]),
        }
    }
}
