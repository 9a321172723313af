//! A line of reasoning in progress: what is known, what to try next, and how it came about.

use super::candidate_set::MOST_CANDIDATES;
use super::candidates::Candidates;
use super::deduction::RawDeduction;
use super::inference::{Grounds, Inference};
use super::network::VarBits;
use super::slots::{Slot, SlotId};
use super::techniques::Techniques;
use super::worklist::Worklist;
use crate::explain::deduce::{Rule, Supposition};
use crate::model::{Member, VarId};
use crate::wording::Finding;

/// Whether a derivation keeps its inferences. Grading does without, and is much the faster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recording {
    On,
    Off,
}

/// How far a derivation is to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Everything,
    /// Until it has settled a variable which no clue settles outright.
    FirstTick,
}

pub struct Derivation<'a> {
    techniques: &'a Techniques<'a>,
    pub(super) candidates: Candidates<'a>,
    pub(super) worklist: Worklist,
    pub(super) recording: Recording,
    pub inferences: Vec<Inference>,
    pub hardest: Rule,
    pub aim: Aim,
    /// The tick that it was aimed at, once it has been made.
    pub first_tick: Option<Finding>,
}

impl<'a> Derivation<'a> {
    pub fn new(techniques: &'a Techniques, recording: Recording) -> Self {
        Self {
            techniques,
            candidates: Candidates::new(&techniques.slots),
            worklist: Worklist::full(techniques.ids()),
            recording,
            inferences: Vec::new(),
            hardest: Rule::Stated,
            aim: Aim::Everything,
            first_tick: None,
        }
    }

    /// A copy with no history, in which something more is supposed.
    pub(super) fn supposing(&self, supposed: Finding, recording: Recording) -> Self {
        let mut branch = Self {
            techniques: self.techniques,
            candidates: self.candidates.clone(),
            worklist: self.worklist.clone(),
            recording,
            inferences: Vec::new(),
            hardest: Rule::Stated,
            aim: Aim::Everything,
            first_tick: None,
        };
        branch.mark(supposed, |_| {});
        branch
    }

    /// All that is known of the variables, and the ticks between members that have no place yet.
    pub fn findings(&self) -> Vec<Finding> {
        let candidates = &self.candidates;
        let slots = candidates.slots;
        let is_unplaced_tick = |&slot: &SlotId| match slots[slot] {
            Slot::Partner { member, .. } => {
                let axis = slots.grid_domains(member)[0];
                candidates.is_settled(slot) && candidates.partner(member, axis).is_none()
            }
            Slot::Unknown(_) => false,
        };

        let mut grounds = Grounds::default();
        let unplaced_ticks = slots.ids().filter(is_unplaced_tick);
        for slot in slots.of_vars().iter().copied().chain(unplaced_ticks) {
            grounds.account_for(candidates, slot, u64::MAX);
        }
        grounds.sorted().findings
    }

    /// Whether some variable has a candidate that is not among these.
    pub fn has_candidates_beyond(&self, possible: &VarBits) -> bool {
        let bits = self.candidates.var_bits();
        bits.ids().any(|var| bits[var] & !possible[var] != 0)
    }

    /// The variables that are not settled, with their candidates, or the first of very many.
    pub fn open_vars(&self) -> Vec<(VarId, Vec<i64>)> {
        let slots = self.candidates.slots;
        let mut open = Vec::new();
        for var in slots.model.vars.ids() {
            let slot = slots.of_var(var);
            if !self.candidates.is_settled(slot) {
                let values = self.candidates.of(slot).iter();
                open.push((var, values.take(MOST_CANDIDATES).collect()));
            }
        }
        open
    }

    /// Takes a step, and reports each slot that changes.
    pub(super) fn apply(&mut self, deduction: &RawDeduction, mut changed: impl FnMut(SlotId)) {
        self.hardest = self.hardest.max(deduction.rule);
        if self.recording == Recording::On {
            let inference = Inference::new(deduction, &self.candidates);
            self.inferences.push(inference);
        }
        for &finding in &deduction.concludes {
            self.mark(finding, &mut changed);
            if deduction.rule != Rule::Stated {
                self.note_worked_out(finding);
            }
        }
    }

    /// Takes the step of denying a supposition that has led to a contradiction.
    pub(super) fn deny(&mut self, rule: Rule, supposed: Finding, steps: Vec<Inference>) {
        let denial = self.techniques.slots.denial(supposed);
        self.hardest = self.hardest.max(rule);
        if self.recording == Recording::On {
            let supposition = Supposition { supposed, steps };
            let inference = Inference::by_contradiction(rule, supposition, denial);
            self.inferences.push(inference);
        }
        self.mark(denial, |_| {});
        self.note_worked_out(denial);
    }

    fn note_worked_out(&mut self, finding: Finding) {
        if self.aim == Aim::FirstTick && finding.settles() {
            let slots = self.candidates.slots;
            let is_on_axis = |member: Member| slots.is_trivial(slots.place(member));
            let is_of_var = match finding {
                Finding::Pair { member, other, .. } => is_on_axis(member) || is_on_axis(other),
                _ => true,
            };
            self.first_tick = self.first_tick.or(is_of_var.then_some(finding));
        }
    }

    fn mark(&mut self, finding: Finding, mut changed: impl FnMut(SlotId)) {
        self.candidates.mark(finding, &mut |slot| {
            for &technique in self.techniques.watching(slot) {
                self.worklist.insert(technique);
            }
            changed(slot);
        });
    }
}
