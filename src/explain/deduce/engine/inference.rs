//! The record of a deduction, from which an explanation is made.

use super::FactId;
use super::candidate_set::{CandidateSet, low_bits};
use super::candidates::{Candidates, tighter_bounds};
use super::deduction::{HousePattern, RawDeduction};
use super::slots::{Slot, SlotId};
use super::techniques::TechniqueId;
use crate::explain::deduce::{Rule, Supposition};
use crate::model::Member;
use crate::wording::Finding;

/// A deduction with its grounds spelt out, so that it still makes sense once the candidates have
/// changed.
#[derive(Clone, Debug)]
pub struct Inference {
    pub rule: Rule,
    pub fact: Option<FactId>,
    pub grounds: Grounds,
    /// None, for a contradiction.
    pub concludes: Vec<Finding>,
    /// The slots that it looked at, with their candidates at the time.
    pub focus: Vec<(Slot, CandidateSet)>,
    pub supposition: Option<Supposition<Inference>>,
    pub pattern: Option<HousePattern>,
    pub(super) technique: Option<TechniqueId>,
}

/// What is enough for an inference beside its own fact, and often more than enough.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// Earlier conclusions.
    pub findings: Vec<Finding>,
    /// Facts that only keep unknowns apart.
    pub side_facts: Vec<FactId>,
}

impl Inference {
    pub fn new(deduction: &RawDeduction, candidates: &Candidates) -> Self {
        let mut grounds = Grounds::default();
        let mut focus = Vec::new();
        for &(slot, bits) in &deduction.reads {
            grounds.account_for(candidates, slot, bits);
            focus.push((candidates.slots[slot], candidates.of(slot)));
        }
        grounds.side_facts.extend(&deduction.side_facts);
        grounds.side_facts.retain(|&it| Some(it) != deduction.fact);

        Self {
            rule: deduction.rule,
            fact: deduction.fact,
            grounds: grounds.sorted(),
            concludes: deduction.concludes.clone(),
            focus,
            supposition: None,
            pattern: deduction.pattern,
            technique: deduction.technique,
        }
    }

    /// A proof by contradiction of `denial`, the opposite of what is supposed.
    pub fn by_contradiction(rule: Rule, supposition: Supposition<Self>, denial: Finding) -> Self {
        Self {
            rule,
            fact: None,
            grounds: Grounds::default(),
            concludes: vec![denial],
            focus: Vec::new(),
            supposition: Some(supposition),
            pattern: None,
            technique: None,
        }
    }

    pub fn is_contradiction(&self) -> bool {
        self.concludes.is_empty()
    }

    /// The number of inferences, with those inside it.
    pub fn size(&self) -> usize {
        let inside = self.supposition.iter().flat_map(|it| &it.steps);
        1 + inside.map(Self::size).sum::<usize>()
    }
}

impl Grounds {
    /// The same in order, with no repeats.
    pub fn sorted(mut self) -> Self {
        self.findings.sort_unstable();
        self.findings.dedup();
        self.side_facts.sort_unstable();
        self.side_facts.dedup();
        self
    }

    /// Adds the findings that account for some bits of a slot. A tick is preferred, as it will be
    /// needed anyway.
    pub(super) fn account_for(&mut self, candidates: &Candidates, slot: SlotId, wanted: u64) {
        let slots = candidates.slots;
        let declared = slots.declared(slot);
        if slots.is_trivial(slot) || declared.is_exact() {
            return;
        }

        let set = candidates.of(slot);
        match (slots[slot], set) {
            _ if candidates.is_settled(slot) && set.count() == 1 => {
                self.findings.push(slots.tick(slot, set.bounds().low));
            }
            (Slot::Unknown(var), CandidateSet::Range(range)) => {
                self.findings.extend(tighter_bounds(var, declared, range));
            }
            _ => {
                let crossed = low_bits(declared.size() as usize) & !candidates.bits(slot);
                for value in candidates.values(slot, crossed & wanted) {
                    let finding = self.rival_tick(candidates, slot, value);
                    let finding = finding.unwrap_or_else(|| slots.cross(slot, value));
                    self.findings.push(finding);
                }
            }
        }
    }

    /// The tick by which another slot has taken a value from this one. If it takes a fact to keep
    /// the two apart, that is added.
    fn rival_tick(&mut self, candidates: &Candidates, slot: SlotId, value: i64) -> Option<Finding> {
        let slots = candidates.slots;
        if let Slot::Partner { member, domain } = slots[slot] {
            let index = value as usize;
            let taken = Member { domain, index };
            let rival = candidates.partner(taken, member.domain)?;
            return Some(Finding::pair(slots.model, rival, taken, true));
        }

        for clash in slots.clashes(slot, value) {
            let tick = slots.tick(clash.slot, clash.value);
            if candidates.truth_of(tick) == Some(true) {
                self.side_facts.push(clash.fact);
                return Some(tick);
            }
        }
        None
    }
}
