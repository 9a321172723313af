//! Relations between two or three narrow variables, worked a whole set of values at a time.

use crate::search::engine::{
    Conflict, Lit, Past, Propagator, Schedule, Store, Var, ends, members, shifted,
};

/// A relation between `N` numbers below 64.
pub trait Relation<const N: usize> {
    /// Exactly the values for one position that go with some values from the sets, none empty, of the others.
    fn supported(&self, position: usize, sets: [u64; N]) -> u64;
}

/// Keeps only the values that the relation supports.
pub struct Related<R, const N: usize> {
    pub guard: Lit,
    pub vars: [Var; N],
    pub relation: R,
}

impl<R: Relation<N>, const N: usize> Propagator for Related<R, N> {
    fn vars(&self) -> Vec<Var> {
        self.vars.into_iter().chain([self.guard.var()]).collect()
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            idempotent: (0..N).all(|at| !self.vars[..at].contains(&self.vars[at])),
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let sets = |store: &Store| self.vars.map(|var| store.values(var));
        if store.is_true(self.guard) {
            for (position, var) in self.vars.into_iter().enumerate() {
                store.infer(
                    var.among(self.relation.supported(position, sets(store))),
                    position,
                )?;
            }
        } else if !store.is_false(self.guard)
            && self.relation.supported(0, sets(store)) & sets(store)[0] == 0
        {
            store.infer(!self.guard, N)?;
        }
        Ok(())
    }

    /// Starts from sets that hold no tuple of the relation, and widens each in turn as far as keeps that so.
    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let mut sets = std::array::from_fn(|at| {
            if at == tag {
                !needed.bits
            } else {
                past.values(self.vars[at])
            }
        });
        for other in (0..N).filter(|&other| other != tag) {
            sets[other] = !self.relation.supported(other, sets);
            causes.push(self.vars[other].among(sets[other]));
            sets[other] &= !from(past.greatest(self.vars[other]) as i64 + 1);
        }
        if tag == N {
            return !self.guard;
        }
        if self.guard != Lit::TRUE {
            causes.push(self.guard);
        }
        self.vars[tag].among(self.relation.supported(tag, sets))
    }
}

/// The second number less the first is one of a set of gaps: `left_of`, `next_to`, `before`, `!=` and the like.
pub enum Gaps {
    Two([i64; 2]),
    AtLeast(i64),
    AtMost(i64),
    /// Bit `63 + gap` of the second word, and bit `63 - gap` of the first.
    Any([u128; 2]),
}

impl Gaps {
    /// The gaps that are `allowed` between numbers up to `greatest`; none if none is.
    pub fn new(greatest: [u64; 2], mut allowed: impl FnMut(i64) -> bool) -> Option<Self> {
        let (least, most) = (-(greatest[0] as i64), greatest[1] as i64);
        let set = (least..=most)
            .filter(|&gap| allowed(gap))
            .fold(0u128, |set, gap| set | 1 << (63 + gap));
        let (last, first) = (
            i64::from(set.checked_ilog2()?) - 63,
            i64::from(set.trailing_zeros()) - 63,
        );
        Some(match i64::from(set.count_ones()) {
            1 | 2 => Self::Two([first, last]),
            count if count == most - first + 1 => Self::AtLeast(first),
            count if count == last - least + 1 => Self::AtMost(last),
            _ => Self::Any([set.reverse_bits() >> 1, set]),
        })
    }
}

impl Relation<2> for Gaps {
    #[inline(always)]
    fn supported(&self, position: usize, sets: [u64; 2]) -> u64 {
        let (other, sign) = if position == 0 {
            (sets[1], -1)
        } else {
            (sets[0], 1)
        };
        match (self, position) {
            (Self::Two(gaps), _) => shifted(other, sign * gaps[0]) | shifted(other, sign * gaps[1]),
            (Self::AtLeast(gap), 1) | (Self::AtMost(gap), 0) => {
                from(ends(other).0 as i64 + sign * gap)
            }
            (Self::AtLeast(gap) | Self::AtMost(gap), _) => {
                !from(ends(other).1 as i64 + sign * gap + 1)
            }
            (Self::Any(gaps), _) => members(other).fold(0, |set, value| {
                set | (gaps[position] >> (63 - value)) as u64
            }),
        }
    }
}

/// The numbers from this one up.
fn from(least: i64) -> u64 {
    shifted(u64::MAX, least.max(0))
}

/// Any relation between two numbers, as a table of each value's partners.
pub struct Pairs {
    partners: [Box<[u64]>; 2],
}

impl Pairs {
    pub fn new(greatest: [u64; 2], mut allowed: impl FnMut([u64; 2]) -> bool) -> Self {
        let mut partners =
            greatest.map(|greatest| vec![0; greatest as usize + 1].into_boxed_slice());
        for first in 0..=greatest[0] {
            for second in (0..=greatest[1]).filter(|&second| allowed([first, second])) {
                partners[0][first as usize] |= 1 << second;
                partners[1][second as usize] |= 1 << first;
            }
        }
        Self { partners }
    }
}

impl Relation<2> for Pairs {
    fn supported(&self, position: usize, sets: [u64; 2]) -> u64 {
        let partners = &self.partners[1 - position];
        members(sets[1 - position])
            .map_while(|value| partners.get(value))
            .fold(0, |set, partners| set | partners)
    }
}

/// The first number lies strictly between the other two.
pub struct Between {
    /// What each variable is raised by, which leaves it below 64.
    pub shifts: [u32; 3],
}

impl Relation<3> for Between {
    #[inline(always)]
    fn supported(&self, position: usize, sets: [u64; 3]) -> u64 {
        let sets = [0, 1, 2].map(|at| sets[at] << self.shifts[at]);
        // The numbers above some member of a set, and those below some member.
        let above = |set: u64| (set | set.wrapping_neg()) << 1;
        let below = |set: u64| {
            set.checked_ilog2()
                .map_or(0, |greatest| (1 << greatest) - 1)
        };
        let supported = match position {
            0 => (above(sets[1]) & below(sets[2])) | (above(sets[2]) & below(sets[1])),
            _ => {
                above(sets[0] & above(sets[3 - position]))
                    | below(sets[0] & below(sets[3 - position]))
            }
        };
        supported >> self.shifts[position]
    }
}
