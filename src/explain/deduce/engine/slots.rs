//! The things that there are to find out: the variables of the constraint problem, as a person
//! sees it.
//!
//! The model gives each member of a grid one variable, for its place. A person also asks which pet
//! goes with Ann before knowing where either is, so here a member has a slot for every domain.

use std::ops::{Index, Range};

use super::FactId;
use super::candidate_set::{MOST_CANDIDATES, ones};
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};
use crate::id::{Id, Table, id_type};
use crate::model::{Bounds, DomainId, Grid, Member, Model, Role, VarId};
use crate::wording::Finding;

const MOST_SLOTS: usize = 100_000;

id_type!(SlotId);
id_type!(AllDifferentId);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Which member of the domain goes with this one: one line of one block of a logic grid. In
    /// its own domain, a member goes with itself.
    Partner {
        member: Member,
        domain: DomainId,
    },
    Unknown(VarId),
}

/// Unknowns that a fact says are all different, each after adding its shift.
#[derive(Clone, Debug)]
pub struct AllDifferent {
    pub fact: FactId,
    pub items: Vec<(SlotId, i64)>,
}

impl AllDifferent {
    pub fn slots(&self) -> impl Iterator<Item = SlotId> {
        self.items.iter().map(|&(slot, _)| slot)
    }
}

/// A value of one slot that cannot stand beside some value of another.
pub struct Clash {
    pub slot: SlotId,
    pub value: i64,
    /// The fact that keeps the two apart.
    pub fact: FactId,
}

/// All the slots of a puzzle, and which of them must differ.
pub struct Slots<'a> {
    pub model: &'a Model,
    pub all_different: Table<AllDifferentId, AllDifferent>,
    slots: Table<SlotId, Slot>,
    /// The all-different constraints that each slot is in, with its shift there.
    memberships: Table<SlotId, Vec<(AllDifferentId, i64)>>,
    offsets: Table<DomainId, DomainOffsets>,
    var_slots: Table<VarId, SlotId>,
}

/// How to find the slots that have to do with one domain of a grid.
#[derive(Clone, Copy, Default)]
struct DomainOffsets {
    /// Where the slots of its first member start.
    first: usize,
    per_member: usize,
    /// Where the slot for this domain lies among those of any member.
    column: usize,
}

impl Index<SlotId> for Slots<'_> {
    type Output = Slot;

    fn index(&self, slot: SlotId) -> &Slot {
        &self.slots[slot]
    }
}

impl<'a> Slots<'a> {
    pub fn new(model: &'a Model) -> Result<Self, Stop> {
        check_size(model)?;
        let offsets = model.domains.ids().map(|_| DomainOffsets::default());
        let mut slots = Self {
            model,
            all_different: Table::default(),
            slots: Table::default(),
            memberships: Table::default(),
            offsets: offsets.collect(),
            var_slots: Table::default(),
        };

        for grid in model.grids.iter() {
            slots.add_grid(grid);
        }
        for (id, var) in model.vars.entries() {
            let slot = match var.role {
                Role::Place(member) => slots.place(member),
                Role::Element { .. } => slots.add(Slot::Unknown(id)),
            };
            slots.var_slots.push(slot);
        }
        Ok(slots)
    }

    fn add_grid(&mut self, grid: &Grid) {
        for (column, &own) in grid.domains.iter().enumerate() {
            self.offsets[own] = DomainOffsets {
                first: self.slots.len(),
                per_member: grid.domains.len(),
                column,
            };
            for member in self.model.members(own) {
                for &domain in &grid.domains {
                    self.add(Slot::Partner { member, domain });
                }
            }
        }
    }

    fn add(&mut self, slot: Slot) -> SlotId {
        self.memberships.push(Vec::new());
        self.slots.push(slot)
    }

    pub fn add_all_different(&mut self, constraint: AllDifferent) {
        let id = self.all_different.push(constraint);
        for &(slot, shift) in &self.all_different[id].items {
            self.memberships[slot].push((id, shift));
        }
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = SlotId> + use<> {
        self.slots.ids()
    }

    /// The slot for a member's partner in a domain.
    pub fn partner(&self, member: Member, domain: DomainId) -> SlotId {
        SlotId::new(self.of_member(member).start + self.offsets[domain].column)
    }

    /// The slot for a member's partner on the axis.
    pub fn place(&self, member: Member) -> SlotId {
        self.partner(member, self.grid_domains(member)[0])
    }

    /// The indexes of a member's slots, one for each of its [grid's domains](Self::grid_domains).
    pub fn of_member(&self, member: Member) -> Range<usize> {
        let offsets = self.offsets[member.domain];
        let start = offsets.first + member.index * offsets.per_member;
        start..start + offsets.per_member
    }

    pub fn of_var(&self, var: VarId) -> SlotId {
        self.var_slots[var]
    }

    pub fn id_of(&self, slot: Slot) -> SlotId {
        match slot {
            Slot::Partner { member, domain } => self.partner(member, domain),
            Slot::Unknown(var) => self.of_var(var),
        }
    }

    /// The variable that a slot is for, if the model has one.
    pub fn var_of(&self, slot: SlotId) -> Option<VarId> {
        match self[slot] {
            Slot::Unknown(var) => Some(var),
            Slot::Partner { member, .. } if slot == self.place(member) => {
                let places = &self.model.domains[member.domain].places;
                places.get(member.index).copied()
            }
            Slot::Partner { .. } => None,
        }
    }

    /// The slots of the model's variables. A solution is known once they are all settled.
    pub fn of_vars(&self) -> &[SlotId] {
        &self.var_slots
    }

    /// The domains of a member's grid, the axis first.
    pub fn grid_domains(&self, member: Member) -> &'a [DomainId] {
        match self.model.domains[member.domain].grid {
            Some(grid) => &self.model.grids[grid].domains,
            None => &[],
        }
    }

