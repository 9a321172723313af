//! Propagating to a fixpoint in bounded time and memory, even where bounds converge slowly.

use super::Engine;
use super::cut::CuttingPlane;
use super::network::Propagation;
use super::store::Conflict;
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};

/// Steps of work between two looks at the control.
pub const STRIDE: i64 = 1 << 14;
/// The trail may have so many entries to start with,
const MIN_TRAIL: usize = 2_000_000;
/// so many more for each domain word,
const TRAIL_PER_WORD: usize = 64;
/// and so many at most.
const MAX_TRAIL: usize = 12_000_000;
/// The inferences at level 0 after which propagation is taken never to converge.
const MAX_ROOT_INFERENCES: usize = 20_000_000;
/// The trail entries that are looked at to see what is converging slowly.
const RECENT_ENTRIES: usize = 256;
const MAX_CUTS: usize = 100_000;

impl Engine<'_> {
    /// Records work, and fails if the caller has cancelled or the trail has grown too long.
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.budget -= steps as i64;
        if self.budget > 0 {
            return Ok(());
        }
        let spent = STRIDE - self.budget;
        self.budget = STRIDE;
        let allowed = MIN_TRAIL + TRAIL_PER_WORD * self.store.word_count();
        if self.store.trail_size() > allowed.min(MAX_TRAIL) {
            return Err(too_many_inferences());
        }
        self.control.advance(spent as u64)
    }

    /// Propagates until nothing more follows, or there is a conflict. It may go back to level 0 on
    /// the way, to add a cut.
    pub(super) fn propagate(&mut self) -> Result<Option<Conflict>, Stop> {
        let mut strides = 0u64;
        let mut dropped_entries = 0;
        self.store.ignores_small_steps = false;
        loop {
            match self.network.run(&mut self.store, &mut self.budget) {
                Ok(Propagation::Fixpoint) => return Ok(None),
                Ok(Propagation::OutOfBudget) => self.spend(0)?,
                Err(conflict) => {
                    self.stats.conflicts += 1;
                    return Ok(Some(conflict));
                }
            }
            strides += 1;
            if strides.is_power_of_two() && strides > 1 {
                if self.add_cut() {
                    strides = 0;
                } else if !self.is_unknown_changing() {
                    // Only auxiliary variables are slow, and deciding the unknowns will fix those.
                    self.store.ignores_small_steps = true;
                }
            }
            if self.store.level() == 0 && self.store.trail_size() > MIN_TRAIL / 2 {
                dropped_entries += self.network.drop_root_trail(&mut self.store);
                // A chain of inequalities can take quadratic time and still come to an end.
                let longest_chain = self.store.word_count().saturating_pow(2);
                if dropped_entries > MAX_ROOT_INFERENCES.max(longest_chain) {
                    return Err(too_many_inferences());
                }
            }
        }
    }

    fn is_unknown_changing(&self) -> bool {
        let now = self.store.now();
        (now.saturating_sub(RECENT_ENTRIES)..now).any(|time| {
            let index = self.store.entry(time).word.var().index();
            let position = self.unknowns.binary_search_by_key(&index, |it| it.index());
            position.is_ok()
        })
    }

    /// Adds a cutting plane that ends the slow convergence of some bounds, if there is a new one.
    fn add_cut(&mut self) -> bool {
        let Some(cut) = CuttingPlane::find(&self.store, &self.network) else {
            return false;
        };
        if self.cuts.len() >= MAX_CUTS || !self.cuts.insert(cut.clone()) {
            return false;
        }
        // Adding a constraint would retract the assumptions.
        let assumptions = std::mem::take(&mut self.assumptions);
        self.backtrack(0);
        let guard = self.add_flag();
        let unmet = cut.guards.iter().map(|&lit| !lit);
        self.add_clause(unmet.chain([guard]));
        self.add_propagator(cut.into_linear(guard));
        self.assumptions = assumptions;
        true
    }
}

fn too_many_inferences() -> Stop {
    let message = "the search would need too many small steps to narrow these unknowns down";
    Problem::new(Code::TooHard, message)
        .help("give the unknowns smaller ranges, or use fewer of them")
        .into()
}
