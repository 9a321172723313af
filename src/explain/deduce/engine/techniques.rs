//! A puzzle's propagators: each solving technique, at each place where it might apply.

use std::convert::Infallible;

use super::FactId;
use super::candidates::Candidates;
use super::deduction::RawDeduction;
use super::inference::{Grounds, Inference};
use super::links::{link, no_overlap};
use super::schedule::{ConstraintId, Salience, TechniqueSchedule, Tier};
use super::singles::{hidden_single, naked_single, stated};
use super::slots::{AllDifferent, AllDifferentId, SlotId, Slots};
use super::split::{FactParts, split};
use super::subsets::naked_subset;
use crate::control::{Control, Stop};
use crate::id::{Table, id_type};
use crate::model::{Deletion, DropOrder, ExprId, Member, Model, shrink_to_minimal};
use crate::wording::Finding;

/// The work of trying any technique, apart from what it counts for itself.
const ATTEMPT_COST: u64 = 4;

id_type!(
    /// The easier a technique, the smaller its id.
    TechniqueId
);

pub enum Technique {
    Stated(FactId, Vec<Finding>),
    NakedSingle(SlotId),
    /// With the bits of the values that the unknowns must use up.
    HiddenSingle(AllDifferentId, u64),
    Link(Member),
    Clue(ConstraintId),
    NoOverlap(Member),
    /// Slots that differ, and the fact that says so, unless a grid does.
    NakedSubset(Vec<SlotId>, Option<FactId>),
}

pub struct Techniques<'a> {
    pub slots: Slots<'a>,
    schedule: TechniqueSchedule,
    /// The techniques that a change to each slot may give something new.
    watchers: Table<SlotId, Vec<TechniqueId>>,
}

impl<'a> Techniques<'a> {
    pub fn new(model: &'a Model, facts: &[ExprId], control: &Control) -> Result<Self, Stop> {
        let mut slots = Slots::new(model)?;
        let parts: Table<FactId, FactParts> = facts.iter().map(|&it| split(&slots, it)).collect();
        for (fact, parts) in parts.entries() {
            for items in parts.all_different.iter().cloned() {
                slots.add_all_different(AllDifferent { fact, items });
            }
        }

        let schedule = TechniqueSchedule::new(&Candidates::new(&slots), facts, &parts, control)?;
        let mut techniques = Self {
            watchers: slots.ids().map(|_| Vec::new()).collect(),
            slots,
            schedule,
        };
        for id in techniques.ids() {
            for slot in techniques.watched_by(id) {
                techniques.watchers[slot].push(id);
            }
        }
        Ok(techniques)
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = TechniqueId> + use<> {
        self.schedule.techniques.ids()
    }

    pub fn tier(&self, id: TechniqueId) -> Tier {
        self.schedule.techniques[id].0
    }

    pub fn watching(&self, slot: SlotId) -> &[TechniqueId] {
        &self.watchers[slot]
    }

    pub fn salience(&self, slot: SlotId) -> Salience {
        self.schedule.salience_of_slot(self.slots[slot])
    }

    /// What one technique finds. `work` grows by the effort that this took.
    pub fn run(
        &self,
        id: TechniqueId,
        candidates: &Candidates,
        work: &mut u64,
    ) -> Option<RawDeduction> {
        let schedule = &self.schedule;
        let (tier, technique) = &schedule.techniques[id];
        *work += ATTEMPT_COST;
        match *technique {
            Technique::Stated(fact, ref findings) => stated(candidates, fact, findings),
            Technique::NakedSingle(slot) => naked_single(candidates, slot),
            Technique::HiddenSingle(constraint, values) => {
                hidden_single(candidates, &self.slots.all_different[constraint], values)
            }
            Technique::Link(member) => {
                let is_wanted = |a, b| schedule.salience_of_block(a, b) == tier.salience;
                link(candidates, member, is_wanted)
            }
            Technique::Clue(constraint) => {
                let constraint = &schedule.constraints[constraint];
                let wants_cross = |a: Member, b: Member| {
                    schedule.salience_of_block(a.domain, b.domain) <= tier.salience
                };
                let mut found = constraint.propagate(candidates, tier.rule, wants_cross, work)?;
                found.technique = (!constraint.is_tabulated()).then_some(id);
                Some(found)
            }
            Technique::NoOverlap(member) => no_overlap(candidates, member),
            Technique::NakedSubset(ref slots, fact) => naked_subset(candidates, slots, fact),
        }
    }

    fn watched_by(&self, id: TechniqueId) -> Vec<SlotId> {
        let slots = &self.slots;
        match self.schedule.techniques[id].1 {
            Technique::Stated(..) => Vec::new(),
            Technique::NakedSingle(slot) => vec![slot],
            Technique::HiddenSingle(id, _) => slots.all_different[id].slots().collect(),
            Technique::Link(member) | Technique::NoOverlap(member) => {
                let domains = slots.grid_domains(member).iter();
                domains.map(|&it| slots.partner(member, it)).collect()
            }
            Technique::Clue(id) => self.schedule.constraints[id].watched(slots),
            Technique::NakedSubset(ref slots, _) => slots.clone(),
        }
    }

    /// For an inference from a large clue, only the grounds from which its own technique still
    /// reaches some of its conclusions. A search could often do with fewer, but by an argument that
    /// no reader would see.
    pub fn replayed_grounds(&self, inference: &Inference, wanted: &[Finding]) -> Option<Grounds> {
        let technique = inference.technique?;
        let initial = Candidates::new(&self.slots);
        let Grounds {
            mut findings,
            mut side_facts,
        } = inference.grounds.clone();

        // Crosses are left out before ticks.
        findings.sort_by_key(|finding| finding.settles());
        let Ok(()) = shrink_to_minimal(&mut findings, DropOrder::FirstToLast, |others, _| {
            let deletion = match self.replay(technique, initial.clone(), others) {
                Some(replayed) if reaches(&replayed, wanted) => {
                    side_facts = replayed.grounds.side_facts;
                    Deletion::Spare
                }
                _ => Deletion::Needed,
            };
            Ok::<_, Infallible>(deletion)
        });
        Some(Grounds {
            findings,
            side_facts,
        })
    }

    /// What a technique finds once some findings have been marked.
    fn replay(
        &self,
        technique: TechniqueId,
        mut candidates: Candidates,
        findings: &[Finding],
    ) -> Option<Inference> {
        for &finding in findings {
            candidates.mark(finding, &mut |_| {});
        }
        let deduction = self.run(technique, &candidates, &mut 0)?;
        Some(Inference::new(&deduction, &candidates))
    }
}

/// Whether an inference concludes all that is wanted; if nothing is, whether it is a contradiction.
fn reaches(inference: &Inference, wanted: &[Finding]) -> bool {
    if wanted.is_empty() {
        inference.is_contradiction()
    } else {
        wanted.iter().all(|it| inference.concludes.contains(it))
    }
}
