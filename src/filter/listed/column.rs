//! One value for each world, in as few bytes as its range allows.

use super::resources::{Buffer, Resources};
use super::word::Word;
use crate::control::Stop;
use crate::model::Bounds;

/// Each value is stored as a *code*: its distance from `low`. A column of truth values has them as its codes.
pub struct Column {
    pub codes: Codes,
    low: i64,
    /// No code is greater.
    top: u64,
}

pub type Codes = Width<Buffer<u8>, Buffer<u16>, Buffer<u32>, Buffer<u64>>;

/// Something that comes in each width of code.
pub enum Width<One, Two, Four, Eight> {
    One(One),
    Two(Two),
    Four(Four),
    Eight(Eight),
}

/// Evaluates `$body` on what a [`Width`] holds. With `=>`, the result is wrapped in the same width.
macro_rules! each_width {
    ($width:expr, |$inner:pat_param| $body:expr) => {
        match $width {
            $crate::filter::listed::column::Width::One($inner) => $body,
            $crate::filter::listed::column::Width::Two($inner) => $body,
            $crate::filter::listed::column::Width::Four($inner) => $body,
            $crate::filter::listed::column::Width::Eight($inner) => $body,
        }
    };
    ($width:expr, $inner:pat_param => $body:expr) => {{
        use $crate::filter::listed::column::Width;
        match $width {
            Width::One($inner) => Width::One($body),
            Width::Two($inner) => Width::Two($body),
            Width::Four($inner) => Width::Four($body),
            Width::Eight($inner) => Width::Eight($body),
        }
    }};
}
pub(super) use each_width;

/// The narrowest width that holds the code `top`, with its number of bytes.
pub fn width_for(top: u64) -> Width<usize, usize, usize, usize> {
    match top {
        0..=0xFF => Width::One(1),
        0x100..=0xFFFF => Width::Two(2),
        0x1_0000..=0xFFFF_FFFF => Width::Four(4),
        _ => Width::Eight(8),
    }
}

impl Column {
    /// A column for values within `bounds`, all of them the lowest.
    pub fn new(resources: &Resources, len: usize, bounds: Bounds) -> Result<Self, Stop> {
        let top = bounds.high.abs_diff(bounds.low);
        Ok(Self {
            codes: each_width!(width_for(top), _ => resources.zeros(len)?),
            low: bounds.low,
            top,
        })
    }

    pub fn of_codes(codes: Codes, top: u64) -> Self {
        Self { codes, low: 0, top }
    }

    pub fn of_truths(truths: Buffer<u8>) -> Self {
        Self::of_codes(Width::One(truths), 1)
    }

    pub fn len(&self) -> usize {
        each_width!(&self.codes, |codes| codes.len())
    }

    pub fn top(&self) -> u64 {
        self.top
    }

    pub fn code(&self, row: usize) -> usize {
        each_width!(&self.codes, |codes| codes[row].index())
    }

    pub fn value(&self, row: usize) -> i64 {
        each_width!(&self.codes, |codes| self
            .low
            .wrapping_add(codes[row].widen()))
    }

    /// The values of a column of truth values.
    pub fn truths(&self) -> &[u8] {
        match &self.codes {
            Width::One(truths) if self.low == 0 => truths,
            _ => unreachable!("truth values take one byte, counted from zero"),
        }
    }

    /// Copies out the values from row `start` on.
    pub fn read<T: Word>(&self, start: usize, values: &mut [T]) {
        let low = T::wrap(self.low);
        each_width!(&self.codes, |codes| {
            for (value, code) in values.iter_mut().zip(&codes[start..]) {
                *value = T::wrap(low.widen().wrapping_add(code.widen()));
            }
        });
    }

    pub fn extend(
        &mut self,
        resources: &Resources,
        values: impl ExactSizeIterator<Item = i64>,
    ) -> Result<(), Stop> {
        let low = self.low;
        each_width!(&mut self.codes, |codes| codes.extend(
            resources,
            values.map(|value| Word::wrap(value.wrapping_sub(low)))
        ))
    }

    /// Copies of the values at some rows.
    pub fn repeat(&self, resources: &Resources, copies: &[Copies]) -> Result<Self, Stop> {
        let codes = each_width!(&self.codes, codes => repeat(resources, codes, copies)?);
        Ok(Self { codes, ..*self })
    }

    /// The values at `rows`.
    pub fn gather(&self, resources: &Resources, rows: &[u32]) -> Result<Self, Stop> {
        let codes = each_width!(&self.codes, codes => gather(resources, codes, rows)?);
        Ok(Self { codes, ..*self })
    }

    /// Lowers `top` to the greatest code there is. Interval arithmetic ignores the facts, so it is often far too high.
    pub fn tighten(&mut self, resources: &Resources) -> Result<(), Stop> {
        let mut top = 0;
        for rows in resources.chunks(self.len()) {
            let rows = rows?;
            top = top.max(each_width!(&self.codes, |codes| greatest(&codes[rows])));
        }
        self.top = top;
        Ok(())
    }

    /// Cuts the column into pieces of `size` rows, which different threads can write.
    pub fn pieces(&mut self, size: usize) -> impl Iterator<Item = Piece<'_>> {
        let low = self.low;
        let mut chunks = each_width!(&mut self.codes, codes => codes.chunks_mut(size));
        std::iter::from_fn(move || {
            Some(Piece {
                codes: each_width!(&mut chunks, chunks => chunks.next()?),
                low,
            })
        })
    }
}

fn gather<T: Word>(resources: &Resources, codes: &[T], rows: &[u32]) -> Result<Buffer<T>, Stop> {
    resources.tabulate(rows.len(), &|chunk, gathered| {
        for (code, row) in gathered.iter_mut().zip(&rows[chunk]) {
            *code = codes[row.index()];
        }
    })
}

/// Copies of one row, which run from where the last row's copies end.
#[derive(Clone, Copy)]
pub struct Copies {
    pub row: u32,
    pub end: u32,
}

fn repeat<T: Word>(
    resources: &Resources,
    codes: &[T],
    copies: &[Copies],
) -> Result<Buffer<T>, Stop> {
    const SHORT: usize = 8;
    resources.tabulate(
        copies.last().map_or(0, |last| last.end.index()),
        &|chunk, repeated| {
            let mut start = 0;
            for Copies { row, end } in
                &copies[copies.partition_point(|copies| copies.end.index() <= chunk.start)..]
            {
                let end = end.index().min(chunk.end) - chunk.start;
                // A store of fixed length needs no loop, and the next copies overwrite its excess.
                match repeated[start..].first_chunk_mut::<SHORT>() {
                    Some(short) if end - start <= SHORT => short.fill(codes[row.index()]),
                    _ => repeated[start..end].fill(codes[row.index()]),
                }
                start = end;
                if start == repeated.len() {
                    break;
                }
            }
        },
    )
}

fn greatest<T: Word>(codes: &[T]) -> u64 {
    codes.iter().copied().fold(T::default(), T::max).widen() as u64
}

/// Some neighbouring rows of a column.
pub struct Piece<'a> {
    codes: Width<&'a mut [u8], &'a mut [u16], &'a mut [u32], &'a mut [u64]>,
    low: i64,
}

impl Piece<'_> {
    /// Copies in values from the piece's own row `start` on.
    pub fn write<T: Word>(&mut self, start: usize, values: &[T]) {
        let low = self.low;
        each_width!(&mut self.codes, |codes| {
            for (code, value) in codes[start..].iter_mut().zip(values) {
                *code = Word::wrap(value.widen().wrapping_sub(low));
            }
        });
    }
}
