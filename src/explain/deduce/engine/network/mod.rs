//! The small clues of a puzzle as a plain constraint network, with one word of bits for each
//! variable.
//!
//! It finds nothing that the techniques would not, and keeps no account of why, which makes it many
//! times as fast. It is used where very many cases must be tried and few of them told: to plan a
//! deep supposition (`lookahead`), and to see which of a step's grounds (`support`) and which of a
//! puzzle's clues (`puzzle`) are spare.

mod constraint;
mod lookahead;
mod puzzle;
mod support;
mod translate;

use std::collections::VecDeque;

pub use lookahead::{Planner, RefutationPlan};
pub use puzzle::BitPuzzle;
pub use support::{Ground, minimal_support};
pub use translate::Translator;

use self::constraint::BitConstraint;
use super::candidate_set::ones;
use crate::id::{Table, id_type};
use crate::model::VarId;

/// The candidates of each variable. Bit 0 is for its least value.
pub type VarBits = Table<VarId, u64>;

/// The most dead ends in one search, and the most variables. What needs more is left to a search
/// that learns.
const MOST_DEAD_ENDS: usize = 300;
const MOST_SEARCHED: usize = 2_000;

id_type!(BitConstraintId);

struct BitNetwork<'a> {
    constraints: Table<BitConstraintId, &'a BitConstraint>,
    watchers: Table<VarId, Vec<BitConstraintId>>,
    /// Those that are in the queue, or are switched off, and so are not to be queued.
    is_held: Table<BitConstraintId, bool>,
    queue: VecDeque<BitConstraintId>,
    /// The bits of the variables being searched, before each choice that is still in force.
    trail: Vec<u64>,
    /// How many times a constraint has been run.
    runs: u64,
}

impl<'a> BitNetwork<'a> {
    fn new(vars: &VarBits, constraints: impl Iterator<Item = &'a BitConstraint>) -> Self {
        let constraints: Table<BitConstraintId, _> = constraints.collect();
        let mut watchers: Table<VarId, Vec<_>> = vars.ids().map(|_| Vec::new()).collect();
        for (id, constraint) in constraints.entries() {
            // What narrows one variable has had its say once it has run.
            if let [_, _, ..] = constraint.vars[..] {
                constraint.vars.iter().for_each(|&it| watchers[it].push(id));
            }
        }
        Self {
            is_held: constraints.ids().map(|_| false).collect(),
            constraints,
            watchers,
            queue: VecDeque::new(),
            trail: Vec::new(),
            runs: 0,
        }
    }

    /// Switches on just some of the constraints, and queues them.
    fn start(&mut self, is_on: impl Fn(BitConstraintId) -> bool) {
        for id in self.constraints.ids() {
            self.is_held[id] = true;
            if is_on(id) {
                self.queue.push_back(id);
            }
        }
    }

    /// Once [started](Self::start): whether there is a solution that is wanted, unless a short search
    /// cannot tell. `scope` has at least each variable that is tied to another.
    fn find(
        &mut self,
        bits: &VarBits,
        scope: &[VarId],
        is_wanted: &impl Fn(&VarBits) -> bool,
    ) -> Option<bool> {
        let mut bits = bits.clone();
        if self.propagate(&mut bits).is_err() {
            return Some(false);
        }
        if scope.len() > MOST_SEARCHED {
            return None;
        }
        self.trail.clear();
        self.backtrack(&mut bits, scope, is_wanted, &mut 0)
    }

    /// The variable with fewest candidates comes first.
    fn backtrack(
        &mut self,
        bits: &mut VarBits,
        scope: &[VarId],
        is_wanted: &impl Fn(&VarBits) -> bool,
        dead_ends: &mut usize,
    ) -> Option<bool> {
        let open = scope.iter().filter(|&&var| is_open(bits[var]));
        let Some(&var) = open.min_by_key(|&&var| bits[var].count_ones()) else {
            return Some(is_wanted(bits));
        };
        let mark = self.trail.len();
        self.trail.extend(scope.iter().map(|&var| bits[var]));
        for position in ones(bits[var]) {
            let is_consistent = self.narrow(bits, var, 1 << position).is_ok();
            if is_consistent && self.backtrack(bits, scope, is_wanted, dead_ends)? {
                return Some(true);
            }
            self.trail.truncate(mark + scope.len());
            for (&var, &before) in scope.iter().zip(&self.trail[mark..]) {
                bits[var] = before;
            }
            *dead_ends += 1;
            if *dead_ends > MOST_DEAD_ENDS {
                return None;
            }
        }
        Some(false)
    }

    /// Narrows a variable, and propagates.
    fn narrow(&mut self, bits: &mut VarBits, var: VarId, kept: u64) -> Result<(), BitConstraintId> {
        bits[var] &= kept;
        wake(&self.watchers[var], &mut self.is_held, &mut self.queue);
        self.propagate(bits)
    }

    /// Runs the queue to a fixed point, or gives the constraint that cannot be met.
    fn propagate(&mut self, bits: &mut VarBits) -> Result<(), BitConstraintId> {
        while let Some(id) = self.queue.pop_front() {
            let constraint = self.constraints[id];
            self.is_held[id] = constraint.is_idempotent();
            self.runs += 1;
            let changed = |var| wake(&self.watchers[var], &mut self.is_held, &mut self.queue);
            let is_met = constraint.filter(bits, changed).is_some();
            if constraint.is_idempotent() {
                self.is_held[id] = false;
            }
            if !is_met {
                self.queue.drain(..).for_each(|it| self.is_held[it] = false);
                return Err(id);
            }
        }
        Ok(())
    }
}

fn wake(
    watchers: &[BitConstraintId],
    is_held: &mut Table<BitConstraintId, bool>,
    queue: &mut VecDeque<BitConstraintId>,
) {
    for &id in watchers {
        if !std::mem::replace(&mut is_held[id], true) {
            queue.push_back(id);
        }
    }
}

/// Whether there are several bits.
fn is_open(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) != 0
}
