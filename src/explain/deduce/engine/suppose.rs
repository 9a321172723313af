//! Suppositions: trying something, to rule it out when it leads to a contradiction.

use std::cmp::Reverse;

use super::board::{Slot, SlotId};
use super::deduction::Entry;
use super::options::Options;
use super::reasoner::{Halt, Reasoner, State};
use super::sheet::Sheet;
use crate::control::Stop;
use crate::explain::deduce::{Difficulty, Rule};
use crate::id::Table;
use crate::model::Member;
use crate::wording::Finding;

/// The most steps that the contradiction of a short supposition rests on.
const SHORT: u32 = 5;
/// The most suppositions that are weighed against each other.
const MOST_COMPARED: usize = 40;
/// The most suppositions inside each other.
const DEEPEST: usize = 4;

/// Which of the steps since a supposition something rests on, one bit for each. Later steps share the last bit.
type Ancestry = u128;

impl<'a> Reasoner<'a> {
    /// Rules something out by a short supposition, if there is one.
    pub(super) fn suppose_briefly(&mut self, state: &mut State<'a>) -> Result<bool, Stop> {
        self.suppose_within(state, SHORT, Rule::Suppose)
    }

    /// Rules something out by a supposition of any length with no other inside it.
    pub fn suppose_at_length(&mut self, state: &mut State<'a>) -> Result<bool, Stop> {
        self.suppose_within(state, Ancestry::BITS, Rule::LongSuppose)
    }

    /// Rules out something that is known to be false, by any means short of too many suppositions inside each other.
    pub fn refute(&mut self, state: &mut State<'a>, supposed: Finding) -> Result<bool, Stop> {
        self.refute_within(state, supposed, DEEPEST)
    }

    fn refute_within(
        &mut self,
        state: &mut State<'a>,
        supposed: Finding,
        depth: usize,
    ) -> Result<bool, Stop> {
        let mut inner = state.fork(true);
        inner.mark(self.plan, supposed, |_| {});
        while self.advance(&mut inner, Difficulty::Hard)? != Halt::Contradiction {
            let next = self
                .candidates(&inner)
                .first()
                .copied()
                .filter(|_| depth > 1);
            let Some(next) = next else { return Ok(false) };
            if !(self.has_strength()?
                && (self.suppose_at_length(&mut inner)?
                    || self.refute_within(&mut inner, next, depth - 1)?))
            {
                return Ok(false);
            }
        }
        self.conclude(state, Rule::LongSuppose, supposed, inner);
        Ok(true)
    }

    /// Of the first few suppositions that fail within `limit` steps, takes the one that gains most for its length.
    fn suppose_within(
        &mut self,
        state: &mut State<'a>,
        limit: u32,
        rule: Rule,
    ) -> Result<bool, Stop> {
        let (open, mut failures) = (state.sheet.open_options(), Vec::new());
        for supposed in self.candidates(state) {
            if failures.len() == MOST_COMPARED || !self.has_strength()? {
                break;
            }
            if let Some(length) = self.follow(&mut state.fork(false), supposed, limit)? {
                let mut after = state.fork(false);
                let is_over = self
                    .follow(&mut after, self.plan.board.denial(supposed), Ancestry::BITS)?
                    .is_some();
                let gain = if is_over {
                    open
                } else {
                    open - after.sheet.open_options()
                };
                failures.push((Reverse(gain * 1000 / u64::from(length).pow(2)), supposed));
            }
        }
        let Some(&(_, supposed)) = failures.iter().min_by_key(|(worth, _)| worth) else {
            return Ok(false);
        };
        let mut inner = state.fork(state.entries.is_some());
        if inner.entries.is_some() && self.follow(&mut inner, supposed, limit)?.is_none() {
            return Ok(false);
        }
        self.conclude(state, rule, supposed, inner);
        Ok(true)
    }

    fn conclude(&self, state: &mut State<'a>, rule: Rule, supposed: Finding, inner: State) {
        let denial = self.plan.board.denial(supposed);
        if let (Some(entries), Some(inside)) = (&mut state.entries, inner.entries) {
            entries.push(Entry::supposition(rule, supposed, denial, inside));
        }
        state.hardest = state.hardest.max(rule);
        state.mark(self.plan, denial, |_| {});
    }

