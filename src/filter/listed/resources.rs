//! Time, threads and memory. Every long loop and every large allocation goes through here.

use std::hint::black_box;
use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::refusal;
use super::word::Word;
use crate::control::{Control, Stop};
use crate::limits;
use crate::model::Model;

/// The memory allowed for each world that may be listed.
const BYTES_PER_WORLD: usize = 24;
/// Whatever the caller allows, a row's number must fit in 32 bits with room to spare.
const MOST_WORLDS: usize = 1_000_000_000;
/// The most rows that a thread takes at once.
pub const CHUNK: usize = 1 << 15;

/// The sizes at which one method gives way to another. Tests shrink them, to reach every path with few worlds.
#[derive(Clone, Copy, Debug)]
pub struct Grain {
    /// Rows that an expression is evaluated on at once.
    pub block: usize,
    /// Rows that a thread takes at once.
    pub chunk: usize,
    /// Rows from which work is shared among threads.
    pub parallel: usize,
    /// Slots that a table of classes may have, however few the worlds.
    pub small_table: usize,
    /// Values up to which a variable's range is tried rather than solved.
    pub small_range: u128,
}

impl Default for Grain {
    fn default() -> Self {
        Self {
            block: 1024,
            chunk: CHUNK,
            parallel: 1 << 18,
            small_table: 1 << 12,
            small_range: 10,
        }
    }
}

#[derive(Clone)]
pub struct Resources<'a> {
    pub model: &'a Model,
    pub control: &'a Control,
    pub grain: Grain,
    bytes_held: Arc<AtomicUsize>,
}

impl<'a> Resources<'a> {
    pub fn new(model: &'a Model, control: &'a Control, grain: Grain) -> Self {
        Self {
            model,
            control,
            grain,
            bytes_held: Arc::default(),
        }
    }

    pub fn max_worlds(&self) -> usize {
        self.control.max_worlds().min(MOST_WORLDS)
    }

    /// The number of worlds that the limits on memory and effort are in proportion to.
    pub fn scale(&self) -> usize {
        self.max_worlds().max(limits::DEFAULT_MAX_WORLDS)
    }

    pub fn max_bytes(&self) -> usize {
        self.scale().saturating_mul(BYTES_PER_WORLD)
    }

    /// Whether it is time to let go of what can be worked out again.
    pub fn is_crowded(&self) -> bool {
        self.bytes_held.load(Ordering::Relaxed) > self.max_bytes() / 2
    }

    /// The rows `0..len` in stretches of `size`, each of which is a chance to cancel.
    pub fn stretches(
        &self,
        len: usize,
        size: usize,
    ) -> impl Iterator<Item = Result<Range<usize>, Stop>> + use<'a> {
        let control = self.control;
        (0..len).step_by(size).map(move |start| {
            let rows = start..len.min(start + size);
            control.advance(rows.len() as u64).map(|()| rows)
        })
    }

    pub fn chunks(&self, len: usize) -> impl Iterator<Item = Result<Range<usize>, Stop>> + use<'a> {
        self.stretches(len, self.grain.chunk)
    }

    /// Does one task for each chunk of `len` rows, on every core if the rows are many.
    pub fn share<Task: Send>(
        &self,
        len: usize,
        tasks: impl Iterator<Item = Task>,
        work: impl Fn(Range<usize>, Task) -> Result<(), Stop> + Sync,
    ) -> Result<(), Stop> {
        let run = |(index, task): (usize, Task)| {
            let rows = index * self.grain.chunk..len.min((index + 1) * self.grain.chunk);
            self.control.advance(rows.len() as u64)?;
            work(rows, task)
        };
        if len < self.grain.parallel {
            return tasks.enumerate().try_for_each(run);
        }
        let run: &(dyn Fn((usize, Task)) -> Result<(), Stop> + Sync) = &run;
        tasks
            .enumerate()
            .collect::<Vec<_>>()
            .into_par_iter()
            .try_for_each(run)
    }

    /// A buffer that `fill` writes a chunk at a time, starting from zeros.
    pub fn tabulate<T: Word>(
        &self,
        len: usize,
        fill: &(dyn Fn(Range<usize>, &mut [T]) + Sync),
    ) -> Result<Buffer<T>, Stop> {
        let mut buffer = self.zeros(len)?;
        self.share(len, buffer.chunks_mut(self.grain.chunk), |rows, chunk| {
            fill(rows, chunk);
            Ok(())
        })?;
        Ok(buffer)
    }

    pub fn empty<T>(&self) -> Result<Buffer<T>, Stop> {
        Ok(Buffer {
            items: Vec::new(),
            lease: self.lease(0)?,
        })
    }

    pub fn zeros<T: Word>(&self, len: usize) -> Result<Buffer<T>, Stop> {
        let lease = self.lease(len.saturating_mul(size_of::<T>()))?;
        Ok(Buffer {
            items: vec![T::default(); len],
            lease,
        })
    }

    /// Claims memory that is about to be allocated.
    pub fn lease(&self, bytes: usize) -> Result<Lease, Stop> {
        let mut lease = Lease {
            bytes: 0,
            bytes_held: Arc::clone(&self.bytes_held),
        };
        self.enlarge(&mut lease, bytes)?;
        Ok(lease)
    }

    pub fn enlarge(&self, lease: &mut Lease, bytes: usize) -> Result<(), Stop> {
        if self
            .bytes_held
            .load(Ordering::Relaxed)
            .saturating_add(bytes)
            > self.max_bytes()
        {
            return Err(refusal::too_much_memory(self));
        }
        if !system_can_spare(bytes) {
            return Err(refusal::out_of_memory(self));
        }
        self.bytes_held.fetch_add(bytes, Ordering::Relaxed);
        lease.bytes += bytes;
        Ok(())
    }
}

/// A failed allocation aborts the process, so a large one is first tried, with a margin, in a way that can fail.
fn system_can_spare(bytes: usize) -> bool {
    const MARGIN: usize = 64 << 20;
    bytes < 1 << 20
        || black_box(&mut Vec::<u8>::new())
            .try_reserve_exact(bytes.saturating_add(MARGIN))
            .is_ok()
}

/// A share of the memory allowed, which is given back when it is dropped.
pub struct Lease {
    bytes: usize,
    bytes_held: Arc<AtomicUsize>,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.bytes_held.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

/// A list whose memory is accounted for.
pub struct Buffer<T> {
    items: Vec<T>,
    lease: Lease,
}

impl<T> Buffer<T> {
    pub fn extend(
        &mut self,
        resources: &Resources,
        items: impl ExactSizeIterator<Item = T>,
    ) -> Result<(), Stop> {
        let (len, capacity) = (self.items.len(), self.items.capacity());
        if len + items.len() > capacity {
            let wanted = (len + items.len()).max(capacity + capacity / 4);
            resources.enlarge(&mut self.lease, (wanted - capacity) * size_of::<T>())?;
            self.items.reserve_exact(wanted - len);
        }
        self.items.extend(items);
        Ok(())
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
