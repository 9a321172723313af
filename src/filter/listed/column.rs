//! One value for each world, in as few bytes as its range allows.

use std::iter;

use bytemuck::{Pod, Zeroable};

use super::lane::Lane;
use super::memory::Buffer;
use super::resources::Resources;
use crate::control::Stop;
use crate::model::Bounds;

/// Each value is stored as a *code*: its distance from `low`. This is frame-of-reference encoding.
/// A column of truth values has them as its codes.
pub struct PackedColumn {
    pub codes: PackedCodes,
    low: i64,
    /// No code is greater.
    max_code: u64,
}

pub type PackedCodes = ByWidth<Buffer<u8>, Buffer<u16>, Buffer<u32>, Buffer<u64>>;

/// Something that comes in each width of code, in bytes.
pub enum ByWidth<One, Two, Four, Eight> {
    One(One),
    Two(Two),
    Four(Four),
    Eight(Eight),
}

/// Evaluates `$body` on what a [`ByWidth`] holds. It is compiled four times, so it should be little
/// more than a hot loop.
macro_rules! with_width {
    ($width:expr, |$inner:pat_param| $body:expr) => {{
        use $crate::filter::listed::column::ByWidth;
        match $width {
            ByWidth::One($inner) => $body,
            ByWidth::Two($inner) => $body,
            ByWidth::Four($inner) => $body,
            ByWidth::Eight($inner) => $body,
        }
    }};
}

/// The same, with the result wrapped in the same width.
macro_rules! map_width {
    ($width:expr, |$inner:pat_param| $body:expr) => {{
        use $crate::filter::listed::column::ByWidth;
        match $width {
            ByWidth::One($inner) => ByWidth::One($body),
            ByWidth::Two($inner) => ByWidth::Two($body),
            ByWidth::Four($inner) => ByWidth::Four($body),
            ByWidth::Eight($inner) => ByWidth::Eight($body),
        }
    }};
}

pub(super) use {map_width, with_width};

/// The narrowest width that holds `max_code`, with its number of bytes.
pub fn width_for(max_code: u64) -> ByWidth<usize, usize, usize, usize> {
    match max_code {
        0..=0xFF => ByWidth::One(1),
        0x100..=0xFFFF => ByWidth::Two(2),
        0x1_0000..=0xFFFF_FFFF => ByWidth::Four(4),
        _ => ByWidth::Eight(8),
    }
}

/// The bytes that a column takes for each value within `bounds`.
pub fn bytes_per_value(bounds: Bounds) -> usize {
    let width = width_for(bounds.high.abs_diff(bounds.low));
    with_width!(width, |bytes| bytes)
}

impl PackedColumn {
    /// A column for values within `bounds`, all of them the lowest.
    pub fn new(resources: &Resources, len: usize, bounds: Bounds) -> Result<Self, Stop> {
        let max_code = bounds.high.abs_diff(bounds.low);
        let codes = map_width!(width_for(max_code), |_| resources.zeros(len)?);
        Ok(Self {
            codes,
            low: bounds.low,
            max_code,
        })
    }

    pub fn of_codes(codes: PackedCodes, max_code: u64) -> Self {
        Self {
            codes,
            low: 0,
            max_code,
        }
    }

    pub fn of_truths(truths: Buffer<u8>) -> Self {
        Self::of_codes(ByWidth::One(truths), 1)
    }

    #[inline]
    pub fn len(&self) -> usize {
        with_width!(&self.codes, |codes| codes.len())
    }

    #[inline]
    pub fn max_code(&self) -> u64 {
        self.max_code
    }

    #[inline]
    pub fn code(&self, row: usize) -> usize {
        with_width!(&self.codes, |codes| codes[row].index())
    }

    #[inline]
    pub fn value(&self, row: usize) -> i64 {
        let code = with_width!(&self.codes, |codes| codes[row].widen());
        self.low.wrapping_add(code)
    }

    /// The values of a column of truth values.
    #[inline]
    pub fn truths(&self) -> &[u8] {
        match &self.codes {
            ByWidth::One(truths) if self.low == 0 => truths,
            _ => unreachable!("truth values take one byte, counted from zero"),
        }
    }

    /// Copies out the values from row `start` on.
    #[inline]
    pub fn read<T: Lane>(&self, start: usize, values: &mut [T]) {
        let low = T::wrap(self.low);
        with_width!(&self.codes, |codes| {
            for (value, code) in values.iter_mut().zip(&codes[start..]) {
                *value = T::wrap(low.widen().wrapping_add(code.widen()));
            }
        });
    }