    /// Whether a slot is that of a member in its own domain, where there is nothing to find.
    pub fn is_trivial(&self, slot: SlotId) -> bool {
        matches!(self[slot], Slot::Partner { member, domain } if member.domain == domain)
    }

    /// Whether a variable has too many values to cross out singly.
    pub fn is_wide(&self, var: VarId) -> bool {
        self.model.vars[var].bounds.size() > MOST_CANDIDATES as u128
    }

    /// The values that a slot may have as far as the declarations go.
    pub fn declared(&self, slot: SlotId) -> Bounds {
        match self[slot] {
            Slot::Partner { domain, .. } => Bounds::indexes(self.model.domains[domain].size()),
            Slot::Unknown(var) => self.model.vars[var].bounds,
        }
    }

    /// That a slot has a value.
    pub fn tick(&self, slot: SlotId, value: i64) -> Finding {
        let holds = true;
        match self[slot] {
            Slot::Partner { member, domain } => {
                let index = value as usize;
                Finding::pair(self.model, member, Member { domain, index }, holds)
            }
            Slot::Unknown(var) => Finding::Value { var, value, holds },
        }
    }

    /// That a slot does not have a value.
    pub fn cross(&self, slot: SlotId, value: i64) -> Finding {
        self.tick(slot, value).negated()
    }

    /// The slot that a finding is about, and the value.
    pub fn locate(&self, finding: Finding) -> (SlotId, i64) {
        match finding {
            Finding::Pair { member, other, .. } => {
                (self.partner(member, other.domain), other.index as i64)
            }
            Finding::Value { var, value, .. }
            | Finding::AtLeast { var, value }
            | Finding::AtMost { var, value } => (self.of_var(var), value),
        }
    }

    /// The opposite of a finding. An unknown that has not one of its two values has the other.
    pub fn denial(&self, finding: Finding) -> Finding {
        if let Finding::Value { var, value, holds } = finding
            && holds
            && self.model.vars[var].bounds.size() == 2
        {
            let Bounds { low, high } = self.model.vars[var].bounds;
            let value = if value == low { high } else { low };
            return Finding::Value { var, value, holds };
        }
        finding.negated()
    }

    /// The all-different constraints that a slot is in.
    pub fn houses_of(&self, slot: SlotId) -> impl Iterator<Item = AllDifferentId> {
        self.memberships[slot].iter().map(|&(house, _)| house)
    }

    /// The variables of an all-different constraint.
    pub fn vars_in(&self, house: AllDifferentId) -> Vec<VarId> {
        let slots = self.all_different[house].slots();
        slots.filter_map(|slot| self.var_of(slot)).collect()
    }

    /// The values that some bits stand for, in an all-different constraint whose slots are alike.
    pub fn values_in(&self, house: AllDifferentId, bits: u64) -> impl Iterator<Item = i64> + use<> {
        let first = self.declared(self.all_different[house].items[0].0).low;
        ones(bits).map(move |position| first + position as i64)
    }

    /// What the all-different constraints rule out if this slot has this value.
    pub fn clashes(&self, slot: SlotId, value: i64) -> impl Iterator<Item = Clash> {
        self.memberships[slot].iter().flat_map(move |&(id, shift)| {
            let AllDifferent { fact, items } = &self.all_different[id];
            let others = items.iter().filter(move |&&(other, _)| other != slot);
            others.map(move |&(other, its_shift)| Clash {
                slot: other,
                value: value.wrapping_add(shift).wrapping_sub(its_shift),
                fact: *fact,
            })
        })
    }

    /// A fact by which two slots have different values.
    pub fn fact_keeping_apart(&self, a: SlotId, b: SlotId) -> Option<FactId> {
        let mut memberships = self.memberships[a].iter();
        let &(shared, _) = memberships.find(|it| self.memberships[b].contains(it))?;
        Some(self.all_different[shared].fact)
    }
}

fn check_size(model: &Model) -> Result<(), Stop> {
    let too_large = |what: &str| {
        let message = format!("{what} is too large to reason about step by step");
        Problem::new(Code::TooManyMembers, message).help("`puzzlec run` may still solve it")
    };

    let mut slots = model.vars.len();
    for grid in model.grids.iter() {
        if grid.size > MOST_CANDIDATES {
            let problem = too_large(&format!("a grid of more than {MOST_CANDIDATES} places"));
            let label = format!("this has {}", grid.size);
            return Err(problem.label(grid.span, label).into());
        }
        slots += grid.size * grid.domains.len().pow(2);
    }
    if slots > MOST_SLOTS {
        return Err(too_large("this puzzle").into());
    }
    Ok(())
}
