//! Variables, and the literals about them that the engine assumes, infers and learns.
//!
//! A literal is not a Boolean variable of its own, but a test of one word of a variable's domain.

use std::ops::Not;

use super::bitset::ends;

/// Names one 64-bit word of a variable's domain, whose state only shrinks as the search goes down.
///
/// A *bitset* word has a bit for each value that is still possible. A *bound* word holds an upper
/// bound. Bound words come in pairs: the second bounds the variable's bitwise complement, and so is
/// its lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DomainWord(u32);

impl DomainWord {
    const BOUND: u32 = 1 << 31;

    pub fn index(self) -> usize {
        (self.0 & !Self::BOUND) as usize
    }

    pub fn is_bitset(self) -> bool {
        self.0 & Self::BOUND == 0
    }

    #[inline]
    pub fn var(self) -> IntVar {
        if self.is_bitset() {
            IntVar(self)
        } else {
            IntVar(Self(self.0 & !1))
        }
    }

    /// The word whose shrinking can make a literal about this one false: the other of a pair of
    /// bounds, or the bitset itself.
    pub fn opposite(self) -> Self {
        let is_bound = self.0 >> Self::BOUND.ilog2();
        Self(self.0 ^ is_bound)
    }
}

/// A whole number from 0: a *bitset variable*, whose domain is one word, or a *bounds variable*,
/// whose domain is an interval in a pair of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IntVar(DomainWord);

impl IntVar {
    /// Always 0.
    pub const ZERO: Self = Self::bitset(0);
    /// The most values that a bitset variable can have.
    pub const BITSET_SIZE: u64 = 64;

    pub(super) const fn bitset(index: usize) -> Self {
        Self(DomainWord(index as u32))
    }

    pub(super) fn bounds(even_index: usize) -> Self {
        Self(DomainWord(even_index as u32 | DomainWord::BOUND))
    }

    /// Its bitset, or its upper bound.
    pub fn word(self) -> DomainWord {
        self.0
    }

    pub fn index(self) -> usize {
        self.0.index()
    }

    pub fn is_bitset(self) -> bool {
        self.0.is_bitset()
    }

    /// The literal that a bitset variable has one of these values.
    pub const fn among(self, values: u64) -> Lit {
        Lit {
            word: self.0,
            bits: values,
        }
    }

    #[inline]
    pub fn at_most(self, value: u64) -> Lit {
        if self.is_bitset() {
            self.among(u64::MAX >> 63u64.saturating_sub(value))
        } else if value == u64::MAX {
            Lit::TRUE
        } else {
            Lit {
                word: self.0,
                bits: value,
            }
        }
    }

    #[inline]
    pub fn at_least(self, value: u64) -> Lit {
        match value.checked_sub(1) {
            Some(below) => !self.at_most(below),
            None => Lit::TRUE,
        }
    }
}

/// A literal: the value is among `bits`, or for a bound word it is at most `bits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lit {
    pub word: DomainWord,
    pub bits: u64,
}

impl Lit {
    pub const TRUE: Self = IntVar::ZERO.among(u64::MAX);
    pub const FALSE: Self = IntVar::ZERO.among(0);

    pub fn constant(holds: bool) -> Self {
        Self::TRUE.signed(holds)
    }

    pub fn var(self) -> IntVar {
        self.word.var()
    }

    /// Another literal about the same word.
    pub fn with_bits(self, bits: u64) -> Self {
        Self { bits, ..self }
    }

    /// Whether it holds when its word is in this state.
    #[inline]
    pub fn follows_from(self, state: u64) -> bool {
        if self.word.is_bitset() {
            state & !self.bits == 0
        } else {
            state <= self.bits
        }
    }

    /// The conjunction with the literal about the same word that has these bits.
    #[inline]
    pub fn and(self, bits: u64) -> Self {
        if self.word.is_bitset() {
            self.with_bits(self.bits & bits)
        } else {
            self.with_bits(self.bits.min(bits))
        }
    }

    /// The disjunction with the literal about the same word that has these bits.
    #[inline]
    pub fn or(self, bits: u64) -> Self {
        if self.word.is_bitset() {
            self.with_bits(self.bits | bits)
        } else {
            self.with_bits(self.bits.max(bits))
        }
    }

    /// The least and the greatest value of the variable that it allows.
    #[inline]
    pub fn range(self) -> (u64, u64) {
        if self.word.is_bitset() {
            ends(self.bits)
        } else if self.word == self.var().word() {
            (0, self.bits)
        } else {
            (!self.bits, u64::MAX)
        }
    }

    /// The literal itself, or its negation.
    pub fn signed(self, holds: bool) -> Self {
        if holds { self } else { !self }
    }
}

impl Not for Lit {
    type Output = Self;

    /// Of a bound, `x <= k` becomes `!x <= !k - 1`, which is `x > k`.
    #[inline]
    fn not(self) -> Self {
        Self {
            word: self.word.opposite(),
            bits: !self.bits - u64::from(!self.word.is_bitset()),
        }
    }
}
