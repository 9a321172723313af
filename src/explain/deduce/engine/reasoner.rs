//! Making the easiest deduction, again and again.

use super::board::SlotId;
use super::deduction::{Deduction, Entry};
use super::options::ones;
use super::plan::{Plan, Tier};
use super::sheet::Sheet;
use crate::control::{Control, Stop};
use crate::explain::deduce::{Difficulty, Rule};
use crate::model::VarId;
use crate::wording::Finding;

/// The most effort that is spent on one puzzle, in units of a few nanoseconds. Counting keeps the result the same on
/// every machine.
const MOST_WORK: u64 = 600_000_000;
/// The most deductions that are recorded.
const MOST_ENTRIES: usize = 20_000;

/// Why reasoning ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Solved,
    Contradiction,
    /// There is no next step of the kinds allowed, or no effort left to look for one.
    Stuck,
}

/// A sheet, what is worth looking at on it, and how it came about.
#[derive(Clone)]
pub struct State<'a> {
    pub(super) sheet: Sheet<'a>,
    /// One bit for each check that might find something.
    awake: Vec<u64>,
    /// The deductions, if they are being recorded.
    pub entries: Option<Vec<Entry>>,
    pub hardest: Rule,
}

impl<'a> State<'a> {
    pub fn new(plan: &'a Plan, is_recorded: bool) -> Self {
        let mut awake = vec![0; plan.size().div_ceil(64)];
        (0..plan.size()).for_each(|check| awake[check / 64] |= 1 << (check % 64));
        Self {
            sheet: Sheet::new(&plan.board),
            awake,
            entries: is_recorded.then(Vec::new),
            hardest: Rule::Stated,
        }
    }

    /// A copy with no history, to try something on.
    pub(super) fn fork(&self, is_recorded: bool) -> Self {
        let (sheet, awake) = (self.sheet.clone(), self.awake.clone());
        Self {
            sheet,
            awake,
            entries: is_recorded.then(Vec::new),
            hardest: Rule::Stated,
        }
    }

    /// Everything that is known of the variables.
    pub fn findings(&self) -> Vec<Finding> {
        Entry::standing(&self.sheet)
    }

    /// The variables that are not settled, with the values that they may still have, or the first of very many.
    pub fn open(&self) -> Vec<(VarId, Vec<i64>)> {
        let slots = self
            .sheet
            .board
            .model
            .vars
            .ids()
            .map(|var| (var, self.sheet.board.var_slot(var)));
        let open = slots.filter(|&(_, slot)| !self.sheet.is_settled(slot));
        open.map(|(var, slot)| {
            (
                var,
                self.sheet
                    .options(slot)
                    .iter()
                    .take(super::options::MOST_OPTIONS)
                    .collect(),
            )
        })
        .collect()
    }

    pub(super) fn mark(&mut self, plan: &Plan, finding: Finding, mut changed: impl FnMut(SlotId)) {
        let awake = &mut self.awake;
        self.sheet.mark(finding, &mut |slot| {
            plan.watching(slot)
                .iter()
                .for_each(|&check| awake[check as usize / 64] |= 1 << (check % 64));
            changed(slot);
        });
    }

    pub(super) fn apply(
        &mut self,
        plan: &Plan,
        deduction: &Deduction,
        mut changed: impl FnMut(SlotId),
    ) {
        self.hardest = self.hardest.max(deduction.rule);
        if let Some(entries) = &mut self.entries {
            entries.push(Entry::new(deduction, &self.sheet));
        }
        deduction
            .concludes
            .iter()
            .for_each(|&finding| self.mark(plan, finding, &mut changed));
    }

    /// The first check from `start` on that is awake.
    pub(super) fn next_awake(&self, start: usize) -> Option<usize> {
        let first = *self.awake.get(start / 64)? & (u64::MAX << (start % 64));
        let words = [first]
            .into_iter()
            .chain(self.awake[start / 64 + 1..].iter().copied());
        words
            .zip(start / 64..)
            .find_map(|(word, at)| Some(at * 64 + ones(word).next()?))
    }

