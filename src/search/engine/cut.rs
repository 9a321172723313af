//! Cutting planes, against bounds that converge slowly.
//!
//! With `x < y` and `y < x`, each bound moves the other by one, for as long as the range is wide.
//! Adding up the inequalities along such a cycle gives one that does the work in a single step:
//! here `0 <= -2`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use num_integer::Integer;
use rustc_hash::FxBuildHasher;

use super::linear::{LinearLe, LinearTerm};
use super::lit::{DomainWord, IntVar, Lit};
use super::network::Network;
use super::propagator::PropagatorId;
use super::store::{BEGINNING, Reason, Store};

/// A greater factor or limit might overflow as the cut is propagated.
const MAX_FACTOR: u128 = 1 << 32;
const MAX_LIMIT: u128 = 1 << 122;

/// Where all the guards hold, `factor * var + … <= limit`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct CuttingPlane {
    pub guards: Vec<Lit>,
    factors: BTreeMap<IntVar, i128>,
    limit: i128,
}

/// An inequality that moved a bound of a variable.
#[derive(Clone, Copy)]
pub struct BoundStep<'a> {
    pub var: IntVar,
    id: PropagatorId,
    inequality: &'a LinearLe,
}

impl CuttingPlane {
    /// The sum of a cycle of inequalities.
    pub fn around(mut cycle: Vec<BoundStep>, store: &Store) -> Option<Self> {
        // Bounds may move by rounding alone, as with `x = 2 * y` and `x = 2 * z + 1`. A sum shows
        // that only if it starts at a variable that is rounded.
        let steps = cycle.iter().enumerate();
        let (first, _) = steps.max_by_key(|(_, step)| step.inequality.factor(step.var).abs())?;
        cycle.rotate_left(first);
        let mut cut = Self::default();
        for step in cycle {
            cut.eliminate(step.var, step.inequality, store)?;
            cut.round()?;
        }
        Some(cut)
    }

    /// The cut as a propagator, under a guard that stands for all of its own.
    pub fn into_linear(self, guard: Lit) -> LinearLe {
        let term = |(var, factor)| LinearTerm { factor, var };
        LinearLe {
            guard,
            terms: self.factors.into_iter().map(term).collect(),
            limit: self.limit,
        }
    }

    /// Adds an inequality, with both scaled so that `var` drops out. None if that overflows.
    fn eliminate(&mut self, var: IntVar, inequality: &LinearLe, store: &Store) -> Option<()> {
        let mut scale = 1;
        if let Some(own) = self.factors.get(&var) {
            scale = own.abs();
            self.multiply(inequality.factor(var).abs())?;
        }
        let limit = inequality.limit.checked_mul(scale)?;
        self.limit = self.limit.checked_add(limit)?;
        for term in &inequality.terms {
            let factor = term.factor.checked_mul(scale)?;
            if let Some(value) = root_value(term.var, store) {
                self.limit = self.limit.checked_sub(factor.checked_mul(value.into())?)?;
            } else {
                let total = self.factors.entry(term.var).or_default();
                *total = total.checked_add(factor)?;
            }
        }
        self.factors.retain(|_, factor| *factor != 0);
        if inequality.guard != Lit::TRUE {
            self.guards.push(inequality.guard);
        }
        Some(())
    }

    fn multiply(&mut self, scale: i128) -> Option<()> {
        for factor in self.factors.values_mut() {
            *factor = factor.checked_mul(scale)?;
        }
        self.limit = self.limit.checked_mul(scale)?;
        Some(())
    }

    /// Divides by the factors' common divisor. The variables are whole numbers, so the limit can be
    /// rounded down. None if the numbers are still too great.
    fn round(&mut self) -> Option<()> {
        let divisor = common_divisor(self.factors.values().copied());
        for factor in self.factors.values_mut() {
            *factor /= divisor;
        }
        self.limit = self.limit.div_euclid(divisor);
        let is_small = |factor: &i128| factor.unsigned_abs() <= MAX_FACTOR;
        let fits = self.factors.values().all(is_small) && self.limit.unsigned_abs() < MAX_LIMIT;
        fits.then_some(())
    }
}

/// The greatest common divisor; 1 if there are no factors.
pub fn common_divisor(factors: impl Iterator<Item = i128>) -> i128 {
    factors
        .fold(0, |divisor, factor| factor.gcd(&divisor))
        .max(1)
}

/// Follows the latest step of a bound back, through the latest bound that each step read, until an
/// inequality moves the same bound again.
pub fn latest_cycle<'a>(store: &Store, network: &'a Network) -> Option<Vec<BoundStep<'a>>> {
    let mut time = (0..store.now()).rfind(|&time| bound_step(time, store, network).is_some())?;
    let mut chain = IndexMap::<(DomainWord, PropagatorId), BoundStep, FxBuildHasher>::default();
    loop {
        let step = bound_step(time, store, network)?;
        let (position, earlier) = chain.insert_full((store.entry(time).word, step.id), step);
        if earlier.is_some() {
            return Some(chain.into_values().skip(position).collect());
        }
        let past = store.before(time);
        let read = step.inequality.words_read();
        let others = read.filter(|word| !word.is_bitset() && word.var() != step.var);
        time = others.map(|word| past.latest(word)).max()?;
    }
}

/// The trail entry at this time, if it is an inequality's inference about a bounds variable.
fn bound_step<'a>(time: usize, store: &Store, network: &'a Network) -> Option<BoundStep<'a>> {
    let entry = store.entry(time);
    let var = entry.word.var();
    let Reason::Lazy { propagator: id, .. } = entry.reason else {
        return None;
    };
    let inequality = network.propagator(id).as_linear()?;
    let is_bound = !var.is_bitset() && var != inequality.guard.var();
    is_bound.then_some(BoundStep {
        var,
        id,
        inequality,
    })
}

/// The value of a variable that is fixed at level 0.
fn root_value(var: IntVar, store: &Store) -> Option<u64> {
    let (low, high) = store.range(var);
    let is_root = |lit| store.time_of(lit) == BEGINNING;
    let is_fixed = low == high && is_root(var.at_least(low)) && is_root(var.at_most(high));
    is_fixed.then_some(low)
}
