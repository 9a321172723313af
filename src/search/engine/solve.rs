//! The search for one solution: decide, propagate, learn from each conflict, and now and then start again.

use super::store::{Conflict, Reason};
use super::{Engine, Lit};
use crate::control::Stop;

/// Conflicts in the shortest run between restarts.
const RESTART_UNIT: u64 = 1000;

impl Engine<'_> {
    /// Whether there is a solution under the assumptions. If so, the store holds it.
    pub fn solve(&mut self) -> Result<bool, Stop> {
        self.backtrack(self.assumptions.len());
        let (mut restarts, mut conflicts, mut fixed) = (0, 0, 0);
        while !self.refuted {
            if let Some(conflict) = self.propagate()? {
                self.learn(conflict)?;
                (conflicts, fixed) = (conflicts + 1, 0);
            } else if let Some(&lit) = self.assumptions.get(self.store.level()) {
                if self.store.is_false(lit) {
                    break;
                }
                self.choose(lit);
            } else if conflicts >= RESTART_UNIT * luby(restarts) {
                (restarts, conflicts, fixed) = (restarts + 1, 0, 0);
                self.work.restarts += 1;
                self.store
                    .save_phases(self.assumptions.len() + 1..self.store.level() + 1);
                self.backtrack(self.assumptions.len());
            } else if let Some(lit) = self.decision(&mut fixed, restarts % 2 == 1) {
                self.work.decisions += 1;
                self.choose(lit);
            } else {
                return Ok(!self.refuted);
            }
        }
        Ok(false)
    }

    /// After a failed [`Engine::solve`], a number of leading assumptions that have no solution.
    pub fn failed_prefix(&self) -> usize {
        if self.refuted {
            0
        } else {
            self.store.level() + 1
        }
    }

    /// After a failed [`Engine::solve`], the positions of some assumptions that have no solution together, in order.
    pub fn core(&mut self) -> Vec<usize> {
        let Some(last) = self.failed_prefix().checked_sub(1) else {
            return Vec::new();
        };
        let levels =
            self.nogood
                .choices_behind(!self.assumptions[last], &self.store, &self.network);
        levels
            .into_iter()
            .rev()
            .map(|level| level - 1)
            .chain([last])
            .collect()
    }

    fn decision(&mut self, fixed: &mut usize, scattered: bool) -> Option<Lit> {
        let var = self
            .order
            .best_candidate(&self.store)
            .or_else(|| self.next_of(&self.unknowns, fixed))?;
        Some(self.order.decide(var, scattered, &self.store))
    }

    fn learn(&mut self, conflict: Conflict) -> Result<(), Stop> {
        let start = self.store.now();
        let lesson = (self.store.level() > 0).then(|| {
            self.nogood
                .learn(conflict, &mut self.store, &mut self.network)
        });
        let Some(lesson) = lesson.flatten() else {
            self.refuted = true;
            self.backtrack(0);
            return Ok(());
        };
        self.order.note_conflict(self.nogood.cells());
        self.store.save_phases(lesson.level + 1..self.store.level());
        self.backtrack(lesson.level);
        self.work.learned += 1;
        self.network
            .clauses
            .forget_some(self.work.learned as usize, &self.store);
        let reason = match lesson.lits.len() {
            1 => Reason::Chosen,
            _ => Reason::Clause(self.network.clauses.add(&lesson.lits, Some(lesson.glue))),
        };
        self.store
            .set(lesson.lits[0], reason)
            .expect("a lesson leaves its first statement open");
        self.spend(start + 1 - self.store.now())
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, 1, …
fn luby(index: u64) -> u64 {
    let size = (index + 2).next_power_of_two();
    if index + 2 == size {
        size / 2
    } else {
        luby(index + 1 - size / 2)
    }
}
