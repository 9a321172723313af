//! Accounting for memory, so that a puzzle that needs too much is refused and does not abort.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::refusal;
use super::resources::Resources;
use crate::control::Stop;
use crate::filter::allocation::can_allocate;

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
    items: Vec<T>,
    lease: MemoryLease,
}

impl<T> Buffer<T> {
    /// The lease must cover the items.
    pub fn new(items: Vec<T>, lease: MemoryLease) -> Self {
        Self { items, lease }
    }

    #[inline]
    pub fn extend(
        &mut self,
        resources: &Resources,
        items: impl ExactSizeIterator<Item = T>,
    ) -> Result<(), Stop> {
        let needed = self.items.len() + items.len();
        if needed > self.items.capacity() {
            self.grow(resources, needed)?;
        }
        self.items.extend(items);
        Ok(())
    }

    /// It grows by a quarter at least. Doubling would waste too much of the memory allowed.
    #[cold]
    fn grow(&mut self, resources: &Resources, needed: usize) -> Result<(), Stop> {
        let capacity = self.items.capacity();
        let wanted = needed.max(capacity + capacity / 4);
        let extra_bytes = (wanted - capacity) * size_of::<T>();

        self.lease.enlarge(resources, extra_bytes)?;
        self.items.reserve_exact(wanted - self.items.len());
        Ok(())
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
