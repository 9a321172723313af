//! Arc consistency for relations between two or three bitset variables, a whole domain at a time.

use crate::search::engine::{
    Conflict, IntVar, Lit, Past, Propagator, Schedule, Store, ends, members, shifted, values_from,
};

/// A relation between `N` numbers below 64.
pub trait BitsetRelation<const N: usize> {
    /// Exactly the values at one position that have a support in the domains of the others, none of
    /// which is empty.
    fn supported(&self, position: usize, domains: [u64; N]) -> u64;
}

/// Keeps only the values that have a support in the relation.
pub struct ArcConsistency<R, const N: usize> {
    pub guard: Lit,
    pub vars: [IntVar; N],
    pub relation: R,
}

impl<R: BitsetRelation<N>, const N: usize> ArcConsistency<R, N> {
    #[inline(always)]
    fn supported(&self, position: usize, store: &Store) -> u64 {
        let domains = self.vars.map(|var| store.values(var));
        self.relation.supported(position, domains)
    }
}

impl<R: BitsetRelation<N>, const N: usize> Propagator for ArcConsistency<R, N> {
    fn vars(&self) -> Vec<IntVar> {
        self.vars.into_iter().chain([self.guard.var()]).collect()
    }

    fn schedule(&self) -> Schedule {
        let has_repeat = (0..N).any(|at| self.vars[..at].contains(&self.vars[at]));
        Schedule {
            is_idempotent: !has_repeat,
            ..Schedule::default()
        }
    }

    /// An inference is tagged with the position of its variable. The guard comes after the last.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if store.is_true(self.guard) {
            for (position, var) in self.vars.into_iter().enumerate() {
                let supported = self.supported(position, store);
                store.infer(var.among(supported), position)?;
            }
        } else if !store.is_false(self.guard) {
            let supported = self.supported(0, store);
            if supported & store.values(self.vars[0]) == 0 {
                store.infer(!self.guard, N)?;
            }
        }
        Ok(())
    }

    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let domains = widen(&self.relation, self.vars, tag, needed, past, causes);
        if tag == N {
            return !self.guard;
        }
        if self.guard != Lit::TRUE {
            causes.push(self.guard);
        }
        self.vars[tag].among(self.relation.supported(tag, domains))
    }
}

/// Explains why the variable at position `pruned`, if there is one, lost the values that `needed`
/// rules out. It starts from domains that hold no tuple of the relation, and widens each in turn as
/// far as keeps that so. Those are the causes, and it also returns them.
#[inline]
pub(super) fn widen<const N: usize>(
    relation: &impl BitsetRelation<N>,
    vars: [IntVar; N],
    pruned: usize,
    needed: Lit,
    past: Past,
    causes: &mut Vec<Lit>,
) -> [u64; N] {
    let mut domains = std::array::from_fn(|position| {
        if position == pruned {
            !needed.bits
        } else {
            past.values(vars[position])
        }
    });
    for position in (0..N).filter(|&position| position != pruned) {
        let var = vars[position];
        let unsupported = !relation.supported(position, domains);
        causes.push(var.among(unsupported));
        let never_possible = values_from(past.initial_max(var) as i64 + 1);
        domains[position] = unsupported & !never_possible;
    }
    domains
}

/// The second number less the first is one of a set of gaps: `left_of`, `next_to`, `before`, `!=`
/// and the like.
pub enum GapRelation {
    /// The two may be the same.
    Two([i64; 2]),
    AtLeast(i64),
    AtMost(i64),
    /// For each position, the values that the value 63 at the other would support there.
    Any([u128; 2]),
}

impl GapRelation {
    /// The gaps that are allowed between numbers up to `greatest`; none if none is.
    pub fn new(greatest: [u64; 2], is_allowed: impl Fn(i64) -> bool) -> Option<Self> {
        let least = -(greatest[0] as i64);
        let most = greatest[1] as i64;
        let mut gaps = 0u128;
        for gap in (least..=most).filter(|&gap| is_allowed(gap)) {
            gaps |= 1 << (63 + gap);
        }

        let last = i64::from(gaps.checked_ilog2()?) - 63;
        let first = i64::from(gaps.trailing_zeros()) - 63;
        Some(match i64::from(gaps.count_ones()) {
            1 | 2 => Self::Two([first, last]),
            count if count == most - first + 1 => Self::AtLeast(first),
            count if count == last - least + 1 => Self::AtMost(last),
            _ => Self::Any([gaps.reverse_bits() >> 1, gaps]),
        })
    }
}

impl BitsetRelation<2> for GapRelation {
    #[inline(always)]
    fn supported(&self, position: usize, domains: [u64; 2]) -> u64 {
        let other = domains[1 - position];
        let sign = if position == 0 { -1 } else { 1 };
        match (self, position) {
            (Self::Two([first, second]), _) => {
                shifted(other, sign * first) | shifted(other, sign * second)
            }
            (Self::AtLeast(gap), 1) | (Self::AtMost(gap), 0) => {
                let (least, _) = ends(other);
                values_from(least as i64 + sign * gap)
            }
            (Self::AtLeast(gap) | Self::AtMost(gap), _) => {
                let (_, greatest) = ends(other);
                !values_from(greatest as i64 + sign * gap + 1)
            }
            (Self::Any(gaps), _) => {
                let mut supported = 0;
                for value in members(other) {
                    supported |= (gaps[position] >> (63 - value)) as u64;
                }
                supported
            }
        }
    }
}

/// Any relation between two numbers, as a table.
pub struct TableRelation {
    /// For each position and each value there, the values that it supports at the other.
    supports: [Box<[u64]>; 2],
}

impl TableRelation {
    pub fn new(greatest: [u64; 2], is_allowed: impl Fn([u64; 2]) -> bool) -> Self {
        let mut supports = greatest.map(|last| vec![0; last as usize + 1].into_boxed_slice());
        for first in 0..=greatest[0] {
            for second in (0..=greatest[1]).filter(|&second| is_allowed([first, second])) {
                supports[0][first as usize] |= 1 << second;
                supports[1][second as usize] |= 1 << first;
            }
        }
        Self { supports }
    }
}

impl BitsetRelation<2> for TableRelation {
    #[inline]
    fn supported(&self, position: usize, domains: [u64; 2]) -> u64 {
        let other = 1 - position;
        let rows = members(domains[other]).map_while(|value| self.supports[other].get(value));
        rows.fold(0, |supported, row| supported | row)
    }
}

/// The first number lies strictly between the other two.
pub struct BetweenRelation {
    /// What each variable is raised by, which leaves it below 64.
    pub shifts: [u32; 3],
}

impl BitsetRelation<3> for BetweenRelation {
    #[inline(always)]
    fn supported(&self, position: usize, domains: [u64; 3]) -> u64 {
        let domains = [0, 1, 2].map(|at| domains[at] << self.shifts[at]);
        let [middle, one_end, other_end] = domains;
        let supported = if position == 0 {
            (above(one_end) & below(other_end)) | (above(other_end) & below(one_end))
        } else {
            let far_end = domains[3 - position];
            above(middle & above(far_end)) | below(middle & below(far_end))
        };
        supported >> self.shifts[position]
    }
}

/// The numbers above some member of a set.
#[inline]
fn above(set: u64) -> u64 {
    (set | set.wrapping_neg()) << 1
}

/// The numbers below some member of a set.
#[inline]
fn below(set: u64) -> u64 {
    match set.checked_ilog2() {
        Some(greatest) => (1 << greatest) - 1,
        None => 0,
    }
}
