//! The ticks and crosses made so far.

use super::board::{Board, Slot, SlotId};
use super::options::{Options, all_of, bit_for, ones};
use crate::id::Table;
use crate::model::{Bounds, DomainId, Member, VarId};
use crate::wording::Finding;

#[derive(Clone)]
pub struct Sheet<'a> {
    pub board: &'a Board<'a>,
    /// The options of each slot, unless it is a wide unknown.
    bits: Table<SlotId, u64>,
    /// Whether each slot has its tick. To have one option left is not enough: that must be noticed first.
    settled: Table<SlotId, bool>,
    /// The options of the wide unknowns, in order.
    ranges: Vec<(VarId, Bounds)>,
}

impl<'a> Sheet<'a> {
    pub fn new(board: &'a Board<'a>) -> Self {
        let model = board.model;
        let bits: Table<SlotId, u64> = (board.slots.iter())
            .map(|&slot| match slot {
                Slot::Partner { member, domain } if member.domain == domain => 1 << member.index,
                Slot::Partner { domain, .. } => all_of(model.domains[domain].size()),
                Slot::Unknown(var) if board.is_wide(var) => u64::MAX,
                Slot::Unknown(var) => all_of(model.vars[var].bounds.size() as usize),
            })
            .collect();
        let wide = model.vars.entries().filter(|&(var, _)| board.is_wide(var));
        let ranges = wide.map(|(id, var)| (id, var.bounds)).collect();
        Self {
            board,
            settled: bits.iter().map(|bits| bits.is_power_of_two()).collect(),
            bits,
            ranges,
        }
    }

    pub fn bits(&self, slot: SlotId) -> u64 {
        self.bits[slot]
    }

    /// The bits of each of a member's slots.
    pub fn lines(&self, member: Member) -> &[u64] {
        &(*self.bits)[self.board.lines_of(member)]
    }

    /// The members that are ticked against this one.
    pub fn partners(&self, member: Member) -> impl Iterator<Item = Member> {
        let lines = self
            .board
            .domains_beside(member)
            .iter()
            .zip(self.lines(member));
        let ticked = lines
            .zip(&(*self.settled)[self.board.lines_of(member)])
            .filter(|&(_, &settled)| settled);
        let partners = ticked.map(|((&domain, bits), _)| Member {
            domain,
            index: bits.trailing_zeros() as usize,
        });
        partners.filter(move |&partner| partner != member)
    }

    pub fn is_settled(&self, slot: SlotId) -> bool {
        self.settled[slot]
    }

    pub fn is_solved(&self) -> bool {
        self.board
            .var_slots()
            .iter()
            .all(|&slot| self.settled[slot])
    }

    /// A rough measure of what is left to find, which falls with every mark.
    pub fn open_options(&self) -> u64 {
        let wide = self.ranges.iter().map(|(_, range)| range.size().ilog2());
        self.bits
            .iter()
            .map(|bits| bits.count_ones())
            .chain(wide)
            .map(u64::from)
            .sum()
    }

    pub fn options(&self, slot: SlotId) -> Options {
        match self.board.slots[slot] {
            Slot::Partner { .. } => Options::Few {
                first: 0,
                bits: self.bits[slot],
            },
            Slot::Unknown(var) => match self.range_index(var) {
                Some(index) => Options::Range(self.ranges[index].1),
                None => Options::Few {
                    first: self.board.model.vars[var].bounds.low,
                    bits: self.bits[slot],
                },
            },
        }
    }

    /// The member of a domain that is ticked against this one.
    pub fn partner(&self, member: Member, domain: DomainId) -> Option<Member> {
        let slot = self.board.slot(member, domain);
        ones(self.bits[slot])
            .next()
            .filter(|_| self.settled[slot])
            .map(|index| Member { domain, index })
    }

    /// The slot that a finding is about, and the value.
    pub fn locate(&self, finding: Finding) -> (SlotId, i64) {
        match finding {
            Finding::Pair { member, other, .. } => {
                (self.board.slot(member, other.domain), other.index as i64)
            }
            Finding::Value { var, value, .. }
            | Finding::AtLeast { var, value }
            | Finding::AtMost { var, value } => (self.board.var_slot(var), value),
        }
    }

