//! Propagating to a fixpoint in bounded time and memory, even where bounds converge slowly.

use super::Engine;
use super::lit::DomainWord;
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
/// After so many checkpoints, the trail is left to fill up.
const MAX_CHECKPOINTS: usize = 40;

impl Engine<'_> {
    /// Records work, and fails if the caller has cancelled or the trail has grown too long.
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.budget -= steps as i64;
        if self.budget > 0 {
            return Ok(());
        }
        let spent = STRIDE - self.budget;
        self.budget = STRIDE;
        if self.store.trail_size() > self.max_trail() {
            return Err(too_many_inferences());
        }
        self.stats.work += spent as u64;
        let dead_ends = self.stats.conflicts;
        self.control.progress_mut().dead_ends = dead_ends;
        if self.stats.work > self.work_limit {
            return Err(Stop::Cancelled);
        }
        self.control.advance(spent as u64)
    }

    fn max_trail(&self) -> usize {
        MAX_TRAIL.min(MIN_TRAIL + TRAIL_PER_WORD * self.store.word_count())
    }

    /// Does some searching that stops, as if cancelled, once all the work so far passes a limit.
    pub fn with_work_limit<T>(
        &mut self,
        limit: Option<u64>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.work_limit = limit.unwrap_or(u64::MAX);
        let result = work(self);
        self.work_limit = u64::MAX;
        result
    }

    /// Propagates until nothing more follows, there is a conflict, or the constraints are refuted.
    /// It may go back to level 0 on the way, to add a shortcut.
    pub(super) fn propagate(&mut self) -> Result<Option<Conflict>, Stop> {
        let mut strides = 0u64;
        let mut dropped_entries = 0;
        self.store.ignores_small_steps = false;
        while !self.is_refuted {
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
                if self.add_shortcut() {
                    strides = 0;
                } else if !self.is_unknown_changing() {
                    // Only auxiliary variables are slow, and deciding the unknowns will fix those.
                    self.store.ignores_small_steps = true;
                }
            }
            let is_slow = strides > 1 && self.store.trail_size() > self.max_trail() / 2;
            if self.store.level() > 0 && is_slow && self.checkpoints < MAX_CHECKPOINTS {
                self.add_checkpoint();
            } else if self.store.level() == 0 && self.store.trail_size() > MIN_TRAIL / 2 {
                dropped_entries += self.network.drop_root_trail(&mut self.store);
                // A chain of inequalities can take quadratic time and still come to an end.
                let longest_chain = self.store.word_count().saturating_pow(2);
                if dropped_entries > MAX_ROOT_INFERENCES.max(longest_chain) {
                    return Err(too_many_inferences());
                }
            }
        }
        Ok(None)
    }

    /// The words that the latest inferences changed.
    pub(super) fn recent_words(&self) -> impl Iterator<Item = DomainWord> {
        let now = self.store.now();
        (now.saturating_sub(RECENT_ENTRIES)..now).map(|time| self.store.entry(time).word)
    }

    fn is_unknown_changing(&self) -> bool {
        self.recent_words().any(|word| {
            let position = self
                .unknowns
                .binary_search_by_key(&word.var().index(), |it| it.index());
            position.is_ok()
        })
    }
}

fn too_many_inferences() -> Stop {
    let message = "the search would need too many small steps to narrow these unknowns down";
    Problem::new(Code::TooHard, message)
        .help("give the unknowns smaller ranges, or use fewer of them")
        .into()
}
