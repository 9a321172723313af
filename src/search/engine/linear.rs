//! Bounds propagation for a linear inequality.

use super::lit::{DomainWord, IntVar, Lit};
use super::propagator::{Propagator, Schedule};
use super::store::{Conflict, Past, Store};

/// `factor * var`, which is within about 2^66.
#[derive(Clone, Copy)]
pub struct LinearTerm {
    pub factor: i128,
    pub var: IntVar,
}

impl LinearTerm {
    /// The least that it can be, with its variable in this range.
    fn least(self, (low, high): (u64, u64)) -> i128 {
        let value = if self.factor > 0 { low } else { high };
        self.factor * i128::from(value)
    }

    /// How much it changes when its variable moves by so many values.
    fn change(self, steps: u64) -> i128 {
        self.factor.abs() * i128::from(steps)
    }

    /// How many values its variable can move by before it changes by more than `room`.
    fn steps_within(self, room: i128) -> u64 {
        let size = self.factor.abs();
        // Division of 128 bits is slow, and seldom needed.
        match (u64::try_from(room), u64::try_from(size)) {
            (Ok(room), Ok(size)) => room / size,
            _ => (room / size).try_into().unwrap_or(u64::MAX),
        }
    }

    /// The literal that it is at most so many steps above the least that it can be in this range.
    fn at_most_above(self, (low, high): (u64, u64), steps: u64) -> Lit {
        if self.factor > 0 {
            self.var.at_most(low + steps)
        } else {
            self.var.at_least(high - steps)
        }
    }

    /// The literal that it is at most so many steps below the least that it can be in this range.
    fn at_most_below(self, (low, high): (u64, u64), steps: u64) -> Lit {
        if self.factor > 0 {
            self.var.at_least(low - steps)
        } else {
            self.var.at_most(high + steps)
        }
    }
}

/// Where the guard holds, the sum of the terms is at most the limit. No two share a variable.
pub struct LinearLe {
    pub guard: Lit,
    pub terms: Box<[LinearTerm]>,
    pub limit: i128,
}

impl LinearLe {
    /// The inequality that the sum is at least the limit.
    pub fn reversed(&self) -> Self {
        let negated = |&LinearTerm { factor, var }| LinearTerm {
            factor: -factor,
            var,
        };
        Self {
            guard: self.guard,
            terms: self.terms.iter().map(negated).collect(),
            limit: -self.limit,
        }
    }

    pub fn factor(&self, var: IntVar) -> i128 {
        let term = self.terms.iter().find(|term| term.var == var);
        term.map_or(0, |term| term.factor)
    }

    /// The domain word that gives each term its least value.
    pub fn words_read(&self) -> impl Iterator<Item = DomainWord> {
        self.terms.iter().map(|term| {
            if term.factor > 0 {
                term.var.word().opposite()
            } else {
                term.var.word()
            }
        })
    }
}

impl Propagator for LinearLe {
    fn vars(&self) -> Vec<IntVar> {
        let vars = self.terms.iter().map(|term| term.var);
        vars.chain([self.guard.var()]).collect()
    }

    fn words(&self) -> Vec<DomainWord> {
        self.words_read().chain([self.guard.word]).collect()
    }

    /// It moves only the bounds that it does not read, unless its guard is about one of its terms.
    fn schedule(&self) -> Schedule {
        Schedule {
            is_idempotent: self.factor(self.guard.var()) == 0,
            ..Schedule::default()
        }
    }

    fn as_linear(&self) -> Option<&LinearLe> {
        Some(self)
    }

    /// An inference is tagged with the position of its term. The guard comes after the last term.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if store.is_false(self.guard) {
            return Ok(());
        }
        let mut slack = self.limit;
        let mut widest = 0;
        for term in &self.terms {
            let (low, high) = store.range(term.var);
            slack -= term.least((low, high));
            widest = widest.max(term.change(high - low));
        }
        if slack < 0 {
            return store.infer(!self.guard, self.terms.len());
        }
        if widest <= slack || !store.is_true(self.guard) {
            return Ok(());
        }
        for (position, term) in self.terms.iter().enumerate() {
            let (low, high) = store.range(term.var);
            if term.change(high - low) > slack {
                let bound = term.at_most_above((low, high), term.steps_within(slack));
                store.infer(bound, position)?;
            }
        }
        Ok(())
    }

    /// The other terms' bounds, each lifted: loosened by as much as still leaves the sum too great.
    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let mut excess = -self.limit - 1;
        for (position, term) in self.terms.iter().enumerate() {
            excess += if position == tag {
                term.least((!needed).range())
            } else {
                term.least(past.range(term.var))
            };
        }
        for (position, term) in self.terms.iter().enumerate() {
            if position == tag {
                continue;
            }
            let (low, high) = past.range(term.var);
            let pruned = if term.factor > 0 {
                low
            } else {
                past.initial_max(term.var) - high
            };
            let steps = term.steps_within(excess).min(pruned);
            excess -= term.change(steps);
            if steps < pruned {
                causes.push(term.at_most_below((low, high), steps));
            }
        }
        let Some(term) = self.terms.get(tag) else {
            return !self.guard;
        };
        causes.push(self.guard);
        !term.at_most_below((!needed).range(), 0)
    }
}
