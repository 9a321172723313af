//! Everything that could be looked at, in the order that a person would look.

use super::FactId;
use super::board::{Board, Group, Slot, SlotId, members};
use super::constraint::Constraint;
use super::deduction::{Deduction, Entry};
use super::program::Program;
use super::sheet::Sheet;
use super::split::split;
use crate::control::{Control, Stop};
use crate::explain::deduce::{Difficulty, Rule};
use crate::id::{Id, Table};
use crate::model::{DomainId, ExprId, Layout, Member, Model};
use crate::wording::Finding;

/// How hard something is to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier {
    pub difficulty: Difficulty,
    /// It is away from the main lines of attack, and so is not looked at within a short supposition. In a row or a
    /// circle people work with places, and turn to the other blocks of the grid only when that fails.
    pub is_aside: bool,
    pub rule: Rule,
}

enum Check {
    Stated(FactId, Vec<Finding>),
    LastOption(SlotId),
    /// A group, and the values that it must use up.
    LastHolder(usize, u64),
    Link(Member),
    Constraint(usize),
    NoOverlap(Member),
    Subset(Vec<SlotId>, Option<FactId>),
}

pub struct Plan<'a> {
    pub board: Board<'a>,
    constraints: Vec<Constraint>,
    /// The domains whose blocks are main lines of attack.
    is_main: Table<DomainId, bool>,
    checks: Vec<(Tier, Check)>,
    /// The checks that a change to each slot may give something new.
    watchers: Table<SlotId, Vec<u32>>,
}

impl<'a> Plan<'a> {
    pub fn new(model: &'a Model, facts: &[ExprId], control: &Control) -> Result<Self, Stop> {
        let mut board = Board::new(model)?;
        let parts: Vec<_> = facts.iter().map(|&fact| split(&board, fact)).collect();
        for (index, parts) in parts.iter().enumerate() {
            parts.groups.iter().for_each(|items| {
                board.add_group(Group {
                    fact: FactId::new(index),
                    items: items.clone(),
                })
            });
        }
        let is_main = (model.domains.entries())
            .map(|(id, domain)| {
                domain
                    .grid
                    .map(|grid| &model.grids[grid])
                    .is_some_and(|grid| grid.layout == Layout::Match || grid.axis() == id)
            })
            .collect();
        let mut draft = Draft {
            empty: Sheet::new(&board),
            constraints: Vec::new(),
            is_main,
            checks: Vec::new(),
        };
        for (index, (parts, &whole)) in parts.into_iter().zip(facts).enumerate() {
            control.advance(1)?;
            let fact = FactId::new(index);
            draft.add(Rule::Stated, false, Check::Stated(fact, parts.stated));
            parts
                .rest
                .iter()
                .for_each(|&(expr, holds)| draft.add_constraints(fact, expr, holds, false));
            if parts.rest.len() > 1 {
                draft.add_constraints(fact, whole, true, true);
            }
        }
        draft.add_rules();
        let Draft {
            constraints,
            is_main,
            mut checks,
            ..
        } = draft;
        checks.sort_by_key(|&(tier, _)| tier);
        let mut plan = Self {
            board,
            constraints,
            is_main,
            checks,
            watchers: Table::default(),
        };
        plan.watchers = plan.watchers();
        Ok(plan)
    }

    pub fn size(&self) -> usize {
        self.checks.len()
    }

    pub fn tier(&self, check: usize) -> Tier {
        self.checks[check].0
    }

    pub fn watching(&self, slot: SlotId) -> &[u32] {
        &self.watchers[slot]
    }

    /// Whether a slot is on a main line of attack.
    pub fn is_main(&self, slot: SlotId) -> bool {
        is_main(&self.is_main, self.board.slots[slot])
    }

    /// What one check finds. `work` grows by the effort that this took.
    pub fn run(&self, id: usize, sheet: &Sheet, work: &mut u64) -> Option<Deduction> {
        let (tier, check) = &self.checks[id];
        *work += 4;
        match check {
            Check::Stated(fact, findings) => sheet.stated(*fact, findings),
            Check::LastOption(slot) => sheet.last_option(*slot),
            Check::LastHolder(group, values) => {
                sheet.last_holder(&self.board.groups[*group], *values)
            }
            Check::Link(member) => sheet.link(*member, |a, b| {
                (self.is_main[a] || self.is_main[b]) != tier.is_aside
            }),
            &Check::Constraint(index) => {
                let wanted = |a: Member, b: Member| {
                    tier.is_aside || self.is_main[a.domain] || self.is_main[b.domain]
                };
                let deduction = self.constraints[index].deduce(sheet, tier.rule, wanted, work)?;
                Some(Deduction {
                    check: (!self.constraints[index].is_listed()).then_some(id),
                    ..deduction
                })
            }
            Check::NoOverlap(member) => sheet.no_overlap(*member),
            Check::Subset(slots, fact) => sheet.subset(slots, *fact),
        }
    }

