//! Bounds that creep. With `x < y` and `y < x`, each bound moves the other by one, for as long as the range is wide.
//! Adding up the inequalities along such a cycle gives one that does the work in a single step: here `0 <= -2`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use num_integer::Integer;
use rustc_hash::FxBuildHasher;

use super::linear::Linear;
use super::lit::{Cell, Lit, Var};
use super::network::{Network, PropagatorId};
use super::store::{BEGINNING, Reason, Store};

/// A greater factor might overflow as the cut is propagated.
const MAX_FACTOR: u128 = 1 << 32;

/// Where all the guards hold, `factor * var + … <= limit`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Cut {
    pub guards: Vec<Lit>,
    pub terms: BTreeMap<Var, i128>,
    pub limit: i128,
}

impl Cut {
    /// The sum of a cycle of inequalities that is behind one of the latest changes.
    pub fn find(store: &Store, network: &Network) -> Option<Self> {
        let mut time = (0..store.now())
            .rev()
            .find(|&time| inference(time, store, network).is_some())?;
        let mut chain = IndexMap::<(Cell, PropagatorId), &Linear, FxBuildHasher>::default();
        let start = loop {
            let (cell, (id, linear)) = (store.change(time).cell, inference(time, store, network)?);
            if let (start, Some(_)) = chain.insert_full((cell, id), linear) {
                break start;
            }
            let causes = linear
                .bounds_read()
                .filter(|cause| !cause.is_set() && cause.var() != cell.var());
            time = causes.map(|cause| store.before(time).latest(cause)).max()?;
        };
        let mut cycle: Vec<_> = chain[start..]
            .iter()
            .map(|((cell, _), &linear)| (cell.var(), linear))
            .collect();
        // Bounds may creep by rounding alone, as with `x = 2 * y` and `x = 2 * z + 1`. A sum shows that only if it
        // starts at a variable that is rounded.
        let first = (0..cycle.len()).max_by_key(|&at| cycle[at].1.factor(cycle[at].0).abs())?;
        cycle.rotate_left(first);
        let mut cut = Self::default();
        cycle
            .into_iter()
            .try_for_each(|(var, linear)| cut.add(linear, var, store))?;
        Some(cut)
    }

    /// Adds an inequality, with both scaled so that `var` drops out.
    fn add(&mut self, linear: &Linear, var: Var, store: &Store) -> Option<()> {
        let (own_scale, scale) = self
            .terms
            .get(&var)
            .map_or((1, 1), |own| (linear.factor(var).abs(), own.abs()));
        self.terms
            .values_mut()
            .try_for_each(|factor| factor.checked_mul(own_scale).map(|scaled| *factor = scaled))?;
        self.limit = self
            .limit
            .checked_mul(own_scale)?
            .checked_add(linear.limit.checked_mul(scale)?)?;
        for &(factor, var) in &linear.terms {
            let (factor, (low, high)) = (factor.checked_mul(scale)?, store.range(var));
            if low == high
                && [var.at_least(low), var.at_most(high)].map(|lit| store.time_of(lit))
                    == [BEGINNING; 2]
            {
                self.limit = self.limit.checked_sub(factor.checked_mul(low.into())?)?;
            } else {
                let total = self.terms.entry(var).or_default();
                *total = total.checked_add(factor)?;
            }
        }
        self.guards
            .extend((linear.guard != Lit::TRUE).then_some(linear.guard));
        // The variables are whole numbers, so the limit can be rounded down.
        self.terms.retain(|_, factor| *factor != 0);
        let divisor = self
            .terms
            .values()
            .fold(0, |divisor, factor| factor.gcd(&divisor))
            .max(1);
        self.terms
            .values_mut()
            .for_each(|factor| *factor /= divisor);
        self.limit = self.limit.div_euclid(divisor);
        let fits = self
            .terms
            .values()
            .all(|factor| factor.unsigned_abs() <= MAX_FACTOR);
        (fits && self.limit.unsigned_abs() < MAX_FACTOR << 90).then_some(())
    }
}

/// The inequality that made the change at this time, if one did and the variable is wide.
fn inference<'a>(
    time: usize,
    store: &Store,
    network: &'a Network,
) -> Option<(PropagatorId, &'a Linear)> {
    match store.change(time) {
        change if change.cell.is_set() => None,
        change if let Reason::Propagator(id, _) = change.reason => {
            let linear = network.propagator(id).as_linear()?;
            (linear.guard.var() != change.cell.var()).then_some((id, linear))
        }
        _ => None,
    }
}