    pub(super) fn put_to_sleep(&mut self, check: usize) {
        self.awake[check / 64] &= !(1 << (check % 64));
    }
}

pub struct Reasoner<'a> {
    pub(super) plan: &'a Plan<'a>,
    control: &'a Control,
    pub(super) work: u64,
    /// How much of the work the control has been told of.
    reported: u64,
}

impl<'a> Reasoner<'a> {
    pub fn new(plan: &'a Plan<'a>, control: &'a Control) -> Self {
        Self {
            plan,
            control,
            work: 0,
            reported: 0,
        }
    }

    /// Reasons for as long as no step is harder than `ceiling`, short of a long supposition.
    pub fn advance(&mut self, state: &mut State<'a>, ceiling: Difficulty) -> Result<Halt, Stop> {
        loop {
            let halt = self.deduce(state, ceiling.min(Difficulty::Medium))?;
            if halt != Halt::Stuck || ceiling < Difficulty::Hard {
                return Ok(halt);
            }
            if !self.suppose_briefly(state)? {
                match self.step(state, Difficulty::Hard)? {
                    Some(halt) => return Ok(halt),
                    None => continue,
                }
            }
        }
    }

    /// Makes deductions that need no supposition.
    fn deduce(&mut self, state: &mut State<'a>, ceiling: Difficulty) -> Result<Halt, Stop> {
        loop {
            if let Some(halt) = self.step(state, ceiling)? {
                return Ok(halt);
            }
        }
    }

    /// Makes the easiest deduction. When it is being recorded, a tick comes before a cross that is as easy.
    fn step(&mut self, state: &mut State<'a>, ceiling: Difficulty) -> Result<Option<Halt>, Stop> {
        if state
            .entries
            .as_ref()
            .is_some_and(|entries| entries.len() > MOST_ENTRIES)
        {
            self.work = self.work.max(MOST_WORK);
        }
        let (mut found, mut start): (Option<(Tier, Deduction)>, _) = (None, 0);
        while let Some(check) = state.next_awake(start) {
            let tier = self.plan.tier(check);
            let is_basic = tier.difficulty == Difficulty::Easy && !tier.is_aside;
            let is_enough = |(easiest, _): &(Tier, _)| {
                easiest != &tier && !(is_basic && easiest.rule > Rule::LastOption)
            };
            if found.as_ref().is_some_and(is_enough)
                || tier.difficulty > ceiling
                || (!is_basic && state.sheet.is_solved())
            {
                break;
            }
            if !self.has_strength()? {
                return Ok(Some(Halt::Stuck));
            }
            match self.plan.run(check, &state.sheet, &mut self.work) {
                None => state.put_to_sleep(check),
                Some(deduction)
                    if deduction.is_decisive()
                        || state.entries.is_none()
                        || !is_basic
                        || tier.rule == Rule::Stated =>
                {
                    found = Some((tier, deduction));
                    break;
                }
                Some(deduction) => _ = found.get_or_insert((tier, deduction)),
            }
            start = check + 1;
        }
        let Some((_, deduction)) = found else {
            return Ok(Some(if state.sheet.is_solved() {
                Halt::Solved
            } else {
                Halt::Stuck
            }));
        };
        self.work += 50;
        state.apply(self.plan, &deduction, |_| {});
        Ok(deduction
            .concludes
            .is_empty()
            .then_some(Halt::Contradiction))
    }

    /// Whether there is effort left to spend.
    pub fn has_strength(&mut self) -> Result<bool, Stop> {
        if self.work - self.reported > 10_000 {
            self.control.advance((self.work - self.reported) / 1000)?;
            self.reported = self.work;
        }
        Ok(self.work < MOST_WORK)
    }
}
