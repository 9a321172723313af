//! The library counts a text in bytes, and JavaScript in UTF-16 units.

use std::ops::Range;

/// Converts the offsets of one text.
pub struct Utf16Offsets {
    /// Where each unit's character starts, and then the end of the text.
    bytes: Vec<usize>,
}

impl Utf16Offsets {
    pub fn new(text: &str) -> Self {
        let each_unit =
            |(start, character): (usize, char)| std::iter::repeat_n(start, character.len_utf16());
        let starts = text.char_indices().flat_map(each_unit);
        Self {
            bytes: starts.chain([text.len()]).collect(),
        }
    }

    pub fn byte(&self, unit: usize) -> usize {
        self.bytes[unit.min(self.bytes.len() - 1)]
    }

    pub fn units(&self, bytes: &Range<usize>) -> [usize; 2] {
        [bytes.start, bytes.end].map(|byte| self.bytes.partition_point(|&start| start < byte))
    }
}
