//! Any function of one or two bitset variables, as a table of its values.
//!
//! The operands keep only the values that have a support. So does a bitset result, and a wider one
//! keeps the bounds of those.

use crate::search::engine::{Conflict, IntVar, Lit, Past, Propagator, Schedule, Store, members};

/// `result = values[first][second]`. A function of one variable has [`IntVar::ZERO`] as its second.
pub struct TableFunction {
    pub operands: [IntVar; 2],
    /// The values that the operands have at level 0. No other entry of the table is read.
    pub domains: [u64; 2],
    pub result: IntVar,
    pub row_length: usize,
    pub values: Box<[u64]>,
}

/// The tag of an inference about the result. Any other is the position of an operand.
const RESULT: usize = 2;

/// Some values of the result: those in an interval that also have their bit, modulo 64, in a set.
#[derive(Clone, Copy)]
struct ResultSet {
    low: u64,
    high: u64,
    bits: u64,
}

impl ResultSet {
    const ALL: Self = Self {
        low: 0,
        high: u64::MAX,
        bits: u64::MAX,
    };

    fn of(var: IntVar, (low, high): (u64, u64), state: u64) -> Self {
        let bits = if var.is_bitset() { state } else { u64::MAX };
        Self { low, high, bits }
    }

    #[inline(always)]
    fn contains(self, value: u64) -> bool {
        (self.low <= value) & (value <= self.high) & (self.bits >> (value % 64) & 1 != 0)
    }
}

impl TableFunction {
    /// Visits each pair of values of the operands, with the result.
    #[inline(always)]
    fn for_each(&self, domains: [u64; 2], mut visit: impl FnMut([usize; 2], u64)) {
        for first in members(domains[0]) {
            let row = &self.values[first * self.row_length..];
            for second in members(domains[1]) {
                visit([first, second], row[second]);
            }
        }
    }

    /// Widens the domain of one operand as far as it can go without giving one of some results.
    fn widen(&self, side: usize, domains: &mut [u64; 2], results: ResultSet) -> Lit {
        domains[side] = self.domains[side];
        let mut supported = 0;
        self.for_each(*domains, |pair, value| {
            supported |= u64::from(results.contains(value)) << pair[side];
        });
        domains[side] &= !supported;
        self.operands[side].among(!supported)
    }

    /// The most results that include those that are left, and none that these domains give.
    fn results_avoiding(&self, domains: [u64; 2], past: Past, causes: &mut Vec<Lit>) -> ResultSet {
        let mut results = ResultSet::ALL;
        if self.result.is_bitset() {
            self.for_each(domains, |_, value| results.bits &= !(1 << value));
            causes.push(self.result.among(results.bits));
            return results;
        }
        let (least, _) = past.range(self.result);
        self.for_each(domains, |_, value| {
            if value < least {
                results.low = results.low.max(value + 1);
            } else {
                results.high = results.high.min(value - 1);
            }
        });
        causes.push(self.result.at_least(results.low));
        causes.push(self.result.at_most(results.high));
        results
    }
}

impl Propagator for TableFunction {
    fn vars(&self) -> Vec<IntVar> {
        vec![self.operands[0], self.operands[1], self.result]
    }

    fn cost(&self) -> usize {
        3 + self.values.len() / 16
    }

    fn schedule(&self) -> Schedule {
        Schedule {
            is_idempotent: self.operands[0] != self.operands[1],
            ..Schedule::default()
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let result = self.result;
        let wanted = ResultSet::of(result, store.range(result), store.state(result.word()));
        let mut supported = [0; 2];
        let (mut low, mut high, mut bits) = (u64::MAX, 0, 0);
        let domains = self.operands.map(|var| store.values(var));
        self.for_each(domains, |[first, second], value| {
            if wanted.contains(value) {
                supported[0] |= 1 << first;
                supported[1] |= 1 << second;
                low = low.min(value);
                high = high.max(value);
                bits |= 1 << (value % 64);
            }
        });

        for (side, var) in self.operands.into_iter().enumerate() {
            store.infer(var.among(supported[side]), side)?;
        }
        if result.is_bitset() {
            return store.infer(result.among(bits), RESULT);
        }
        // The first step may be ignored as small, and no longer be so after the second.
        store.infer(result.at_least(low), RESULT)?;
        store.infer(result.at_most(high), RESULT)?;
        store.infer(result.at_least(low), RESULT)
    }

    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let mut domains = self.operands.map(|var| past.values(var));
        if tag != RESULT {
            domains[tag] = !needed.bits;
            let results = self.results_avoiding(domains, past, causes);
            causes.push(self.widen(1 - tag, &mut domains, results));
            return needed;
        }

        let mut pruned = ResultSet::of(self.result, (!needed).range(), !needed.bits);
        // The operands may still give results that were out of bounds already.
        if !self.result.is_bitset() {
            let (low, high) = past.range(self.result);
            let mut is_old_bound_needed = false;
            self.for_each(domains, |_, value| {
                is_old_bound_needed |= pruned.contains(value)
            });
            if is_old_bound_needed && pruned.low == 0 {
                pruned.low = low;
                causes.push(self.result.at_least(low));
            } else if is_old_bound_needed {
                pruned.high = high;
                causes.push(self.result.at_most(high));
            }
        }
        causes.extend([0, 1].map(|side| self.widen(side, &mut domains, pruned)));
        needed
    }
}
