//! One deduction, and the record of it that an explanation is made from.

use super::board::{Slot, SlotId};
use super::options::{Options, all_of, ones};
use super::sheet::Sheet;
use crate::explain::deduce::Rule;
use crate::id::id_type;
use crate::model::Member;
use crate::wording::Finding;

id_type!(
    /// One of the facts that are being reasoned from.
    FactId
);

/// Something that follows from the sheet as it stands.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub rule: Rule,
    pub fact: Option<FactId>,
    /// Facts that only keep unknowns apart.
    pub side_facts: Vec<FactId>,
    /// The slots that it looked at, each with the bits that mattered.
    pub reads: Vec<(SlotId, u64)>,
    /// None, for a contradiction.
    pub concludes: Vec<Finding>,
    /// The check that found it, if it comes from a clue with too many cases to list.
    pub check: Option<usize>,
}

impl Deduction {
    /// A deduction that looked at the whole of some slots.
    pub fn new(
        rule: Rule,
        slots: impl IntoIterator<Item = SlotId>,
        concludes: Vec<Finding>,
    ) -> Self {
        let reads = slots.into_iter().map(|slot| (slot, u64::MAX)).collect();
        Self {
            rule,
            fact: None,
            side_facts: Vec::new(),
            reads,
            concludes,
            check: None,
        }
    }

    /// Whether it ticks something, or ends the argument.
    pub fn is_decisive(&self) -> bool {
        self.concludes.is_empty() || self.concludes.iter().any(|finding| finding.settles())
    }
}

/// A deduction with its grounds spelt out, so that it can be understood without the sheet.
#[derive(Clone, Debug)]
pub struct Entry {
    pub rule: Rule,
    pub fact: Option<FactId>,
    pub side_facts: Vec<FactId>,
    /// Earlier conclusions that are enough for it, and often more than enough.
    pub grounds: Vec<Finding>,
    pub concludes: Vec<Finding>,
    /// The slots that it looked at, with their options at the time.
    pub focus: Vec<(Slot, Options)>,
    /// For a supposition, what was supposed and what came of it.
    pub trial: Option<(Finding, Vec<Entry>)>,
    pub(super) check: Option<usize>,
}

impl Entry {
    pub fn new(deduction: &Deduction, sheet: &Sheet) -> Self {
        let Deduction {
            rule,
            fact,
            side_facts,
            reads,
            concludes,
            check,
        } = deduction.clone();
        let focus = reads
            .iter()
            .map(|&(slot, _)| (sheet.board.slots[slot], sheet.options(slot)))
            .collect();
        let mut entry = Self {
            rule,
            fact,
            side_facts,
            grounds: Vec::new(),
            concludes,
            focus,
            trial: None,
            check,
        };
        reads
            .into_iter()
            .for_each(|(slot, bits)| entry.rest_on(sheet, slot, bits));
        entry.grounds.sort_unstable();
        entry.grounds.dedup();
        entry.side_facts.sort_unstable();
        entry.side_facts.dedup();
        entry.side_facts.retain(|&side| Some(side) != fact);
        entry
    }

    pub fn supposition(
        rule: Rule,
        supposed: Finding,
        denial: Finding,
        entries: Vec<Entry>,
    ) -> Self {
        let (side_facts, grounds, focus) = Default::default();
        let concludes = vec![denial];
        Self {
            rule,
            fact: None,
            side_facts,
            grounds,
            concludes,
            focus,
            trial: Some((supposed, entries)),
            check: None,
        }
    }

    /// The findings that account for the options of the variables, and for ticks between members with no place yet.
    pub fn standing(sheet: &Sheet) -> Vec<Finding> {
        let board = sheet.board;
        let is_loose_tick = |&slot: &SlotId| match board.slots[slot] {
            Slot::Partner { member, .. } => {
                sheet.is_settled(slot)
                    && sheet
                        .partner(member, board.domains_beside(member)[0])
                        .is_none()
            }
            Slot::Unknown(_) => false,
        };
        let slots = board
            .var_slots()
            .iter()
            .copied()
            .chain(board.slots.ids().filter(is_loose_tick));
        Self::new(&Deduction::new(Rule::Stated, slots, Vec::new()), sheet).grounds
    }

    /// Adds the findings that account for some bits of a slot. A tick is preferred, as it will be needed anyway.
    fn rest_on(&mut self, sheet: &Sheet, slot: SlotId, wanted: u64) {
        let (board, options) = (sheet.board, sheet.options(slot));
        let declared = match board.slots[slot] {
            Slot::Partner { domain, .. } => board.model.domains[domain].size() as u128,
            Slot::Unknown(var) => board.model.vars[var].bounds.size(),
        };
        match (options, board.slots[slot]) {
            _ if board.is_own(slot) || declared == 1 => {}
            _ if sheet.is_settled(slot) && options.count() == 1 => {
                self.grounds
                    .push(board.finding(slot, options.bounds().low, true));
            }
            (Options::Range(now), Slot::Unknown(var)) => {
                let first = board.model.vars[var].bounds;
                self.grounds
                    .extend((now.low > first.low).then_some(Finding::AtLeast {
                        var,
                        value: now.low,
                    }));
                self.grounds
                    .extend((now.high < first.high).then_some(Finding::AtMost {
                        var,
                        value: now.high,
                    }));
            }
            (Options::Few { first, bits }, _) => {
                for bit in ones(all_of(declared as usize) & wanted & !bits) {
                    self.rest_on_cross(sheet, slot, first + bit as i64);
                }
            }
            (Options::Range(_), Slot::Partner { .. }) => unreachable!("a grid's lines are short"),
        }
    }

    fn rest_on_cross(&mut self, sheet: &Sheet, slot: SlotId, value: i64) {
        let board = sheet.board;
        let tick = match board.slots[slot] {
            Slot::Partner { member, domain } => {
                let other = Member {
                    domain,
                    index: value as usize,
                };
                sheet
                    .partner(other, member.domain)
                    .map(|rival| Finding::pair(board.model, rival, other, true))
            }
            Slot::Unknown(_) => board
                .clashes(slot, value)
                .find_map(|(rival, clashing, fact)| {
                    let tick = board.finding(rival, clashing, true);
                    (sheet.verdict(tick) == Some(true)).then(|| {
                        self.side_facts.push(fact);
                        tick
                    })
                }),
        };
        self.grounds
            .push(tick.unwrap_or_else(|| board.finding(slot, value, false)));
    }
}
