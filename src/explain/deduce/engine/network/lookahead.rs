//! Planning suppositions inside each other, with as few dead ends as can quickly be found.
//!
//! This is a look-ahead search with restarts. The variables are short-listed by how often their
//! constraints have failed (Boussemart and others' dom/wdeg), and each value of those is tried, to
//! see which variable leaves least to do.

use super::{BitConstraintId, BitNetwork, Translator, VarBits, is_open};
use crate::control::{Control, Stop};
use crate::explain::deduce::engine::candidate_set::ones;
use crate::id::Table;
use crate::model::VarId;

/// How many variables are looked into before one is chosen.
const SHORT_LIST: usize = 40;
/// What a case counts for however soon it fails, where one that changes nothing counts for 1.
const COST_OF_A_CASE: f64 = 0.01;
/// The runs of constraints that the first attempt is allowed. Each that fails allows a third more.
const FIRST_ALLOWANCE: u64 = 5_000;
/// The most runs, and the most suppositions, in all the plans for one puzzle.
const MOST_RUNS: u64 = 40_000_000;
const MOST_SUPPOSITIONS: usize = 5_000;
/// The runs that are one unit of the control's work.
const RUNS_PER_REPORTED: u64 = 50;

/// To suppose that a variable has a value, and to rule out some things under that, one after
/// another, ends in a contradiction.
pub struct RefutationPlan {
    pub var: VarId,
    /// That of the value, among the variable's bits.
    pub position: usize,
    pub inside: Vec<RefutationPlan>,
}

impl RefutationPlan {
    fn size(&self) -> usize {
        1 + self.inside.iter().map(Self::size).sum::<usize>()
    }
}

pub struct Planner<'a> {
    network: BitNetwork<'a>,
    /// One more than the number of times that each constraint has failed.
    weights: Table<BitConstraintId, u64>,
    allowance: u64,
    attempts: usize,
    planned: usize,
}

impl<'a> Planner<'a> {
    /// There is none unless the network can hold the whole puzzle.
    pub fn new(translator: &'a Translator) -> Option<Self> {
        let network = BitNetwork::new(&translator.declared, translator.everything()?.into_iter());
        Some(Self {
            weights: network.constraints.ids().map(|_| 1).collect(),
            network,
            allowance: FIRST_ALLOWANCE,
            attempts: 0,
            planned: 0,
        })
    }

    /// A way to rule out one of the candidates that are not `possible`, unless none is left or the
    /// effort has run out.
    pub fn plan(
        &mut self,
        bits: &VarBits,
        possible: &VarBits,
        control: &Control,
    ) -> Result<Option<RefutationPlan>, Stop> {
        let refutable = |var| bits[var] & !possible[var];
        while self.network.runs < MOST_RUNS && self.planned < MOST_SUPPOSITIONS {
            let Some(var) = self.choose(bits, |var| refutable(var) != 0, control)? else {
                break;
            };
            self.attempts += 1;
            let positions: Vec<usize> = ones(refutable(var)).collect();
            let position = positions[self.attempts % positions.len()];

            let limit = MOST_RUNS.min(self.network.runs + self.allowance);
            if let Some(plan) = self.refute(bits, var, position, limit, control)? {
                self.planned += plan.size();
                return Ok(Some(plan).filter(|_| self.planned <= MOST_SUPPOSITIONS));
            }
            self.allowance += self.allowance / 3;
        }
        Ok(None)
    }

    /// A plan against one value, if it is found before the runs reach `limit`.
    fn refute(
        &mut self,
        bits: &VarBits,
        var: VarId,
        position: usize,
        limit: u64,
        control: &Control,
    ) -> Result<Option<RefutationPlan>, Stop> {
        let mut bits = bits.clone();
        let mut inside = Vec::new();
        let mut is_consistent = self.narrow(&mut bits, var, 1 << position);
        let mut split = var;
        while is_consistent {
            if !is_open(bits[split]) {
                match self.choose(&bits, |_| true, control)? {
                    Some(next) if self.network.runs < limit => split = next,
                    _ => return Ok(None),
                }
            }
            let next = bits[split].trailing_zeros() as usize;
            let Some(plan) = self.refute(&bits, split, next, limit, control)? else {
                return Ok(None);
            };
            inside.push(plan);
            is_consistent = self.narrow(&mut bits, split, !(1 << next));
        }
        Ok(Some(RefutationPlan {
            var,
            position,
            inside,
        }))
    }

    /// The open variable whose cases seem to leave least to do.
    fn choose(
        &mut self,
        bits: &VarBits,
        is_eligible: impl Fn(VarId) -> bool,
        control: &Control,
    ) -> Result<Option<VarId>, Stop> {
        let before = self.network.runs;
        let mut best = None;
        let mut least = f64::INFINITY;
        for var in self.short_list(bits, is_eligible) {
            let mut cost = 0.0;
            for position in ones(bits[var]) {
                if cost < least {
                    cost += COST_OF_A_CASE + self.left_after(bits, var, position);
                }
            }
            if cost < least {
                (best, least) = (Some(var), cost);
            }
        }
        control.advance((self.network.runs - before) / RUNS_PER_REPORTED)?;
        Ok(best)
    }

    fn short_list(&self, bits: &VarBits, is_eligible: impl Fn(VarId) -> bool) -> Vec<VarId> {
        let mut open: Vec<VarId> = bits.ids().collect();
        open.retain(|&var| is_open(bits[var]) && is_eligible(var));
        open.sort_by_cached_key(|&var| {
            let weights = self.network.watchers[var]
                .iter()
                .map(|&it| self.weights[it]);
            (u64::from(bits[var].count_ones()) << 32) / weights.sum::<u64>().max(1)
        });
        open.truncate(SHORT_LIST);
        open
    }

    /// A guess, from 0 to 1, at the share of the work that is left once a value is supposed: the
    /// sixteenth root of the share of the combinations.
    fn left_after(&mut self, before: &VarBits, var: VarId, position: usize) -> f64 {
        let mut after = before.clone();
        if !self.narrow(&mut after, var, 1 << position) {
            return 0.0;
        }
        let count = |bits: &u64| f64::from(bits.count_ones());
        let changes = after.iter().zip(before.iter()).filter(|(a, b)| a != b);
        let share: f64 = changes.map(|(a, b)| count(a) / count(b)).product();
        // Unlike a power, a square root is rounded alike on every machine.
        share.sqrt().sqrt().sqrt().sqrt()
    }

    /// Whether no contradiction comes of it.
    fn narrow(&mut self, bits: &mut VarBits, var: VarId, kept: u64) -> bool {
        let narrowed = self.network.narrow(bits, var, kept);
        narrowed.map_err(|failed| self.weights[failed] += 1).is_ok()
    }
}
