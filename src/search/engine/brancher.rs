//! The branching heuristic: which variable to decide next, and which value to try.
//!
//! A variable's weight is its activity, plus a base activity, times the cube of its *degree*. That
//! counts its constraints, each weighted by how much fixing it tells about the others. No one way of
//! using the weights suits every puzzle, so the search takes turns with each [`Strategy`].

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::activity::Activities;
use super::bitset::members;
use super::lit::{IntVar, Lit};
use super::store::Store;

/// The activity that every variable has at first, in bumps. While it lasts, degree decides.
const BASE_ACTIVITY: f64 = 30.0;
/// How much of that is left after each conflict. Where degree is a poor guide, activity takes over.
const BASE_DECAY: f64 = 0.9995;
const MIN_BASE_ACTIVITY: f64 = 1e-9;
/// The degree of a variable with no constraint.
const MIN_DEGREE: f64 = 0.5;
/// What a propagator adds to the degree of each of its variables.
pub const PROPAGATOR_DEGREE: f64 = 0.4;
/// What an arc with one gap adds.
pub const ARC_DEGREE: f64 = 2.0;
/// The most variables that are compared for one decision.
const MAX_COMPARED: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// The variable with the most weight for each of its values, at the value that it last had.
    SmallDomain,
    /// The value with the most weight of its own, as a SAT solver would choose with a variable for
    /// each. This finds the place for a piece, as well as the piece for a place.
    ActiveValue,
    /// The first way but with any value, so as not to end up where the search has been before.
    RandomValue,
    /// The unknown that the constraints mention first. The moves of a plan are then chosen from the
    /// start onwards, and so only in states that can be reached.
    InOrder,
}

pub struct Brancher {
    pub strategy: Strategy,
    activities: Activities,
    base_activity: f64,
    /// Indexed by variable.
    degrees: Vec<f64>,
    is_candidate: Vec<bool>,
    /// The first unknowns, and the variables that have been in a conflict lately.
    candidates: Vec<IntVar>,
    /// The unknowns among those, in the order of their first constraints.
    by_first_mention: Vec<IntVar>,
    /// For some bounds variables, literals whose bits stand for all of their values, one each.
    value_lits: FxHashMap<IntVar, Vec<Lit>>,
    rng: Rng,
}

impl Brancher {
    pub fn new() -> Self {
        Self {
            strategy: Strategy::SmallDomain,
            activities: Activities::new(),
            base_activity: BASE_ACTIVITY,
            degrees: Vec::new(),
            is_candidate: Vec::new(),
            candidates: Vec::new(),
            by_first_mention: Vec::new(),
            value_lits: FxHashMap::default(),
            rng: Rng::with_seed(0),
        }
    }

    pub fn grow(&mut self, word_count: usize) {
        self.activities.grow(word_count);
        self.degrees.resize(word_count, MIN_DEGREE);
        self.is_candidate.resize(word_count, false);
    }

    pub fn note_unknown(&mut self, var: IntVar) {
        if self.candidates.len() < MAX_COMPARED {
            self.add_candidate(var);
        }
    }

    pub fn note_constraint(&mut self, vars: impl IntoIterator<Item = IntVar>, degree: f64) {
        for var in vars {
            if self.degrees[var.index()] == MIN_DEGREE && self.is_candidate[var.index()] {
                self.by_first_mention.push(var);
            }
            self.degrees[var.index()] += degree;
        }
    }

    pub fn note_value_lits(&mut self, var: IntVar, lits: Vec<Lit>) {
        self.value_lits.insert(var, lits);
    }

    /// Raises the activity of the variables in a conflict, and decays that of all.
    pub fn bump_activities(&mut self, lits: impl Iterator<Item = Lit>, store: &Store) {
        for lit in lits {
            self.add_candidate(lit.var());
            self.activities.bump(lit.var());
            if self.strategy == Strategy::ActiveValue {
                self.activities.bump_values(lit, store);
            }
        }
        self.activities.decay();
        self.base_activity = MIN_BASE_ACTIVITY.max(self.base_activity * BASE_DECAY);
        if self.candidates.len() > MAX_COMPARED {
            self.drop_least_active_candidates();
        }
    }

    fn add_candidate(&mut self, var: IntVar) {
        if !std::mem::replace(&mut self.is_candidate[var.index()], true) {
            self.candidates.push(var);
        }
    }

    fn drop_least_active_candidates(&mut self) {
        let kept = MAX_COMPARED / 2;
        let activity = |var: &IntVar| self.activities.of(*var);
        self.candidates
            .select_nth_unstable_by(kept, |a, b| activity(b).total_cmp(&activity(a)));
        for var in self.candidates.drain(kept..) {
            self.is_candidate[var.index()] = false;
        }
    }

    pub fn best_candidate(&self, store: &Store) -> Option<IntVar> {
        match self.strategy {
            Strategy::ActiveValue => self.best_by_value(store),
            Strategy::InOrder => {
                let mut in_order = self.by_first_mention.iter().copied();
                in_order.find(|&var| !store.is_fixed(var))
            }
            Strategy::SmallDomain | Strategy::RandomValue => self.best(&self.candidates, store),
        }
    }

