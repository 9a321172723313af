//! Time, threads and memory. Every long loop and every large allocation goes through here.

use std::error::Error;
use std::ops::Range;
use std::sync::LazyLock;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::lane::Lane;
use super::memory::{Buffer, MemoryLease, MemoryMeter};
use crate::control::{Control, Stop};
use crate::filter::allocation::can_allocate;
use crate::limits;
use crate::model::Model;

/// The memory allowed for each world that may be listed.
const BYTES_PER_WORLD: usize = 24;
/// Whatever the caller allows, a row's number must fit in 32 bits with room to spare.
const MOST_WORLDS: usize = 1_000_000_000;
/// The most rows that a thread takes at once.
pub const CHUNK: usize = 1 << 15;

/// The sizes at which one method gives way to another. Tests shrink them, to reach every path with
/// few worlds.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// Rows that an expression is evaluated on at once.
    pub block: usize,
    /// Rows that a thread takes at once.
    pub chunk: usize,
    /// Rows from which work is shared among threads.
    pub parallel: usize,
    /// Slots that a table of classes may have, however few the worlds.
    pub small_table: u64,
    /// Values up to which a variable's range is tried rather than solved.
    pub small_range: u128,
}

impl Default for Thresholds {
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
    pub thresholds: Thresholds,
    meter: MemoryMeter,
}

impl<'a> Resources<'a> {
    pub fn new(model: &'a Model, control: &'a Control, thresholds: Thresholds) -> Self {
        Self {
            model,
            control,
            thresholds,
            meter: MemoryMeter::default(),
        }
    }

    /// The same account of memory, for another model.
    pub fn for_model<'b>(self, model: &'b Model, control: &'b Control) -> Resources<'b> {
        Resources {
            model,
            control,
            thresholds: self.thresholds,
            meter: self.meter,
        }
    }

    #[inline]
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
    pub fn is_memory_short(&self) -> bool {
        self.meter.bytes() > self.max_bytes() / 2
    }

    /// Claims memory that is about to be allocated.
    pub fn lease(&self, bytes: usize) -> Result<MemoryLease, Stop> {
        let mut lease = self.meter.empty_lease();
        lease.enlarge(self, bytes)?;
        Ok(lease)
    }

    pub fn zeros<T: Lane>(&self, len: usize) -> Result<Buffer<T>, Stop> {
        Buffer::zeros(self, len)
    }

    /// A buffer that `fill` writes a chunk at a time, starting from zeros.
    pub fn tabulate<T: Lane>(
        &self,
        len: usize,
        fill: &(dyn Fn(Range<usize>, &mut [T]) + Sync),
    ) -> Result<Buffer<T>, Stop> {
        let mut buffer = self.zeros(len)?;
        let mut chunks = buffer.chunks_mut(self.thresholds.chunk);
        self.for_each_chunk(len, &mut chunks, &|rows, chunk| {
            fill(rows, chunk);
            Ok(())
        })?;
        Ok(buffer)
    }

    /// The rows `0..len` in blocks, each of which is a chance to cancel.
    pub fn blocks(&self, len: usize) -> RowRanges<'a> {
        RowRanges {
            control: self.control,
            rest: 0..len,
            size: self.thresholds.block,
        }
    }

    /// The same, in chunks.
    pub fn chunks(&self, len: usize) -> RowRanges<'a> {
        RowRanges {
            size: self.thresholds.chunk,
            ..self.blocks(len)
        }
    }

    /// Does `work` on each chunk of `len` rows, on every core if the rows are many. Each call gets
    /// the next of `outputs` to write to.
    pub fn for_each_chunk<Out: Send>(
        &self,
        len: usize,
        outputs: &mut dyn Iterator<Item = Out>,
        work: &(dyn Fn(Range<usize>, Out) -> Result<(), Stop> + Sync),
    ) -> Result<(), Stop> {
        let mut tasks: Vec<ChunkTask> = Vec::new();
        for start in (0..len).step_by(self.thresholds.chunk) {
            let rows = start..len.min(start + self.thresholds.chunk);
            let output = outputs.next().expect("each chunk has an output");
            let task = move || {
                self.control.advance(rows.len() as u64)?;
                work(rows, output)
            };

            if len < self.thresholds.parallel {
                task()?;
            } else {
                tasks.push(Box::new(task));
            }
        }
        run_in_parallel(tasks)
    }
}

/// It is boxed so that the thread pool's generic code, which is large, is compiled only once.
type ChunkTask<'a> = Box<dyn FnOnce() -> Result<(), Stop> + Send + 'a>;

fn run_in_parallel(tasks: Vec<ChunkTask>) -> Result<(), Stop> {
    // A small puzzle never starts the pool.
    if tasks.is_empty() || !*HAS_POOL {
        return tasks.into_iter().try_for_each(|task| task());
    }
    tasks.into_par_iter().try_for_each(|task| task())
}

/// Whether there is room for the pool's threads, and they have started. Using it otherwise panics.
static HAS_POOL: LazyLock<bool> = LazyLock::new(|| {
    const ROOM: usize = 512 << 20;

    // An error with no cause only says that the pool was there already.
    let failure = || ThreadPoolBuilder::new().build_global().err();
    can_allocate(ROOM) && failure().is_none_or(|error| error.source().is_none())
});

/// Ranges of rows, one after another. Each is reported as work, and is an error after a cancel.
pub struct RowRanges<'a> {
    control: &'a Control,
    rest: Range<usize>,
    size: usize,
}

impl Iterator for RowRanges<'_> {
    type Item = Result<Range<usize>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let rows = self.rest.start..self.rest.end.min(self.rest.start + self.size);
        self.rest.start = rows.end;
        Some(self.control.advance(rows.len() as u64).map(|()| rows))
    }
}
