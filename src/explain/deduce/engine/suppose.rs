//! Proof by contradiction: supposing something, and denying it when propagation from it fails. A
//! SAT solver calls this failed-literal probing, and a sudoku player a forcing chain.

use std::cmp::Reverse;

use super::candidate_set::CandidateSet;
use super::candidates::Candidates;
use super::deduction::RawDeduction;
use super::derivation::{Derivation, Recording};
use super::reasoner::{Halt, Reasoner, STEP_COST};
use super::schedule::Salience;
use super::slots::{Slot, SlotId};
use super::techniques::TechniqueId;
use crate::control::Stop;
use crate::explain::deduce::{Difficulty, Rule};
use crate::id::Table;
use crate::model::{Bounds, Member, VarId};
use crate::wording::Finding;

/// The most steps that the contradiction of a short supposition rests on, and of a long one.
pub const SHORT: u32 = 5;
const LONG: u32 = Ancestry::BITS;
/// The most suppositions that are weighed against each other.
const MOST_COMPARED: usize = 40;
/// The most suppositions inside each other.
const DEEPEST: usize = 4;

/// Which of the steps since a supposition something rests on, one bit for each. Later steps share
/// the last bit.
type Ancestry = u128;

impl Reasoner<'_> {
    /// Rules something out by a short supposition, if there is one.
    pub(super) fn suppose_briefly(&mut self, derivation: &mut Derivation) -> Result<bool, Stop> {
        self.suppose_within(derivation, SHORT, Rule::Suppose)
    }

    /// Rules something out by a supposition of any length with no other inside it.
    pub fn suppose_at_length(&mut self, derivation: &mut Derivation) -> Result<bool, Stop> {
        self.suppose_within(derivation, LONG, Rule::LongSuppose)
    }

    /// Rules out something that is known to be false, by any means short of too many suppositions
    /// inside each other.
    pub fn refute(&mut self, derivation: &mut Derivation, supposed: Finding) -> Result<bool, Stop> {
        self.refute_within(derivation, supposed, DEEPEST)
    }

    fn refute_within(
        &mut self,
        derivation: &mut Derivation,
        supposed: Finding,
        depth: usize,
    ) -> Result<bool, Stop> {
        let mut branch = derivation.supposing(supposed, Recording::On);
        while self.advance(&mut branch, Difficulty::Hard)? != Halt::Contradiction {
            let Some(&next) = self.hypotheses(&branch).first() else {
                return Ok(false);
            };
            if depth == 1 || !self.has_effort_left()? {
                return Ok(false);
            }
            let has_advanced = self.suppose_at_length(&mut branch)?
                || self.refute_within(&mut branch, next, depth - 1)?;
            if !has_advanced {
                return Ok(false);
            }
        }
        derivation.deny(Rule::LongSuppose, supposed, branch.inferences);
        Ok(true)
    }

    fn suppose_within(
        &mut self,
        derivation: &mut Derivation,
        limit: u32,
        rule: Rule,
    ) -> Result<bool, Stop> {
        let Some(supposed) = self.best_failing_hypothesis(derivation, limit)? else {
            return Ok(false);
        };

        // The search kept no record, so it is followed again if one is wanted.
        let mut steps = Vec::new();
        if derivation.recording == Recording::On {
            let mut branch = derivation.supposing(supposed, Recording::On);
            if self.steps_to_contradiction(&mut branch, limit)?.is_none() {
                return Ok(false);
            }
            steps = branch.inferences;
        }
        derivation.deny(rule, supposed, steps);
        Ok(true)
    }

    /// Of the first few that fail within `limit` steps, the one that gains most for its length.
    fn best_failing_hypothesis(
        &mut self,
        derivation: &Derivation,
        limit: u32,
    ) -> Result<Option<Finding>, Stop> {
        let mut failures = Vec::new();
        for supposed in self.hypotheses(derivation) {
            if failures.len() == MOST_COMPARED || !self.has_patience_left()? {
                break;
            }
            let mut branch = derivation.supposing(supposed, Recording::Off);
            if let Some(length) = self.steps_to_contradiction(&mut branch, limit)? {
                let gain = self.gain_from_denying(derivation, supposed)?;
                let worth = gain * 1000 / u64::from(length).pow(2);
                failures.push((worth, supposed));
            }
        }

        let best = failures.iter().min_by_key(|&&(worth, _)| Reverse(worth));
        Ok(best.map(|&(_, supposed)| supposed))
    }

    /// How much less would be left to find if something were denied.
    fn gain_from_denying(&mut self, before: &Derivation, supposed: Finding) -> Result<u64, Stop> {
        let denial = self.techniques.slots.denial(supposed);
        let mut after = before.supposing(denial, Recording::Off);
        let left = match self.steps_to_contradiction(&mut after, LONG)? {
            Some(_) => 0,
            None => after.candidates.uncertainty(),
        };
        Ok(before.candidates.uncertainty() - left)
    }

    /// Propagates by the primary techniques, leaving out whatever rests on more than `limit` steps.
    /// If that ends in a contradiction, gives the number of steps that this rests on.
    fn steps_to_contradiction(
        &mut self,
        branch: &mut Derivation,
        limit: u32,
    ) -> Result<Option<u32>, Stop> {
        let slots = self.techniques.slots.ids();
        let mut ancestries: Table<SlotId, Ancestry> = slots.map(|_| 0).collect();
        self.work += ancestries.len() as u64;

        let mut steps = 0;
        while let Some((technique, found)) = self.primary_deduction(branch)? {
            let ancestry = ancestry_of(steps, &found.reads, &ancestries);
            let length = ancestry.count_ones();
            if found.is_contradiction() && length <= limit {
                branch.apply(&found, |_| {});
                return Ok(Some(length));
            } else if length < limit {
                branch.apply(&found, |slot| ancestries[slot] |= ancestry);
                self.work += STEP_COST;
                steps += 1;
            } else {
                branch.worklist.remove(technique);
            }
        }
        Ok(None)
    }

    /// The first thing that a primary technique finds, short of a hard one.
    pub(super) fn primary_deduction(
        &mut self,
        branch: &mut Derivation,
    ) -> Result<Option<(TechniqueId, RawDeduction)>, Stop> {
        let techniques = self.techniques;
        let mut last = None;
        while let Some(technique) = branch.worklist.next_after(last) {
            let tier = techniques.tier(technique);
            if tier.difficulty >= Difficulty::Hard {
                break;
            }
            if tier.salience == Salience::Primary {
                if !self.has_effort_left()? {
                    break;
                }
                if let Some(found) = techniques.run(technique, &branch.candidates, &mut self.work) {
                    return Ok(Some((technique, found)));
                }
            }
            branch.worklist.remove(technique);
            last = Some(technique);
        }
        Ok(None)
    }

    /// What could be supposed, with those first whose denial leaves fewest candidates.
    pub fn hypotheses(&mut self, derivation: &Derivation) -> Vec<Finding> {
        let candidates = &derivation.candidates;
        let slots = candidates.slots;
        let mut ranked = Vec::new();
        for slot in slots.ids() {
            if candidates.is_settled(slot) || self.techniques.salience(slot) != Salience::Primary {
                continue;
            }
            let set = candidates.of(slot);
            if let (Slot::Unknown(var), CandidateSet::Range(range)) = (slots[slot], set)
                && range.low < range.high
            {
                ranked.extend(halves_and_ends(var, range).map(|bound| (range.size(), bound)));
                continue;
            }
            for value in set.iter() {
                if let Some(across) = candidates_across(candidates, slot, value) {
                    ranked.push((set.count().min(across), slots.tick(slot, value)));
                }
            }
        }

        self.work += (slots.ids().len() + ranked.len()) as u64;
        ranked.sort_by_key(|&(rivals, _)| rivals);
        ranked.into_iter().map(|(_, finding)| finding).collect()
    }
}

