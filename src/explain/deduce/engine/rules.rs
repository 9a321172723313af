//! The deductions that need no clue but those that say something outright, or that unknowns differ.

use super::FactId;
use super::board::{Group, SlotId};
use super::deduction::Deduction;
use super::options::{Options, ones};
use super::sheet::Sheet;
use crate::explain::deduce::Rule;
use crate::model::{DomainId, Member};
use crate::wording::Finding;

/// The most members in a subset.
const LARGEST_SUBSET: usize = 4;

impl Sheet<'_> {
    /// That a slot has the value that one of its bits stands for, or does not.
    fn finding_at(&self, slot: SlotId, index: usize, holds: bool) -> Finding {
        let first = if let Options::Few { first, .. } = self.options(slot) {
            first
        } else {
            0
        };
        self.board.finding(slot, first + index as i64, holds)
    }

    /// Whatever is new among the findings that a fact states.
    pub fn stated(&self, fact: FactId, findings: &[Finding]) -> Option<Deduction> {
        let with = |verdict| {
            findings
                .iter()
                .copied()
                .filter(move |&finding| self.verdict(finding) == verdict)
        };
        let deduction = match with(Some(false)).next() {
            Some(denied) => Deduction::new(Rule::Stated, [self.locate(denied).0], Vec::new()),
            None => Deduction::new(
                Rule::Stated,
                [],
                Some(with(None).collect()).filter(|new: &Vec<_>| !new.is_empty())?,
            ),
        };
        Some(Deduction {
            fact: Some(fact),
            ..deduction
        })
    }

    /// A slot with one option left has that one.
    pub fn last_option(&self, slot: SlotId) -> Option<Deduction> {
        let options = self.options(slot);
        let concludes = match options.count() {
            0 => Vec::new(),
            1 if !self.is_settled(slot) => {
                vec![self.board.finding(slot, options.bounds().low, true)]
            }
            _ => return None,
        };
        Some(Deduction::new(Rule::LastOption, [slot], concludes))
    }

    /// In a group with as many unknowns as values, a value that only one unknown can have is that one's.
    pub fn last_holder(&self, group: &Group, values: u64) -> Option<Deduction> {
        let (mut once, mut twice, mut taken) = (0, 0, 0);
        for &(slot, _) in &group.items {
            twice |= once & self.bits(slot);
            once |= self.bits(slot);
            taken |= if self.is_settled(slot) {
                self.bits(slot)
            } else {
                0
            };
        }
        let index = ones(values & !once)
            .chain(ones(once & !twice & !taken))
            .next()?;
        let slots = group.items.iter().map(|&(slot, _)| slot);
        let (holders, others): (Vec<_>, Vec<_>) =
            slots.partition(|&slot| self.bits(slot) >> index & 1 != 0);
        let concludes = holders
            .into_iter()
            .map(|slot| self.finding_at(slot, index, true))
            .collect();
        let reads = others.into_iter().map(|slot| (slot, 1 << index)).collect();
        Some(Deduction {
            fact: Some(group.fact),
            reads,
            ..Deduction::new(Rule::LastOption, [], concludes)
        })
    }

    /// Two members that go together have the same options in every other domain. `wanted` picks the lines to narrow.
    pub fn link(
        &self,
        member: Member,
        wanted: impl Fn(DomainId, DomainId) -> bool,
    ) -> Option<Deduction> {
        let domains = self.board.domains_beside(member);
        let mut crossing = None;
        for partner in self.partners(member) {
            for (&domain, (&ours, &theirs)) in domains
                .iter()
                .zip(self.lines(member).iter().zip(self.lines(partner)))
            {
                for (to, from, surplus) in [
                    (member, partner, ours & !theirs),
                    (partner, member, theirs & !ours),
                ] {
                    if surplus == 0 || !wanted(to.domain, domain) {
                        continue;
                    }
                    let [target, source] = [to, from].map(|each| self.board.slot(each, domain));
                    let link = [self.board.slot(member, partner.domain), source, target];
                    if self.is_settled(source) {
                        return Some(self.carry(link));
                    }
                    crossing.get_or_insert(link);
                }
            }
        }
        crossing.map(|link| self.carry(link))
    }

    /// A tick is carried as a tick, and crosses as crosses, even if they leave one option: that is another step.
    fn carry(&self, link @ [_, source, target]: [SlotId; 3]) -> Deduction {
        let finding = |holds| move |index| self.finding_at(target, index, holds);
        let concludes = match self.bits(target) & self.bits(source) {
            0 if self.is_settled(source) || self.is_settled(target) => Vec::new(),
            shared if self.is_settled(source) => ones(shared).map(finding(true)).collect(),
            _ => ones(self.bits(target) & !self.bits(source))
                .map(finding(false))
                .collect(),
        };
        Deduction::new(Rule::Link, link, concludes)
    }

    /// Two members with no option in common in some domain do not go together.
    pub fn no_overlap(&self, member: Member) -> Option<Deduction> {
        let domains = self
            .board
            .domains_beside(member)
            .iter()
            .copied()
            .filter(|&domain| domain != member.domain);
        for theirs in domains.clone() {
            for other in ones(self.bits(self.board.slot(member, theirs))).map(|index| Member {
                domain: theirs,
                index,
            }) {
                for domain in domains.clone().filter(|&domain| domain != theirs) {
                    let lines = [member, other].map(|each| self.board.slot(each, domain));
                    if self.bits(lines[0]) & self.bits(lines[1]) == 0 {
                        let cross = Finding::pair(self.board.model, member, other, false);
                        return Some(Deduction::new(Rule::NoOverlap, lines, vec![cross]));
                    }
                }
            }
        }
        None
    }

    /// Among slots that all differ, a few with only as many options between them leave those to no other.
    pub fn subset(&self, slots: &[SlotId], fact: Option<FactId>) -> Option<Deduction> {
        let open: Vec<SlotId> = slots
            .iter()
            .copied()
            .filter(|&slot| !self.is_settled(slot))
            .collect();
        (2..=LARGEST_SUBSET.min(open.len().saturating_sub(1))).find_map(|size| {
            let deduction = self.complete_subset(&open, &mut Vec::new(), &open, size)?;
            Some(Deduction { fact, ..deduction })
        })
    }

    fn complete_subset(
        &self,
        open: &[SlotId],
        chosen: &mut Vec<SlotId>,
        rest: &[SlotId],
        size: usize,
    ) -> Option<Deduction> {
        let shared = chosen
            .iter()
            .fold(0, |shared, &slot| shared | self.bits(slot));
        if shared.count_ones() as usize > size {
            return None;
        }
        if chosen.len() < size {
            return rest.iter().enumerate().find_map(|(at, &next)| {
                chosen.push(next);
                let found = self.complete_subset(open, chosen, &rest[at + 1..], size);
                chosen.pop();
                found
            });
        }
        let mut crosses = Vec::new();
        for &other in open.iter().filter(|other| !chosen.contains(other)) {
            crosses.extend(
                ones(self.bits(other) & shared).map(|index| self.finding_at(other, index, false)),
            );
        }
        (!crosses.is_empty()).then(|| Deduction::new(Rule::Subset, chosen.iter().copied(), crosses))
    }
}