    /// Supposes something and follows it along the main lines of attack, leaving out whatever rests on more than
    /// `limit` steps. If that ends in a contradiction, gives the number of steps that this rests on.
    fn follow(
        &mut self,
        state: &mut State<'a>,
        supposed: Finding,
        limit: u32,
    ) -> Result<Option<u32>, Stop> {
        let plan = self.plan;
        let mut ancestries: Table<SlotId, Ancestry> = plan.board.slots.iter().map(|_| 0).collect();
        self.work += ancestries.len() as u64;
        state.mark(plan, supposed, |_| {});
        let (mut steps, mut start) = (0, 0);
        while let Some(check) = state
            .next_awake(start)
            .filter(|&check| plan.tier(check).difficulty < Difficulty::Hard)
        {
            start = check + 1;
            if plan.tier(check).is_aside {
                state.put_to_sleep(check);
                continue;
            }
            if !self.has_strength()? {
                break;
            }
            let found = plan
                .run(check, &state.sheet, &mut self.work)
                .map(|deduction| {
                    let own: Ancestry = 1 << steps.min(Ancestry::BITS - 1);
                    (
                        deduction
                            .reads
                            .iter()
                            .fold(own, |all, &(slot, _)| all | ancestries[slot]),
                        deduction,
                    )
                });
            match found {
                Some((ancestry, deduction))
                    if ancestry.count_ones()
                        < limit + u32::from(deduction.concludes.is_empty()) =>
                {
                    state.apply(plan, &deduction, |slot| ancestries[slot] |= ancestry);
                    if deduction.concludes.is_empty() {
                        return Ok(Some(ancestry.count_ones()));
                    }
                    self.work += 50;
                    (steps, start) = (steps + 1, 0);
                }
                _ => state.put_to_sleep(check),
            }
        }
        Ok(None)
    }

    /// What could be supposed, with those first whose ruling out leaves fewest options.
    pub fn candidates(&mut self, state: &State) -> Vec<Finding> {
        let (sheet, board) = (&state.sheet, &self.plan.board);
        let mut ranked = Vec::new();
        for slot in board
            .slots
            .ids()
            .filter(|&slot| self.plan.is_main(slot) && !sheet.is_settled(slot))
        {
            match (sheet.options(slot), board.slots[slot]) {
                (Options::Range(range), Slot::Unknown(var)) if range.low < range.high => {
                    let middle = range.low.midpoint(range.high).min(range.high - 1);
                    let halves = [
                        Finding::AtMost { var, value: middle },
                        Finding::AtLeast {
                            var,
                            value: middle + 1,
                        },
                    ];
                    let ends = [
                        Finding::AtMost {
                            var,
                            value: range.low,
                        },
                        Finding::AtLeast {
                            var,
                            value: range.high,
                        },
                    ];
                    ranked.extend(
                        halves
                            .into_iter()
                            .chain(ends)
                            .map(|finding| (range.size(), finding)),
                    );
                }
                (options, _) => {
                    ranked.extend(options.iter().filter_map(|value| {
                        let rivals = options.count().min(options_across(sheet, slot, value)?);
                        Some((rivals, board.finding(slot, value, true)))
                    }));
                }
            }
        }
        self.work += (board.slots.len() + ranked.len()) as u64;
        ranked.sort_by_key(|&(rivals, _)| rivals);
        ranked.into_iter().map(|(_, finding)| finding).collect()
    }
}

/// The options in the other line through a cell of a grid. Each cell is in two slots, and the second gives none.
fn options_across(sheet: &Sheet, slot: SlotId, value: i64) -> Option<u128> {
    let Slot::Partner { member, domain } = sheet.board.slots[slot] else {
        return Some(u128::MAX);
    };
    let across = sheet.board.slot(
        Member {
            domain,
            index: value as usize,
        },
        member.domain,
    );
    (slot < across).then(|| sheet.options(across).count())
}
