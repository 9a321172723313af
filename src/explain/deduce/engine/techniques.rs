//! A puzzle's propagators: each solving technique, at each place where it might apply.

use super::FactId;
use super::candidates::Candidates;
use super::constraint::ClueConstraint;
use super::deduction::RawDeduction;
use super::links::{link, no_overlap};
use super::pointing::pointing;
use super::schedule::{ConstraintId, Salience, TechniqueSchedule, Tier};
use super::singles::{hidden_single, naked_single, stated};
use super::slots::{AllDifferent, AllDifferentId, SlotId, Slots};
use super::split::{FactParts, split};
use super::subsets::{subset_in_block, subset_in_house};
use crate::control::{Control, Stop};
use crate::id::{Table, id_type};
use crate::model::{ExprId, Member, Model};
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
    Pointing {
        from: AllDifferentId,
        to: AllDifferentId,
    },
    /// The lines of one block of a grid.
    SubsetInBlock(Vec<SlotId>),
    SubsetInHouse {
        house: AllDifferentId,
        is_used_up: bool,
    },
}

pub struct Techniques<'a> {
    pub slots: Slots<'a>,
    pub(super) parts: Table<FactId, FactParts>,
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
            parts,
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

    /// The clue that a technique propagates, if it does.
    pub fn clue(&self, id: TechniqueId) -> Option<&ClueConstraint> {
        match self.schedule.techniques[id].1 {
            Technique::Clue(constraint) => Some(&self.schedule.constraints[constraint]),
            _ => None,
        }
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
            Technique::HiddenSingle(house, values) => hidden_single(candidates, house, values),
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
                found.technique = Some(id);
                Some(found)
            }
            Technique::NoOverlap(member) => no_overlap(candidates, member),
            Technique::Pointing { from, to } => pointing(candidates, from, to),
            Technique::SubsetInBlock(ref slots) => subset_in_block(candidates, slots),
            Technique::SubsetInHouse { house, is_used_up } => {
                subset_in_house(candidates, house, is_used_up)
            }
        }
    }

    fn watched_by(&self, id: TechniqueId) -> Vec<SlotId> {
        let slots = &self.slots;
        match self.schedule.techniques[id].1 {
            Technique::Stated(..) => Vec::new(),
            Technique::NakedSingle(slot) => vec![slot],
            Technique::HiddenSingle(house, _)
            | Technique::Pointing { from: house, .. }
            | Technique::SubsetInHouse { house, .. } => {
                slots.all_different[house].slots().collect()
            }
            Technique::Link(member) | Technique::NoOverlap(member) => {
                let domains = slots.grid_domains(member).iter();
                domains.map(|&it| slots.partner(member, it)).collect()
            }
            Technique::Clue(id) => self.schedule.constraints[id].watched(slots),
            Technique::SubsetInBlock(ref slots) => slots.clone(),
        }
    }
}
