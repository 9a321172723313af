//! A set of small numbers in a fixed number of words.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Range};

use crate::search::engine::shifted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> ValueSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub fn only(value: usize) -> Self {
        let mut set = Self::EMPTY;
        // The remainder changes nothing, but spares a check of the index.
        set.0[value / 64 % WORDS] = 1 << (value % 64);
        set
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub fn is_single(self) -> bool {
        if WORDS == 1 {
            self.0[0].is_power_of_two()
        } else {
            self.iter().take(2).count() == 1
        }
    }

    /// Its member, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<usize> {
        self.first().filter(|_| self.is_single())
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(at * 64 + self.0[at].trailing_zeros() as usize)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        let mut rest = self.0[0];
        std::iter::from_fn(move || {
            while rest == 0 {
                at += 1;
                rest = *self.0.get(at)?;
            }
            let least = at * 64 + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(least)
        })
    }

    /// The set if the condition holds, and otherwise nothing, without a branch to mispredict.
    #[inline]
    pub fn when(self, condition: bool) -> Self {
        Self(self.0.map(|word| select_unpredictable(condition, word, 0)))
    }

    /// Adds the members of a word, each raised by `start`.
    #[inline]
    pub fn add_word(&mut self, word: u64, start: i64) {
        if WORDS == 1 {
            self.0[0] |= word.rotate_left(start as u32);
            return;
        }
        for at in Self::words_from(start) {
            self.0[at] |= shifted(word, start - 64 * at as i64);
        }
    }

    /// The 64 numbers from `start`, as a word.
    #[inline]
    pub fn word(&self, start: i64) -> u64 {
        if WORDS == 1 {
            return self.0[0].rotate_right(start as u32);
        }
        let mut word = 0;
        for at in Self::words_from(start) {
            word |= shifted(self.0[at], 64 * at as i64 - start);
        }
        word
    }

    /// The words that the 64 numbers from `start` lie in.
    #[inline]
    fn words_from(start: i64) -> Range<usize> {
        let first = start.max(0) as usize / 64;
        first..WORDS.min(first + 2)
    }
}

impl<const WORDS: usize> BitOr for ValueSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const WORDS: usize> BitOrAssign for ValueSet<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAnd for ValueSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const WORDS: usize> Not for ValueSet<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