/// That of step number `step`: itself, and all that the slots which it read rest on.
fn ancestry_of(step: u32, reads: &[(SlotId, u64)], of_slots: &Table<SlotId, Ancestry>) -> Ancestry {
    let mut ancestry = 1 << step.min(Ancestry::BITS - 1);
    for &(slot, _) in reads {
        ancestry |= of_slots[slot];
    }
    ancestry
}

/// What is worth supposing of a wide unknown.
fn halves_and_ends(var: VarId, Bounds { low, high }: Bounds) -> [Finding; 4] {
    let middle = low.midpoint(high).min(high - 1);
    let lower_half = Finding::AtMost { var, value: middle };
    [
        lower_half,
        lower_half.negated(),
        Finding::AtMost { var, value: low },
        Finding::AtLeast { var, value: high },
    ]
}

/// How many candidates the other line through a cell of a grid has. Each cell is in two slots, and
/// so that it is supposed once, the second gives nothing.
fn candidates_across(candidates: &Candidates, slot: SlotId, value: i64) -> Option<u128> {
    let Slot::Partner { member, domain } = candidates.slots[slot] else {
        return Some(u128::MAX);
    };
    let index = value as usize;
    let partner = Member { domain, index };
    let across = candidates.slots.partner(partner, member.domain);
    (slot < across).then(|| candidates.of(across).count())
}
