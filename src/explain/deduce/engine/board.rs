//! The empty sheet: one slot for each thing that there is to find out.

use std::ops::Range;

use super::FactId;
use super::options::MOST_OPTIONS;
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};
use crate::id::{Id, Table, id_type};
use crate::model::{Bounds, DomainId, Member, Model, Role, VarId};
use crate::wording::Finding;

/// The most slots on a board.
const MOST_SLOTS: usize = 100_000;

id_type!(SlotId);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Which member of the domain goes with this one: one line of one block of a logic grid. In its own domain, a
    /// member goes with itself.
    Partner {
        member: Member,
        domain: DomainId,
    },
    Unknown(VarId),
}

/// Unknowns that a fact says are all different, each after adding its shift.
#[derive(Clone, Debug)]
pub struct Group {
    pub fact: FactId,
    pub items: Vec<(SlotId, i64)>,
}

pub struct Board<'a> {
    pub model: &'a Model,
    pub slots: Table<SlotId, Slot>,
    pub groups: Vec<Group>,
    /// The groups that each slot is in, with its shift there.
    memberships: Table<SlotId, Vec<(usize, i64)>>,
    lines: Table<DomainId, Lines>,
    var_slots: Table<VarId, SlotId>,
}

/// Where the slots of a domain's members lie, and where the slot for this domain lies among those of any member.
#[derive(Clone, Copy, Default)]
struct Lines {
    first: usize,
    per_member: usize,
    column: usize,
}

impl<'a> Board<'a> {
    pub fn new(model: &'a Model) -> Result<Self, Stop> {
        check_size(model)?;
        let mut slots = Table::default();
        let mut lines: Table<DomainId, Lines> =
            model.domains.iter().map(|_| Lines::default()).collect();
        for grid in model.grids.iter() {
            for (column, &own) in grid.domains.iter().enumerate() {
                lines[own] = Lines {
                    first: slots.len(),
                    per_member: grid.domains.len(),
                    column,
                };
                for member in members(model, own) {
                    grid.domains
                        .iter()
                        .for_each(|&domain| _ = slots.push(Slot::Partner { member, domain }));
                }
            }
        }
        let (memberships, var_slots) = Default::default();
        let mut board = Self {
            model,
            slots,
            groups: Vec::new(),
            memberships,
            lines,
            var_slots,
        };
        for (id, var) in model.vars.entries() {
            let slot = match var.role {
                Role::Place(member) => board.slot(member, board.domains_beside(member)[0]),
                Role::Element { .. } => board.slots.push(Slot::Unknown(id)),
            };
            board.var_slots.push(slot);
        }
        board.memberships = board.slots.iter().map(|_| Vec::new()).collect();
        Ok(board)
    }

    pub fn add_group(&mut self, group: Group) {
        group
            .items
            .iter()
            .for_each(|&(slot, shift)| self.memberships[slot].push((self.groups.len(), shift)));
        self.groups.push(group);
    }

    pub fn slot(&self, member: Member, domain: DomainId) -> SlotId {
        let own = self.lines[member.domain];
        SlotId::new(own.first + member.index * own.per_member + self.lines[domain].column)
    }

    /// A member's slots, one for each of [the domains beside it](Self::domains_beside).
    pub fn lines_of(&self, member: Member) -> Range<usize> {
        let Lines {
            first, per_member, ..
        } = self.lines[member.domain];
        first + member.index * per_member..first + (member.index + 1) * per_member
    }

    pub fn var_slot(&self, var: VarId) -> SlotId {
        self.var_slots[var]
    }

    /// The slots that hold the variables. A solution is known once they are all settled.
    pub fn var_slots(&self) -> &[SlotId] {
        &self.var_slots
    }

    /// The domains of a member's grid, the axis first.
    pub fn domains_beside(&self, member: Member) -> &'a [DomainId] {
        self.model.domains[member.domain]
            .grid
            .map_or(&[], |grid| &self.model.grids[grid].domains)
    }

    /// Whether a slot is that of a member in its own domain, where there is nothing to find.
    pub fn is_own(&self, slot: SlotId) -> bool {
        matches!(self.slots[slot], Slot::Partner { member, domain } if member.domain == domain)
    }

    pub fn is_wide(&self, var: VarId) -> bool {
        self.model.vars[var].bounds.size() > MOST_OPTIONS as u128
    }

    /// That a slot has a value, or does not.
    pub fn finding(&self, slot: SlotId, value: i64, holds: bool) -> Finding {
        match self.slots[slot] {
            Slot::Partner { member, domain } => Finding::pair(
                self.model,
                member,
                Member {
                    domain,
                    index: value as usize,
                },
                holds,
            ),
            Slot::Unknown(var) => Finding::Value { var, value, holds },
        }
    }

    /// The opposite of a finding. For an unknown with two values, that it is not one is that it is the other.
    pub fn denial(&self, finding: Finding) -> Finding {
        match finding {
            Finding::Value {
                var,
                value,
                holds: true,
            } if self.model.vars[var].bounds.size() == 2 => {
                let Bounds { low, high } = self.model.vars[var].bounds;
                Finding::Value {
                    var,
                    value: if value == low { high } else { low },
                    holds: true,
                }
            }
            _ => finding.negated(),
        }
    }

    /// The values of other slots that this value of this slot rules out through a group, with the group's fact.
    pub fn clashes(&self, slot: SlotId, value: i64) -> impl Iterator<Item = (SlotId, i64, FactId)> {
        self.memberships[slot]
            .iter()
            .flat_map(move |&(group, shift)| {
                let Group { fact, items } = &self.groups[group];
                let others = items.iter().filter(move |&&(other, _)| other != slot);
                others.map(move |&(other, its_shift)| {
                    (
                        other,
                        value.wrapping_add(shift).wrapping_sub(its_shift),
                        *fact,
                    )
                })
            })
    }

    /// A fact by which two slots have different values.
    pub fn keeps_apart(&self, a: SlotId, b: SlotId) -> Option<FactId> {
        let shared = self.memberships[a]
            .iter()
            .find(|membership| self.memberships[b].contains(membership));
        shared.map(|&(group, _)| self.groups[group].fact)
    }
}

pub fn members(model: &Model, domain: DomainId) -> impl Iterator<Item = Member> + use<> {
    (0..model.domains[domain].size()).map(move |index| Member { domain, index })
}

fn check_size(model: &Model) -> Result<(), Stop> {
    let too_large = |message| {
        Problem::new(Code::TooManyMembers, message).help("`puzzlec run` may still solve it")
    };
    if let Some(grid) = model.grids.iter().find(|grid| grid.size > MOST_OPTIONS) {
        let message = format!(
            "a grid of more than {MOST_OPTIONS} places is too large to reason about step by step"
        );
        return Err(too_large(message)
            .label(grid.span, format!("this has {}", grid.size))
            .into());
    }
    let lines: usize = model
        .grids
        .iter()
        .map(|grid| grid.size * grid.domains.len().pow(2))
        .sum();
    if lines + model.vars.len() > MOST_SLOTS {
        return Err(
            too_large("this puzzle is too large to reason about step by step".into()).into(),
        );
    }
    Ok(())
}