    /// An entry from a large clue, with only the grounds that its own rule needs for some of its conclusions. A search
    /// could often do with fewer still, but by an argument that no reader would see.
    pub fn trim(&self, entry: &Entry, concludes: &[Finding]) -> Option<Entry> {
        let (check, empty) = (entry.check?, Sheet::new(&self.board));
        let redo = |grounds: &[Finding]| {
            let mut sheet = empty.clone();
            grounds
                .iter()
                .for_each(|&finding| sheet.mark(finding, &mut |_| {}));
            let redone = Entry::new(&self.run(check, &sheet, &mut 0)?, &sheet);
            let follows = concludes
                .iter()
                .all(|finding| redone.concludes.contains(finding));
            (follows && redone.concludes.is_empty() == concludes.is_empty()).then_some(redone)
        };
        let mut trimmed = entry.clone();
        let (ticks, crosses): (Vec<Finding>, _) =
            entry.grounds.iter().partition(|finding| finding.settles());
        for spare in crosses.into_iter().chain(ticks) {
            let rest: Vec<Finding> = trimmed
                .grounds
                .iter()
                .copied()
                .filter(|&finding| finding != spare)
                .collect();
            if let Some(redone) = redo(&rest) {
                (trimmed.grounds, trimmed.side_facts) = (rest, redone.side_facts);
            }
        }
        Some(trimmed)
    }

    fn watchers(&self) -> Table<SlotId, Vec<u32>> {
        let board = &self.board;
        let mut watchers: Table<SlotId, Vec<u32>> =
            board.slots.iter().map(|_| Vec::new()).collect();
        for (index, (_, check)) in self.checks.iter().enumerate() {
            let mut watch = |slot| watchers[slot].push(index as u32);
            match check {
                Check::Stated(..) => {}
                Check::LastOption(slot) => watch(*slot),
                Check::LastHolder(group, _) => board.groups[*group]
                    .items
                    .iter()
                    .for_each(|&(slot, _)| watch(slot)),
                Check::Link(member) | Check::NoOverlap(member) => {
                    board
                        .domains_beside(*member)
                        .iter()
                        .for_each(|&domain| watch(board.slot(*member, domain)));
                }
                Check::Constraint(index) => self.constraints[*index]
                    .watched(board)
                    .into_iter()
                    .for_each(watch),
                Check::Subset(slots, _) => slots.iter().copied().for_each(watch),
            }
        }
        watchers
    }
}

fn is_main(domains: &Table<DomainId, bool>, slot: Slot) -> bool {
    match slot {
        Slot::Partner { member, domain } => domains[member.domain] || domains[domain],
        Slot::Unknown(_) => true,
    }
}

/// A plan in the making.
struct Draft<'a> {
    empty: Sheet<'a>,
    constraints: Vec<Constraint>,
    is_main: Table<DomainId, bool>,
    checks: Vec<(Tier, Check)>,
}

impl Draft<'_> {
    fn add(&mut self, rule: Rule, is_aside: bool, check: Check) {
        self.checks.push((
            Tier {
                difficulty: rule.difficulty(),
                is_aside,
                rule,
            },
            check,
        ));
    }

    /// A clue that only pairs members can be read against any domain: if a goes with b or c, and neither of those
    /// goes with d, then a does not. A `whole` fact is worth reading beside its parts only if it is small.
    fn add_constraints(&mut self, fact: FactId, expr: ExprId, holds: bool, whole: bool) {
        let board = self.empty.board;
        let (_, survey) = Program::new(board, expr, holds, None);
        survey
            .measured
            .iter()
            .for_each(|&domain| self.is_main[domain] = true);
        let frames: Vec<Option<DomainId>> = match (survey.measured.first(), survey.paired.first()) {
            (None, Some(&member)) => board
                .domains_beside(member)
                .iter()
                .copied()
                .map(Some)
                .collect(),
            (measured, _) => vec![measured.copied()],
        };
        for frame in frames {
            let constraint =
                Constraint::new(fact, Program::new(board, expr, holds, frame).0, &self.empty);
            if whole && !constraint.is_listed() {
                continue;
            }
            let is_main = frame.is_none_or(|frame| self.is_main[frame]);
            let has_aside = constraint
                .pairs()
                .any(|(a, b)| !self.is_main[a.domain] && !self.is_main[b.domain]);
            for (is_aside, is_wanted) in [(false, is_main), (true, !is_main || has_aside)] {
                for &rule in constraint.rules().iter().filter(|_| is_wanted) {
                    self.add(rule, is_aside, Check::Constraint(self.constraints.len()));
                }
            }
            self.constraints.push(constraint);
        }
    }

    fn add_rules(&mut self) {
        let board = self.empty.board;
        for grid in board.model.grids.iter() {
            for &domain in &grid.domains {
                for member in members(board.model, domain) {
                    self.add(Rule::Link, false, Check::Link(member));
                    self.add(Rule::Link, true, Check::Link(member));
                    self.add(Rule::NoOverlap, true, Check::NoOverlap(member));
                }
                for &other in grid.domains.iter().filter(|&&other| other != domain) {
                    let lines = members(board.model, other)
                        .map(|member| board.slot(member, domain))
                        .collect();
                    self.add(Rule::Subset, true, Check::Subset(lines, None));
                }
            }
        }
        for (index, group) in board.groups.iter().enumerate() {
            let (first, shift) = group.items[0];
            let options = self.empty.options(first);
            if group
                .items
                .iter()
                .all(|&(slot, its_shift)| (self.empty.options(slot), its_shift) == (options, shift))
            {
                let slots = group.items.iter().map(|&(slot, _)| slot).collect();
                self.add(Rule::Subset, true, Check::Subset(slots, Some(group.fact)));
                if options.count() == group.items.len() as u128 {
                    self.add(
                        Rule::LastOption,
                        false,
                        Check::LastHolder(index, self.empty.bits(first)),
                    );
                }
            }
        }
        // These come after the groups, because it takes less to see that a value has one holder left.
        for (id, &slot) in board.slots.entries().filter(|&(id, _)| !board.is_own(id)) {
            self.add(
                Rule::LastOption,
                !is_main(&self.is_main, slot),
                Check::LastOption(id),
            );
        }
    }
}
