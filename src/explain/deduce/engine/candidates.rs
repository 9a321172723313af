//! The candidates of every slot: what the ticks and crosses made so far leave open.

use super::candidate_set::{CandidateSet, bit_for, low_bits, ones};
use super::network::VarBits;
use super::slots::{Slot, SlotId, Slots};
use crate::id::Table;
use crate::model::{Bounds, DomainId, Member, VarId};
use crate::wording::Finding;

#[derive(Clone)]
pub struct Candidates<'a> {
    pub slots: &'a Slots<'a>,
    /// The candidates of each slot, unless it is a wide unknown.
    bits: Table<SlotId, u64>,
    /// Whether each slot has its tick. One candidate left is not enough: that must be noticed.
    settled: Table<SlotId, bool>,
    /// The candidates of the wide unknowns, in order.
    ranges: Vec<(VarId, Bounds)>,
}

impl<'a> Candidates<'a> {
    /// All that the declarations allow.
    pub fn new(slots: &'a Slots<'a>) -> Self {
        let declared_bits = |slot: SlotId| match slots[slot] {
            Slot::Partner { member, domain } if member.domain == domain => 1 << member.index,
            Slot::Unknown(var) if slots.is_wide(var) => u64::MAX,
            _ => low_bits(slots.declared(slot).size() as usize),
        };
        let bits: Table<SlotId, u64> = slots.ids().map(declared_bits).collect();
        let settled = bits.iter().map(|bits| bits.is_power_of_two()).collect();

        let vars = &slots.model.vars;
        let wide = vars.ids().filter(|&var| slots.is_wide(var));
        let ranges = wide.map(|var| (var, vars[var].bounds)).collect();
        Self {
            slots,
            bits,
            settled,
            ranges,
        }
    }

    pub fn of(&self, slot: SlotId) -> CandidateSet {
        let bits = self.bits[slot];
        let Slot::Unknown(var) = self.slots[slot] else {
            return CandidateSet::Few { first: 0, bits };
        };
        if let Some(index) = self.range_index(var) {
            return CandidateSet::Range(self.ranges[index].1);
        }
        let first = self.slots.model.vars[var].bounds.low;
        CandidateSet::Few { first, bits }
    }

    pub fn bits(&self, slot: SlotId) -> u64 {
        self.bits[slot]
    }

    /// The bits of each of a member's slots.
    pub fn bits_of_member(&self, member: Member) -> &[u64] {
        &(*self.bits)[self.slots.of_member(member)]
    }

    /// The bits of each of the model's variables.
    pub fn var_bits(&self) -> VarBits {
        let slots = self.slots.of_vars().iter();
        slots.map(|&slot| self.bits[slot]).collect()
    }

    /// The bits that some shifted slots all have, if each bit means the same for all of them.
    pub fn shared_values(&self, items: &[(SlotId, i64)]) -> Option<u64> {
        let &(first, shift) = items.first()?;
        let is_alike = |&(slot, own): &_| self.of(slot) == self.of(first) && own == shift;
        items.iter().all(is_alike).then(|| self.bits[first])
    }

    /// A cross for each of these bits that any of the slots still has.
    pub fn crosses(&self, slots: impl Iterator<Item = SlotId>, bits: u64) -> Vec<Finding> {
        let mut crosses = Vec::new();
        for slot in slots {
            let values = self.values(slot, self.bits[slot] & bits);
            crosses.extend(values.map(|value| self.slots.cross(slot, value)));
        }
        crosses
    }

    /// The values that some of a slot's bits stand for.
    pub fn values(&self, slot: SlotId, bits: u64) -> impl Iterator<Item = i64> + use<> {
        let first = self.slots.declared(slot).low;
        ones(bits).map(move |position| first + position as i64)
    }

    pub fn is_settled(&self, slot: SlotId) -> bool {
        self.settled[slot]
    }

    pub fn is_solved(&self) -> bool {
        self.slots.of_vars().iter().all(|&slot| self.settled[slot])
    }

    /// A rough measure of what is left to find, which falls with every mark.
    pub fn uncertainty(&self) -> u64 {
        let few = self.bits.iter().map(|bits| bits.count_ones());
        let wide = self.ranges.iter().map(|(_, range)| range.size().ilog2());
        few.chain(wide).map(u64::from).sum()
    }

    /// The member of a domain that is ticked against this one.
    pub fn partner(&self, member: Member, domain: DomainId) -> Option<Member> {
        let slot = self.slots.partner(member, domain);
        if !self.settled[slot] {
            return None;
        }
        let index = ones(self.bits[slot]).next()?;
        Some(Member { domain, index })
    }

    /// The members of other domains that are ticked against this one.
    pub fn partners(&self, member: Member) -> impl Iterator<Item = Member> {
        let domains = self.slots.grid_domains(member);
        let bits = self.bits_of_member(member);
        let settled = &(*self.settled)[self.slots.of_member(member)];

        let ticked = (0..domains.len()).filter(|&column| settled[column]);
        let partners = ticked.map(|column| Member {
            domain: domains[column],
            index: bits[column].trailing_zeros() as usize,
        });
        partners.filter(move |&partner| partner != member)
    }