    /// Whether the sheet already says that a finding is true, or that it is false.
    pub fn verdict(&self, finding: Finding) -> Option<bool> {
        let (slot, value) = self.locate(finding);
        let options = self.options(slot);
        let decided = |always: bool, never: bool| (always || never).then_some(always);
        match finding {
            Finding::Pair { holds, .. } | Finding::Value { holds, .. } => {
                let is_open = options.contains(value);
                decided(is_open && self.settled[slot], !is_open).map(|has_value| has_value == holds)
            }
            Finding::AtLeast { .. } => {
                decided(options.bounds().low >= value, options.bounds().high < value)
            }
            Finding::AtMost { .. } => {
                decided(options.bounds().high <= value, options.bounds().low > value)
            }
        }
    }

    /// Writes a finding down, with the crosses that go with a tick, and reports each slot that changes.
    ///
    /// One that the sheet already denies is left out. Whatever gave rise to it will then meet the contradiction.
    pub fn mark(&mut self, finding: Finding, changed: &mut impl FnMut(SlotId)) {
        if self.verdict(finding).is_some() {
            return;
        }
        let (slot, value) = self.locate(finding);
        match finding {
            Finding::Pair {
                member,
                other,
                holds: false,
            } => self.cross(member, other, changed),
            Finding::Pair {
                member,
                other,
                holds: true,
            } => {
                for (one, its_partner) in [(member, other), (other, member)] {
                    let line = self.board.slot(one, its_partner.domain);
                    for index in ones(self.bits[line] & !(1 << its_partner.index)) {
                        self.cross(
                            one,
                            Member {
                                index,
                                ..its_partner
                            },
                            changed,
                        );
                    }
                    self.settled[line] = true;
                    changed(line);
                }
            }
            Finding::Value { holds: false, .. } => self.remove(slot, value, changed),
            Finding::Value {
                var, holds: true, ..
            } => {
                self.settled[slot] = true;
                self.narrow(var, Bounds::exactly(value), changed);
                for (other, clashing, _) in self.board.clashes(slot, value) {
                    self.remove(other, clashing, changed);
                }
            }
            Finding::AtLeast { var, .. } => self.narrow(
                var,
                Bounds {
                    low: value,
                    high: i64::MAX,
                },
                changed,
            ),
            Finding::AtMost { var, .. } => self.narrow(
                var,
                Bounds {
                    low: i64::MIN,
                    high: value,
                },
                changed,
            ),
        }
    }

    fn cross(&mut self, a: Member, b: Member, changed: &mut impl FnMut(SlotId)) {
        for (one, other) in [(a, b), (b, a)] {
            let slot = self.board.slot(one, other.domain);
            self.bits[slot] &= !(1 << other.index);
            changed(slot);
        }
    }

    fn remove(&mut self, slot: SlotId, value: i64, changed: &mut impl FnMut(SlotId)) {
        if let Options::Few { first, bits } = self.options(slot)
            && bits & bit_for(first, value) != 0
        {
            self.bits[slot] &= !bit_for(first, value);
            changed(slot);
        }
    }

    /// Only a wide unknown is narrowed to more than one value.
    fn narrow(&mut self, var: VarId, to: Bounds, changed: &mut impl FnMut(SlotId)) {
        let slot = self.board.var_slot(var);
        match self.range_index(var).map(|index| &mut self.ranges[index].1) {
            Some(range) => {
                *range = Bounds {
                    low: range.low.max(to.low),
                    high: range.high.min(to.high),
                }
            }
            None => self.bits[slot] = bit_for(self.board.model.vars[var].bounds.low, to.low),
        }
        changed(slot);
    }

    fn range_index(&self, var: VarId) -> Option<usize> {
        self.ranges.binary_search_by_key(&var, |&(var, _)| var).ok()
    }

    /// What is new if a slot's options shrink to `left`: a tick if it is down to one, and otherwise crosses or bounds.
    pub fn narrowing(&self, slot: SlotId, left: Options, findings: &mut Vec<Finding>) {
        match (self.options(slot), left, self.board.slots[slot]) {
            (before, ..) if before == left => {}
            _ if left.count() == 1 => {
                findings.push(self.board.finding(slot, left.bounds().low, true))
            }
            (Options::Range(before), Options::Range(after), Slot::Unknown(var)) => {
                findings.extend((after.low > before.low).then_some(Finding::AtLeast {
                    var,
                    value: after.low,
                }));
                findings.extend((after.high < before.high).then_some(Finding::AtMost {
                    var,
                    value: after.high,
                }));
            }
            (before, ..) => {
                let gone = before.iter().filter(|&value| !left.contains(value));
                findings.extend(gone.map(|value| self.board.finding(slot, value, false)));
            }
        }
    }
}