    /// A good unfixed variable of a list. `fixed_prefix` is how many at its start are thought to be
    /// fixed, and is moved on.
    pub fn select_from(
        &self,
        vars: &[IntVar],
        fixed_prefix: &mut usize,
        store: &Store,
    ) -> Option<IntVar> {
        let is_unfixed = |&var: &IntVar| !store.is_fixed(var);
        let first = match vars[*fixed_prefix..].iter().position(is_unfixed) {
            Some(offset) => *fixed_prefix + offset,
            // What was fixed by a clause that has since been deleted may be unfixed again.
            None => vars.iter().position(is_unfixed)?,
        };
        *fixed_prefix = first;
        let compared = if vars.len() <= MAX_COMPARED {
            MAX_COMPARED
        } else {
            MAX_COMPARED.isqrt()
        };
        self.best(&vars[first..vars.len().min(first + compared)], store)
    }

    /// The variable of a list that has the most weight for each of its values.
    fn best(&self, vars: &[IntVar], store: &Store) -> Option<IntVar> {
        let base = self.base_activity * self.activities.unit();
        let mut best = None;
        let mut best_score = 0.0;
        for &var in vars {
            let weight = (self.activities.of(var) + base) * self.degrees[var.index()].powi(3);
            // An unfixed variable has at least two values, so most need no closer look.
            if weight > 2.0 * best_score && !store.is_fixed(var) {
                let size = self.domain_size(var, store);
                if weight > size * best_score {
                    best = Some(var);
                    best_score = weight / size;
                }
            }
        }
        best
    }

    /// The candidate whose most active value has the most weight.
    fn best_by_value(&self, store: &Store) -> Option<IntVar> {
        let base = self.base_activity * self.activities.unit();
        let mut best = None;
        let mut best_score = 0.0;
        for &var in &self.candidates {
            let weight = |activity: f64| (activity + base) * self.degrees[var.index()].powi(3);
            if weight(self.activities.of(var)) > best_score && !store.is_fixed(var) {
                let score = weight(self.activities.of_best_value(var, store));
                if score > best_score {
                    best = Some(var);
                    best_score = score;
                }
            }
        }
        best
    }

    fn domain_size(&self, var: IntVar, store: &Store) -> f64 {
        if !var.is_bitset()
            && let Some(lits) = self.value_lits.get(&var)
        {
            let left = |lit: &Lit| (store.state(lit.word) & lit.bits).count_ones();
            return lits.iter().map(left).sum::<u32>().into();
        }
        store.spare_values(var) as f64 + 1.0
    }

    /// The literal to try first about an unfixed variable.
    pub fn select_value(&mut self, var: IntVar, store: &Store) -> Lit {
        let whole = [var.among(u64::MAX)];
        let lits: &[Lit] = match self.value_lits.get(&var) {
            Some(lits) => lits,
            None if var.is_bitset() => &whole,
            None => &[],
        };
        let mut values = single_values(lits, store);
        let chosen = match self.strategy {
            Strategy::ActiveValue
                if let Some((value, _)) = self.activities.most_active_value(var, store) =>
            {
                Some(var.among(1 << value))
            }
            Strategy::ActiveValue if store.initial_max(var) == 1 => Some(var.at_least(1)),
            Strategy::RandomValue => {
                let count = values.clone().count().max(1);
                values.nth(self.rng.u32(..count as u32) as usize)
            }
            Strategy::SmallDomain | Strategy::ActiveValue | Strategy::InOrder => {
                let is_phase = |lit: &Lit| store.phase(lit.var()) == lit.bits;
                values.clone().find(is_phase).or_else(|| values.next())
            }
        };
        chosen.unwrap_or_else(|| self.select_bound(var, store))
    }

    /// Tries the least value; but bisects the domain of a variable that has been in a conflict.
    fn select_bound(&self, var: IntVar, store: &Store) -> Lit {
        let least = store.min(var);
        if self.activities.of(var) > 0.0 {
            branch_towards(var, least, store)
        } else {
            var.at_most(least)
        }
    }
}

/// An undecided literal for each value that is left among the bits of these.
fn single_values(lits: &[Lit], store: &Store) -> impl Iterator<Item = Lit> + Clone {
    let values_of = |lit: &Lit| {
        let var = lit.var();
        members(store.values(var) & lit.bits).map(move |value| var.among(1 << value))
    };
    lits.iter()
        .flat_map(values_of)
        .filter(|&lit| !store.is_true(lit))
}

/// A literal that is true of `value`: just that value of a bitset variable, or that half of a
/// bounds variable, so that any number of its values are ruled out in a few steps.
pub fn branch_towards(var: IntVar, value: u64, store: &Store) -> Lit {
    if var.is_bitset() {
        return var.among(1 << value);
    }
    let (low, high) = store.range(var);
    let middle = low.midpoint(high);
    var.at_most(middle).signed(value <= middle)
}