    /// Whether a finding is already known to be true, or to be false.
    pub fn truth_of(&self, finding: Finding) -> Option<bool> {
        let (slot, value) = self.slots.locate(finding);
        let set = self.of(slot);
        let decided = |always: bool, never: bool| (always || never).then_some(always);
        match finding {
            Finding::Pair { holds, .. } | Finding::Value { holds, .. } => {
                let is_candidate = set.contains(value);
                let has_value = decided(is_candidate && self.settled[slot], !is_candidate)?;
                Some(has_value == holds)
            }
            Finding::AtLeast { .. } => {
                let Bounds { low, high } = set.bounds();
                decided(low >= value, high < value)
            }
            Finding::AtMost { .. } => {
                let Bounds { low, high } = set.bounds();
                decided(high <= value, low > value)
            }
        }
    }

    /// Writes a finding down, with the crosses that go with a tick, and reports each slot that
    /// changes.
    ///
    /// One that is known to be false is left out. Whatever gave rise to it will then meet the
    /// contradiction.
    pub fn mark(&mut self, finding: Finding, changed: &mut impl FnMut(SlotId)) {
        if self.truth_of(finding).is_some() {
            return;
        }
        match finding {
            Finding::Pair { member, other, .. } if finding.settles() => {
                self.tick_partner(member, other, changed);
                self.tick_partner(other, member, changed);
            }
            Finding::Pair { member, other, .. } => self.cross_pair(member, other, changed),
            Finding::Value { var, value, .. } if finding.settles() => {
                self.tick_value(var, value, changed);
            }
            Finding::Value { var, value, .. } => {
                self.cross_value(self.slots.of_var(var), value, changed);
            }
            Finding::AtLeast { var, value } => self.narrow(var, value, i64::MAX, changed),
            Finding::AtMost { var, value } => self.narrow(var, i64::MIN, value, changed),
        }
    }

    fn tick_partner(&mut self, member: Member, partner: Member, changed: &mut impl FnMut(SlotId)) {
        let slot = self.slots.partner(member, partner.domain);
        let rivals = self.bits[slot] & !(1 << partner.index);
        for index in ones(rivals) {
            self.cross_pair(member, Member { index, ..partner }, changed);
        }
        self.settled[slot] = true;
        changed(slot);
    }

    fn cross_pair(&mut self, a: Member, b: Member, changed: &mut impl FnMut(SlotId)) {
        for (one, other) in [(a, b), (b, a)] {
            let slot = self.slots.partner(one, other.domain);
            self.bits[slot] &= !(1 << other.index);
            changed(slot);
        }
    }

    fn tick_value(&mut self, var: VarId, value: i64, changed: &mut impl FnMut(SlotId)) {
        let slot = self.slots.of_var(var);
        self.settled[slot] = true;
        self.narrow(var, value, value, changed);
        for clash in self.slots.clashes(slot, value) {
            self.cross_value(clash.slot, clash.value, changed);
        }
    }

    fn cross_value(&mut self, slot: SlotId, value: i64, changed: &mut impl FnMut(SlotId)) {
        if let CandidateSet::Few { first, bits } = self.of(slot)
            && bits & bit_for(first, value) != 0
        {
            self.bits[slot] &= !bit_for(first, value);
            changed(slot);
        }
    }

    /// Only a wide unknown is narrowed to more than one value.
    fn narrow(&mut self, var: VarId, low: i64, high: i64, changed: &mut impl FnMut(SlotId)) {
        let slot = self.slots.of_var(var);
        if let Some(index) = self.range_index(var) {
            let (_, range) = &mut self.ranges[index];
            range.low = range.low.max(low);
            range.high = range.high.min(high);
        } else {
            self.bits[slot] = bit_for(self.slots.declared(slot).low, low);
        }
        changed(slot);
    }

    fn range_index(&self, var: VarId) -> Option<usize> {
        self.ranges.binary_search_by_key(&var, |&(var, _)| var).ok()
    }

    /// Adds what is new if a slot's candidates shrink to `after`: a tick if they are down to one,
    /// and otherwise crosses or bounds.
    pub fn add_narrowing(&self, slot: SlotId, after: CandidateSet, findings: &mut Vec<Finding>) {
        let before = self.of(slot);
        match (self.slots[slot], after) {
            _ if before == after => {}
            _ if after.count() == 1 => findings.push(self.slots.tick(slot, after.bounds().low)),
            (Slot::Unknown(var), CandidateSet::Range(range)) => {
                findings.extend(tighter_bounds(var, before.bounds(), range));
            }
            _ => {
                let gone = before.iter().filter(|&value| !after.contains(value));
                findings.extend(gone.map(|value| self.slots.cross(slot, value)));
            }
        }
    }
}

/// A finding for each end of a variable's range that has moved.
pub fn tighter_bounds(var: VarId, before: Bounds, after: Bounds) -> impl Iterator<Item = Finding> {
    let Bounds { low, high } = after;
    let at_least = (low > before.low).then_some(Finding::AtLeast { var, value: low });
    let at_most = (high < before.high).then_some(Finding::AtMost { var, value: high });
    at_least.into_iter().chain(at_most)
}