    #[inline]
    pub fn extend(
        &mut self,
        resources: &Resources,
        values: impl ExactSizeIterator<Item = i64>,
    ) -> Result<(), Stop> {
        let low = self.low;
        let offsets = values.map(move |value| value.wrapping_sub(low));
        with_width!(&mut self.codes, |codes| {
            codes.extend(resources, offsets.map(Lane::wrap))
        })
    }

    /// The values at `rows`.
    pub fn gather(&self, resources: &Resources, rows: &[u32]) -> Result<Self, Stop> {
        let codes = map_width!(&self.codes, |codes| gather(resources, codes, rows)?);
        Ok(Self { codes, ..*self })
    }

    /// The values at some rows, each of them several times over.
    pub fn repeat(&self, resources: &Resources, runs: &[RowRun]) -> Result<Self, Stop> {
        let codes = map_width!(&self.codes, |codes| repeat(resources, codes, runs)?);
        Ok(Self { codes, ..*self })
    }

    /// Lowers `max_code` to the greatest code there is. Interval arithmetic ignores the facts, so
    /// it is often far too high.
    pub fn tighten(&mut self, resources: &Resources) -> Result<(), Stop> {
        let mut max_code = 0;
        for rows in resources.chunks(self.len()) {
            let rows = rows?;
            let in_chunk = with_width!(&self.codes, |codes| greatest(&codes[rows]));
            max_code = max_code.max(in_chunk);
        }
        self.max_code = max_code;
        Ok(())
    }

    /// Cuts the column into chunks of `size` rows, which different threads can write.
    pub fn chunks_mut(&mut self, size: usize) -> impl Iterator<Item = ColumnChunk<'_>> {
        let low = self.low;
        let mut chunks = map_width!(&mut self.codes, |codes| codes.chunks_mut(size));
        iter::from_fn(move || {
            let codes = map_width!(&mut chunks, |chunks| chunks.next()?);
            Some(ColumnChunk { codes, low })
        })
    }
}

/// Some neighbouring rows of a column.
pub struct ColumnChunk<'a> {
    codes: ByWidth<&'a mut [u8], &'a mut [u16], &'a mut [u32], &'a mut [u64]>,
    low: i64,
}

impl ColumnChunk<'_> {
    /// Copies in values from the chunk's own row `start` on.
    #[inline]
    pub fn write<T: Lane>(&mut self, start: usize, values: &[T]) {
        let low = self.low;
        with_width!(&mut self.codes, |codes| {
            for (code, value) in codes[start..].iter_mut().zip(values) {
                *code = Lane::wrap(value.widen().wrapping_sub(low));
            }
        });
    }
}

/// One run of a run-length encoding: copies of `row`, from where the last run ends up to `end`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct RowRun {
    pub row: u32,
    pub end: u32,
}

fn gather<T: Lane>(resources: &Resources, codes: &[T], rows: &[u32]) -> Result<Buffer<T>, Stop> {
    resources.tabulate(rows.len(), &|chunk, gathered| {
        for (code, row) in gathered.iter_mut().zip(&rows[chunk]) {
            *code = codes[row.index()];
        }
    })
}

fn repeat<T: Lane>(resources: &Resources, codes: &[T], runs: &[RowRun]) -> Result<Buffer<T>, Stop> {
    const SHORT: usize = 8;

    let len = runs.last().map_or(0, |last| last.end.index());
    resources.tabulate(len, &|chunk, repeated| {
        let mut start = 0;
        for run in runs_from(runs, chunk.start) {
            let code = codes[run.row.index()];
            let end = run.end.index().min(chunk.end) - chunk.start;

            // A store of fixed length needs no loop, and the next run overwrites its excess.
            match repeated[start..].first_chunk_mut::<SHORT>() {
                Some(short) if end - start <= SHORT => short.fill(code),
                _ => repeated[start..end].fill(code),
            }

            start = end;
            if start == repeated.len() {
                break;
            }
        }
    })
}

/// The runs from the one that covers `position` on.
fn runs_from(runs: &[RowRun], position: usize) -> &[RowRun] {
    let finished = runs.partition_point(|run| run.end.index() <= position);
    &runs[finished..]
}

fn greatest<T: Lane>(codes: &[T]) -> u64 {
    codes.iter().copied().fold(T::default(), T::max).widen() as u64
}
