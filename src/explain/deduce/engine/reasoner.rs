//! The propagation loop: making the easiest deduction, again and again.

use std::ops::ControlFlow::{self, Break, Continue};

use super::deduction::RawDeduction;
use super::derivation::{Derivation, Recording};
use super::schedule::Tier;
use super::techniques::Techniques;
use crate::control::{Control, Stop};
use crate::explain::deduce::{Difficulty, Rule};

/// The most effort that is spent on one puzzle, in units of a few nanoseconds. Counting keeps the
/// result the same on every machine.
const MOST_WORK: u64 = 600_000_000;
/// The work of taking a step, once it has been found.
pub(super) const STEP_COST: u64 = 50;
/// The work between reports to the control, and the work that is one unit of the control's.
const REPORT_INTERVAL: u64 = 10_000;
const WORK_PER_REPORTED: u64 = 1_000;
/// The most inferences that are recorded.
pub(super) const MOST_INFERENCES: usize = 20_000;

/// Why reasoning ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Solved,
    Contradiction,
    /// There is no next step of the kinds allowed, no effort left to look for one, or no need.
    Stuck,
}

pub struct Reasoner<'a> {
    pub(super) techniques: &'a Techniques<'a>,
    pub(super) control: &'a Control,
    pub(super) work: u64,
    /// The work after which no more suppositions are tried one by one.
    patience: u64,
    /// How much of the work the control has been told of.
    reported: u64,
}

impl<'a> Reasoner<'a> {
    pub fn new(techniques: &'a Techniques<'a>, control: &'a Control) -> Self {
        Self {
            techniques,
            control,
            work: 0,
            patience: MOST_WORK,
            reported: 0,
        }
    }

    /// Reasons for as long as no step is harder than `ceiling`, short of a long supposition.
    pub fn advance(
        &mut self,
        derivation: &mut Derivation,
        ceiling: Difficulty,
    ) -> Result<Halt, Stop> {
        loop {
            let halt = self.propagate(derivation, ceiling.min(Difficulty::Medium))?;
            if halt != Halt::Stuck || ceiling < Difficulty::Hard || derivation.first_tick.is_some()
            {
                return Ok(halt);
            }
            if self.suppose_briefly(derivation)? {
                continue;
            }
            if let Break(halt) = self.step(derivation, Difficulty::Hard)? {
                return Ok(halt);
            }
        }
    }

    /// Runs the techniques up to `ceiling` to a fixed point.
    fn propagate(
        &mut self,
        derivation: &mut Derivation,
        ceiling: Difficulty,
    ) -> Result<Halt, Stop> {
        loop {
            if let Break(halt) = self.step(derivation, ceiling)? {
                return Ok(halt);
            }
        }
    }

    fn step(
        &mut self,
        derivation: &mut Derivation,
        ceiling: Difficulty,
    ) -> Result<ControlFlow<Halt>, Stop> {
        if derivation.first_tick.is_some() {
            return Ok(Break(Halt::Stuck));
        }
        if derivation.inferences.len() > MOST_INFERENCES {
            self.work = self.work.max(MOST_WORK);
        }
        let deduction = match self.easiest_deduction(derivation, ceiling)? {
            Continue(deduction) => deduction,
            Break(halt) => return Ok(Break(halt)),
        };

        self.work += STEP_COST;
        derivation.apply(&deduction, |_| {});
        if deduction.is_contradiction() {
            return Ok(Break(Halt::Contradiction));
        }
        Ok(Continue(()))
    }

    /// For a reader, a tick comes before crosses that are as easy.
    fn easiest_deduction(
        &mut self,
        derivation: &mut Derivation,
        ceiling: Difficulty,
    ) -> Result<ControlFlow<Halt, RawDeduction>, Stop> {
        let mut crosses: Option<(Tier, RawDeduction)> = None;
        let mut last = None;
        while let Some(technique) = derivation.worklist.next_after(last) {
            last = Some(technique);
            let tier = self.techniques.tier(technique);
            let is_worth_trying = tier.difficulty <= ceiling
                && crosses.as_ref().is_none_or(|it| is_as_easy(tier, it.0))
                && (tier.is_basic() || !derivation.candidates.is_solved());
            if !is_worth_trying {
                break;
            }
            if !self.has_effort_left()? {
                return Ok(Break(Halt::Stuck));
            }

            let candidates = &derivation.candidates;
            let Some(deduction) = self.techniques.run(technique, candidates, &mut self.work) else {
                derivation.worklist.remove(technique);
                continue;
            };
            let can_wait = derivation.recording == Recording::On
                && tier.is_basic()
                && tier.rule != Rule::Stated
                && !deduction.is_decisive();
            if !can_wait {
                return Ok(Continue(deduction));
            }
            crosses.get_or_insert((tier, deduction));
        }

        Ok(match crosses {
            Some((_, deduction)) => Continue(deduction),
            None if derivation.candidates.is_solved() => Break(Halt::Solved),
            None => Break(Halt::Stuck),
        })
    }

    /// Allows only so much more work before suppositions are no longer tried one by one.
    pub fn limit_patience(&mut self, more: Option<u64>) {
        self.patience = more.map_or(MOST_WORK, |more| self.work + more);
    }

    pub(super) fn has_patience_left(&mut self) -> Result<bool, Stop> {
        Ok(self.has_effort_left()? && self.work < self.patience)
    }

    pub fn has_effort_left(&mut self) -> Result<bool, Stop> {
        let unreported = self.work - self.reported;
        if unreported > REPORT_INTERVAL {
            self.control.advance(unreported / WORK_PER_REPORTED)?;
            self.reported = self.work;
        }
        Ok(self.work < MOST_WORK)
    }
}

/// Past the singles, all the basic techniques count as equally easy.
fn is_as_easy(later: Tier, earlier: Tier) -> bool {
    later == earlier || (later.is_basic() && earlier.rule > Rule::LastOption)
}
