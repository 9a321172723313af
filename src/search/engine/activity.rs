//! Activity: how large a part each variable, and each value of a bitset variable, has had in recent
//! conflicts. This is VSIDS, from Moskewicz and others, "Chaff" (2001).

use super::bitset::{members, values_from};
use super::lit::{IntVar, Lit};
use super::store::Store;

/// How much of an activity is left after each conflict.
const DECAY: f64 = 0.95;
/// Activities are scaled down when a new conflict adds this much.
const RESCALE_AT: f64 = 1e50;

pub struct Activities {
    /// Indexed by variable. None is less than that of any of its values.
    of_vars: Vec<f64>,
    /// Empty for a variable that has been in no conflict, or has only bounds or two values.
    of_values: Vec<Vec<f64>>,
    /// What a new conflict adds. Raising it is the same as decaying every activity.
    increment: f64,
}

impl Activities {
    pub fn new() -> Self {
        Self {
            of_vars: Vec::new(),
            of_values: Vec::new(),
            increment: 1.0,
        }
    }

    pub fn grow(&mut self, word_count: usize) {
        self.of_vars.resize(word_count, 0.0);
        self.of_values.resize(word_count, Vec::new());
    }

    /// The activity of having been in the latest conflict, and in no other.
    pub fn unit(&self) -> f64 {
        self.increment
    }

    #[inline]
    pub fn of(&self, var: IntVar) -> f64 {
        self.of_vars[var.index()]
    }

    /// The most active of the values that a variable has left, if any is active.
    #[inline]
    pub fn most_active_value(&self, var: IntVar, store: &Store) -> Option<(usize, f64)> {
        let activities = &self.of_values[var.index()];
        if activities.is_empty() {
            return None;
        }
        let mut best = (0, 0.0);
        for value in members(store.values(var)) {
            let activity = activities[value];
            if activity > best.1 {
                best = (value, activity);
            }
        }
        (best.1 > 0.0).then_some(best)
    }

    /// The activity of that value, or of the whole of a variable whose values have none of their own.
    #[inline]
    pub fn of_best_value(&self, var: IntVar, store: &Store) -> f64 {
        if self.of_values[var.index()].is_empty() {
            return self.of(var);
        }
        self.most_active_value(var, store).map_or(0.0, |(_, it)| it)
    }

    pub fn bump(&mut self, var: IntVar) {
        self.of_vars[var.index()] += self.increment;
    }

    /// Raises the activity of the values that a literal is about: those that it allows, or those
    /// that it rules out, whichever are fewer.
    pub fn bump_values(&mut self, lit: Lit, store: &Store) {
        let var = lit.var();
        let greatest = store.initial_max(var);
        if !var.is_bitset() || greatest < 2 {
            return;
        }
        let all = !values_from(greatest as i64 + 1);
        let (allowed, ruled_out) = (lit.bits & all, !lit.bits & all);
        let is_positive = allowed.count_ones() < ruled_out.count_ones();
        let activities = &mut self.of_values[var.index()];
        activities.resize(greatest as usize + 1, 0.0);
        for value in members(if is_positive { allowed } else { ruled_out }) {
            activities[value] += self.increment;
        }
    }

    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > RESCALE_AT {
            let of_values = self.of_values.iter_mut().flatten();
            for activity in self.of_vars.iter_mut().chain(of_values) {
                *activity /= self.increment;
            }
            self.increment = 1.0;
        }
    }
}
