//! Variables, and the statements about them that the engine assumes, infers and learns.

use std::ops::Not;

/// One word of the engine's state, which only narrows as the search goes down.
///
/// A *set* cell has a bit for each value that is still possible. A *bound* cell holds an upper bound. Bound cells come
/// in pairs: the second bounds the variable's bitwise complement, and so is its lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    const BOUND: u32 = 1 << 31;

    pub fn index(self) -> usize {
        (self.0 & !Self::BOUND) as usize
    }

    pub fn is_set(self) -> bool {
        self.0 & Self::BOUND == 0
    }

    pub fn var(self) -> Var {
        Var(if self.is_set() {
            self
        } else {
            Self(self.0 & !1)
        })
    }

    /// The cell whose narrowing can make a statement about this one false.
    pub fn opposite(self) -> Self {
        Self(self.0 ^ (self.0 >> 31))
    }
}

/// A whole number from 0: *narrow*, in one set cell, or *wide*, in a pair of bound cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(Cell);

impl Var {
    /// Always 0.
    pub const ZERO: Self = Self::narrow(0);
    /// The number of values that a narrow variable can have.
    pub const NARROW: u64 = 64;

    pub(super) const fn narrow(index: usize) -> Self {
        Self(Cell(index as u32))
    }

    pub(super) fn wide(even_index: usize) -> Self {
        Self(Cell(even_index as u32 | Cell::BOUND))
    }

    pub fn cell(self) -> Cell {
        self.0
    }

    pub fn index(self) -> usize {
        self.0.index()
    }

    pub fn is_narrow(self) -> bool {
        self.0.is_set()
    }

    /// For a narrow variable only.
    pub const fn among(self, values: u64) -> Lit {
        Lit {
            cell: self.0,
            bits: values,
        }
    }

    pub fn at_most(self, value: u64) -> Lit {
        match value {
            _ if self.is_narrow() => self.among(u64::MAX >> 63u64.saturating_sub(value)),
            u64::MAX => Lit::TRUE,
            _ => Lit {
                cell: self.0,
                bits: value,
            },
        }
    }

    pub fn at_least(self, value: u64) -> Lit {
        value
            .checked_sub(1)
            .map_or(Lit::TRUE, |below| !self.at_most(below))
    }
}

/// A statement about one cell: that the value is among `bits`, or for a bound cell that it is at most `bits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lit {
    pub cell: Cell,
    pub bits: u64,
}

impl Lit {
    pub const TRUE: Self = Var::ZERO.among(u64::MAX);
    pub const FALSE: Self = Var::ZERO.among(0);

    pub fn var(self) -> Var {
        self.cell.var()
    }

    /// Whether it holds when its cell is in this state.
    pub fn follows_from(self, state: u64) -> bool {
        if self.cell.is_set() {
            state & !self.bits == 0
        } else {
            state <= self.bits
        }
    }

    /// The state of its cell, once it is made to hold.
    pub fn narrowing(self, state: u64) -> u64 {
        if self.cell.is_set() {
            state & self.bits
        } else {
            state.min(self.bits)
        }
    }

    /// The least and the greatest value of the variable that it allows.
    pub fn range(self) -> (u64, u64) {
        match self.cell {
            cell if cell.is_set() => ends(self.bits),
            cell if cell == cell.var().cell() => (0, self.bits),
            _ => (!self.bits, u64::MAX),
        }
    }

    /// The statement itself, or its opposite.
    pub fn signed(self, holds: bool) -> Self {
        if holds { self } else { !self }
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self {
            cell: self.cell.opposite(),
            bits: !self.bits - u64::from(!self.cell.is_set()),
        }
    }
}

/// The least and the greatest member of a set that is not empty.
pub fn ends(set: u64) -> (u64, u64) {
    (set.trailing_zeros().into(), set.ilog2().into())
}

/// The members of a set, least first.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}

/// Adds `gap` to each member of a set, and drops those that leave the word.
pub fn shifted(set: u64, gap: i64) -> u64 {
    match gap {
        0..64 => set << gap,
        -63..0 => set >> -gap,
        _ => 0,
    }
}
