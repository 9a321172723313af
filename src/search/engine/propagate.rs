//! Running the constraints to their end, in bounded time and memory.

use super::Engine;
use super::cut::Cut;
use super::linear::Linear;
use super::store::Conflict;
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};

/// Steps of work between two looks at the control.
pub const STRIDE: i64 = 1 << 14;
/// The changes that may be kept in memory: so many to start with, so many more for each cell, and so many at most.
const MIN_TRAIL: usize = 2_000_000;
const TRAIL_PER_CELL: usize = 64;
const MAX_TRAIL: usize = 12_000_000;
/// The changes that the facts alone may make before they are taken to be creeping without end.
const MAX_CREEP: usize = 20_000_000;
/// The changes that are looked at to see what is creeping.
const LATEST: usize = 256;
const MAX_CUTS: usize = 100_000;

impl Engine<'_> {
    /// Records work, and fails if the caller has cancelled.
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.budget -= steps as i64;
        if self.budget > 0 {
            return Ok(());
        }
        let spent = STRIDE - std::mem::replace(&mut self.budget, STRIDE);
        if self.store.length() > MAX_TRAIL.min(MIN_TRAIL + TRAIL_PER_CELL * self.store.cell_count())
        {
            return Err(too_many_deductions());
        }
        self.control.advance(spent as u64)
    }

    /// Narrows until nothing more follows, or there is a conflict. It may go back to level 0 on the way.
    pub(super) fn propagate(&mut self) -> Result<Option<Conflict>, Stop> {
        let (mut strides, mut dropped) = (0u64, 0);
        self.store.is_coarse = false;
        loop {
            match self.network.run(&mut self.store, &mut self.budget) {
                Ok(true) => return Ok(None),
                Ok(false) => self.spend(0)?,
                Err(conflict) => {
                    self.work.conflicts += 1;
                    return Ok(Some(conflict));
                }
            }
            strides += 1;
            if strides.is_power_of_two() && strides > 1 {
                if self.add_cut() {
                    strides = 0;
                } else if !self.is_unknown_moving() {
                    // Only intermediate results creep, and deciding the unknowns will fix those.
                    self.store.is_coarse = true;
                }
            }
            if self.store.level() == 0 && self.store.length() > MIN_TRAIL / 2 {
                dropped += self.network.drop_history(&mut self.store);
                // A chain of inequalities can take this long and still come to an end.
                if dropped > MAX_CREEP.max(self.store.cell_count().saturating_pow(2)) {
                    return Err(too_many_deductions());
                }
            }
        }
    }

    fn is_unknown_moving(&self) -> bool {
        let mut latest = (0..self.store.now())
            .rev()
            .take(LATEST)
            .map(|time| self.store.change(time).cell.var());
        latest.any(|var| {
            self.unknowns
                .binary_search_by_key(&var.index(), |unknown| unknown.index())
                .is_ok()
        })
    }

    /// Ends the creeping of some bounds, if a new cut can.
    fn add_cut(&mut self) -> bool {
        let Some(cut) = Cut::find(&self.store, &self.network) else {
            return false;
        };
        if self.cuts.len() >= MAX_CUTS || !self.cuts.insert(cut.clone()) {
            return false;
        }
        let assumptions = std::mem::take(&mut self.assumptions);
        self.backtrack(0);
        let guard = self.add_var(1).at_least(1);
        self.add_clause(cut.guards.into_iter().map(|lit| !lit).chain([guard]));
        let terms = cut
            .terms
            .into_iter()
            .map(|(var, factor)| (factor, var))
            .collect();
        self.add_propagator(Linear {
            guard,
            terms,
            limit: cut.limit,
        });
        self.assumptions = assumptions;
        true
    }
}

fn too_many_deductions() -> Stop {
    Problem::new(
        Code::TooHard,
        "the search would need too many small steps to narrow these unknowns down",
    )
    .help("give the unknowns smaller ranges, or use fewer of them")
    .into()
}
