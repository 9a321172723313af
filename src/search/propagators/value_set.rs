//! A set of small numbers in a fixed number of words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::search::engine::shifted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> ValueSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn only(value: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[value / 64 % WORDS] = 1 << (value % 64);
        set
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn is_single(self) -> bool {
        if WORDS == 1 {
            self.0[0].is_power_of_two()
        } else {
            self.iter().take(2).count() == 1
        }
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn first(self) -> Option<usize> {
        self.0
            .iter()
            .position(|&word| word != 0)
            .map(|at| at * 64 + self.0[at].trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut rest, mut at) = (self.0[0], 0);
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
    pub fn when(self, condition: bool) -> Self {
        Self(
            self.0
                .map(|word| std::hint::select_unpredictable(condition, word, 0)),
        )
    }

    /// Adds the members of a word, each raised by `start`.
    pub fn add_word(&mut self, word: u64, start: i64) {
        if WORDS == 1 {
            return self.0[0] |= word.rotate_left(start as u32);
        }
        for at in Self::words_from(start) {
            self.0[at] |= shifted(word, start - 64 * at as i64);
        }
    }

    /// The 64 numbers from `start`, as a word.
    pub fn word(&self, start: i64) -> u64 {
        if WORDS == 1 {
            return self.0[0].rotate_right(start as u32);
        }
        Self::words_from(start).fold(0, |word, at| {
            word | shifted(self.0[at], 64 * at as i64 - start)
        })
    }

    fn words_from(start: i64) -> std::ops::Range<usize> {
        let first = start.max(0) as usize / 64;
        first..WORDS.min(first + 2)
    }
}

impl<const WORDS: usize> BitOr for ValueSet<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const WORDS: usize> BitOrAssign for ValueSet<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAnd for ValueSet<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const WORDS: usize> Not for ValueSet<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
