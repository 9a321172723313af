//! Decision levels: opening them, undoing them, and reading the trail.

use std::ops::Range;

use super::{BEGINNING, Past, Store, TrailEntry};
use crate::search::engine::lit::Lit;

/// Where the trail and the list of causes stood when a decision level was opened.
#[derive(Clone, Copy)]
pub(super) struct LevelStart {
    time: usize,
    causes: usize,
}

impl Store {
    /// The current decision level.
    pub fn level(&self) -> usize {
        self.levels.len()
    }

    pub(in crate::search::engine) fn open_level(&mut self) {
        self.levels.push(LevelStart {
            time: self.trail.len(),
            causes: self.causes.len(),
        });
    }

    /// Undoes every level above this one.
    pub(in crate::search::engine) fn backtrack(&mut self, level: usize) {
        let start = self.levels[level];
        self.rewind(start.time);
        self.causes.truncate(start.causes);
        self.levels.truncate(level);
    }

    /// Undoes the entry at this time, and all later ones.
    pub(in crate::search::engine) fn rewind(&mut self, time: usize) {
        let undone = &self.trail[time.min(self.trail.len())..];
        for entry in undone.iter().rev() {
            let index = entry.word.index();
            self.states[index] = entry.old;
            self.latest[index] = entry.previous;
        }
        self.trail.truncate(time);
    }

    /// Phase saving: notes the values that were fixed in these levels, so that they can be tried
    /// first when the search is back.
    ///
    /// See Pipatsrisawat and Darwiche, "A lightweight component caching scheme for satisfiability
    /// solvers" (2007).
    pub(in crate::search::engine) fn save_phases(&mut self, levels: Range<usize>) {
        let times = self.start_of(levels.start)..self.start_of(levels.end);
        for entry in &self.trail[times] {
            if entry.new.is_power_of_two() {
                self.phases[entry.word.index()] = entry.new;
            }
        }
    }

    /// The time at which a level above 0 was opened; now, if it is not open or has been rewound.
    fn start_of(&self, level: usize) -> usize {
        let start = self.levels.get(level - 1);
        start.map_or(self.now(), |start| start.time.min(self.now()))
    }

    /// Makes the state at level 0 the one that every word starts in.
    pub(in crate::search::engine) fn drop_root_trail(&mut self) {
        for entry in self.trail.drain(BEGINNING + 1..) {
            self.latest[entry.word.index()] = BEGINNING as u32;
        }
    }

    /// The decision that opened a level, as far as it pruned anything.
    pub fn decision(&self, level: usize) -> Lit {
        let TrailEntry { word, new, .. } = self.trail[self.start_of(level)];
        Lit { word, bits: new }
    }

    /// The share of its variable's values that the decision of a level kept.
    pub fn share_kept(&self, level: usize) -> f64 {
        let start = self.start_of(level);
        if start == self.start_of(level + 1) {
            return 1.0;
        }
        let var = self.trail[start].word.var();
        let size = |past: Past| {
            let (low, high) = past.range(var);
            if var.is_bitset() {
                past.values(var).count_ones().into()
            } else {
                (high - low) as f64 + 1.0
            }
        };
        size(self.before(start + 1)) / size(self.before(start))
    }

    /// The time that the next entry will have.
    pub fn now(&self) -> usize {
        self.trail.len()
    }

    /// A measure of the memory that the trail holds, in entries.
    pub fn trail_size(&self) -> usize {
        self.trail.len() + self.causes.len() / 2
    }

    #[inline]
    pub fn entry(&self, time: usize) -> &TrailEntry {
        &self.trail[time]
    }

    /// The entries before this time that are above level 0, each with its time.
    #[inline]
    pub fn entries_above_root(
        &self,
        before: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, &TrailEntry)> {
        let first = self.start_of(1).min(before);
        (first..before).zip(&self.trail[first..before])
    }

    /// When a true literal came to hold; the beginning, if that was at level 0.
    #[inline]
    pub fn time_of(&self, lit: Lit) -> usize {
        if lit.bits == u64::MAX {
            return BEGINNING;
        }
        let mut time = self.latest[lit.word.index()] as usize;
        while self.trail[time].level > 0 {
            if !lit.follows_from(self.trail[time].old) {
                return time;
            }
            time = self.trail[time].previous as usize;
        }
        BEGINNING
    }

    /// The state at level 0, which holds for good.
    pub fn root(&self) -> Past<'_> {
        self.before(self.start_of(1))
    }

    /// The state just before the entry at this time.
    pub fn before(&self, time: usize) -> Past<'_> {
        Past { store: self, time }
    }
}
