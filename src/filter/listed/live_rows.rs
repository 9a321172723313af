//! Which rows hold worlds that still stand.
//!
//! Cutting every column down is costly, so the rows of fallen worlds stay until they are many.

use std::ops::Range;
use std::rc::Rc;

use super::column::PackedColumn;
use super::resources::CHUNK;

#[derive(Clone)]
pub struct LiveRows {
    /// None if all the rows are live.
    pub mask: Option<Rc<PackedColumn>>,
    pub count: usize,
}

impl LiveRows {
    pub fn all(count: usize) -> Self {
        Self { mask: None, count }
    }

    /// For each row of a chunk, 1 if its world stands and 0 if not.
    #[inline]
    pub fn truths(&self, rows: Range<usize>) -> &[u8] {
        static ONES: [u8; CHUNK] = [1; CHUNK];
        match &self.mask {
            Some(mask) => &mask.truths()[rows],
            None => &ONES[..rows.len()],
        }
    }
}
