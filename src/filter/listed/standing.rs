//! Which rows hold worlds that still stand. Cutting every column down is costly, so fallen rows stay until they are many.

use std::ops::Range;
use std::rc::Rc;

use super::column::Column;
use super::resources::CHUNK;

#[derive(Clone)]
pub struct Standing {
    /// None if all the rows stand.
    pub mask: Option<Rc<Column>>,
    pub count: usize,
}

impl Standing {
    pub fn all(count: usize) -> Self {
        Self { mask: None, count }
    }

    /// For each row of a chunk, 1 if it stands and 0 if not.
    pub fn truths(&self, rows: Range<usize>) -> &[u8] {
        static ONES: [u8; CHUNK] = [1; CHUNK];
        match &self.mask {
            Some(mask) => &mask.truths()[rows],
            None => &ONES[..rows.len()],
        }
    }
}
