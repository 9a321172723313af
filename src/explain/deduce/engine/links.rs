//! The techniques that carry what is known from one block of a logic grid to another.

use super::candidate_set::ones;
use super::candidates::Candidates;
use super::deduction::RawDeduction;
use super::slots::SlotId;
use crate::explain::deduce::Rule;
use crate::model::{DomainId, Member};
use crate::wording::Finding;

/// Two members that go together, and their slots for some third domain.
#[derive(Clone, Copy)]
struct Transfer {
    /// The slot with the tick that joins the two.
    link: SlotId,
    source: SlotId,
    /// It has a candidate that the source has not.
    target: SlotId,
}

/// Transitivity: two members that go together have the same candidates in every other domain.
/// A tick is carried in preference to crosses. `is_wanted` picks the blocks to narrow.
pub fn link(
    candidates: &Candidates,
    member: Member,
    is_wanted: impl Fn(DomainId, DomainId) -> bool,
) -> Option<RawDeduction> {
    let slots = candidates.slots;
    let our_bits = candidates.bits_of_member(member);
    let mut first_with_crosses = None;

    for partner in candidates.partners(member) {
        let both_bits = our_bits.iter().zip(candidates.bits_of_member(partner));
        for (&domain, (&ours, &theirs)) in slots.grid_domains(member).iter().zip(both_bits) {
            let directions = [
                (partner, member, ours & !theirs),
                (member, partner, theirs & !ours),
            ];
            for (from, to, surplus) in directions {
                if surplus == 0 || !is_wanted(to.domain, domain) {
                    continue;
                }
                let transfer = Transfer {
                    link: slots.partner(member, partner.domain),
                    source: slots.partner(from, domain),
                    target: slots.partner(to, domain),
                };
                if candidates.is_settled(transfer.source) {
                    return Some(transfer.deduction(candidates));
                }
                first_with_crosses.get_or_insert(transfer);
            }
        }
    }
    first_with_crosses.map(|transfer| transfer.deduction(candidates))
}

impl Transfer {
    /// Crosses are carried as crosses even if they leave one candidate: that is another step.
    fn deduction(self, candidates: &Candidates) -> RawDeduction {
        let Self {
            link,
            source,
            target,
        } = self;
        let slots = candidates.slots;
        let read = [link, source, target];

        let shared = candidates.bits(target) & candidates.bits(source);
        if shared == 0 && (candidates.is_settled(source) || candidates.is_settled(target)) {
            return RawDeduction::contradiction(Rule::Link, read);
        }

        let concludes = if candidates.is_settled(source) {
            let values = candidates.values(target, shared);
            values.map(|value| slots.tick(target, value)).collect()
        } else {
            let values = candidates.values(target, candidates.bits(target) & !shared);
            values.map(|value| slots.cross(target, value)).collect()
        };
        RawDeduction::new(Rule::Link, read, concludes)
    }
}

/// Two members with no candidate in common in some domain do not go together.
pub fn no_overlap(candidates: &Candidates, member: Member) -> Option<RawDeduction> {
    let slots = candidates.slots;
    let domains = slots.grid_domains(member).iter().copied();
    let other_domains = domains.filter(|&domain| domain != member.domain);

    for domain in other_domains.clone() {
        for index in ones(candidates.bits(slots.partner(member, domain))) {
            let other = Member { domain, index };
            for third in other_domains.clone().filter(|&third| third != domain) {
                let ours = slots.partner(member, third);
                let theirs = slots.partner(other, third);
                if candidates.bits(ours) & candidates.bits(theirs) == 0 {
                    let cross = Finding::pair(slots.model, member, other, false);
                    return Some(RawDeduction::new(
                        Rule::NoOverlap,
                        [ours, theirs],
                        vec![cross],
                    ));
                }
            }
        }
    }
    None
}
