//! What the listed worlds of one class show about a claim.
//!
//! A world's *witnesses* are itself and the certain worlds of its class. Only they can show that
//! the agent does not know, since any other may have fallen.

use crate::filter::listed::column::PackedColumn;

/// The value that is claimed to be known, in each world.
#[derive(Clone, Copy)]
pub struct Claimed<'a> {
    pub codes: &'a PackedColumn,
    /// It must be true, and not just the same throughout.
    pub is_fact: bool,
}

/// The worlds of a class so far.
#[derive(Clone, Copy, Default)]
pub struct ClassSummary {
    /// One more than a row in which the value is not in doubt: a certain one, if any is.
    example: u32,
    is_example_certain: bool,
    /// The certain worlds alone show that the claim is not known.
    is_refuted: bool,
    /// The value is in doubt somewhere, or is not as it would have to be.
    is_mixed: bool,
    /// Whether it is as it has to be in all the boxes, once that has been asked.
    pub holds_beyond: Option<bool>,
}

impl ClassSummary {
    /// Adds a world in which the value is not in doubt.
    #[inline]
    pub fn add(&mut self, claimed: Claimed, row: usize, is_certain: bool) {
        if self.is_refuted {
            return;
        }
        if self.conflicts_with(claimed, row) {
            self.is_mixed = true;
            self.is_refuted = is_certain && (claimed.is_fact || self.is_example_certain);
        }
        if self.example == 0 || (is_certain && !self.is_example_certain) {
            self.example = row as u32 + 1;
            self.is_example_certain = is_certain;
        }
    }

    pub fn add_doubt(&mut self) {
        self.is_mixed = true;
    }

    /// Whether the witnesses refute the claim. `here` is the world itself, if it is a witness whose
    /// value is not in doubt.
    #[inline]
    pub fn is_refuted(&self, claimed: Claimed, here: Option<usize>) -> bool {
        let is_enough = self.is_mixed && (claimed.is_fact || self.is_example_certain);
        self.is_refuted || (is_enough && here.is_some_and(|row| self.conflicts_with(claimed, row)))
    }

    /// Whether the claim holds as far as the listed worlds go.
    pub fn is_upheld(&self) -> bool {
        !self.is_mixed
    }

    pub fn example(&self) -> Option<usize> {
        (self.example as usize).checked_sub(1)
    }

    #[inline]
    fn conflicts_with(&self, Claimed { codes, is_fact }: Claimed, row: usize) -> bool {
        if is_fact {
            return codes.code(row) == 0;
        }
        self.example()
            .is_some_and(|example| codes.code(example) != codes.code(row))
    }
}
