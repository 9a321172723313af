//! Which techniques a puzzle calls for, and the order in which a person would try them.

use super::FactId;
use super::candidates::Candidates;
use super::constraint::ClueConstraint;
use super::formula::SlotFormula;
use super::slots::{AllDifferentId, Slot};
use super::split::FactParts;
use super::techniques::{Technique, TechniqueId};
use crate::control::{Control, Stop};
use crate::explain::deduce::{Difficulty, Rule};
use crate::id::{Table, id_type};
use crate::model::{DomainId, ExprId, Grid, Layout, Literal, Model};

id_type!(ConstraintId);

/// How readily a person looks at something. In a row or a circle people work with places, and turn
/// to the other blocks of the grid only when that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Salience {
    Primary,
    /// It is not looked at while a supposition is being followed.
    Secondary,
}

/// How hard something is to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier {
    pub difficulty: Difficulty,
    pub salience: Salience,
    pub rule: Rule,
}

impl Tier {
    pub fn is_basic(self) -> bool {
        self.difficulty == Difficulty::Easy && self.salience == Salience::Primary
    }
}

pub struct TechniqueSchedule {
    /// Easiest first.
    pub techniques: Table<TechniqueId, (Tier, Technique)>,
    pub constraints: Table<ConstraintId, ClueConstraint>,
    domains: Table<DomainId, Salience>,
}

impl TechniqueSchedule {
    /// `initial` holds the candidates before any deduction, and `parts` those of each fact.
    pub fn new(
        initial: &Candidates,
        facts: &[ExprId],
        parts: &Table<FactId, FactParts>,
        control: &Control,
    ) -> Result<Self, Stop> {
        let slots = initial.slots;
        let model = slots.model;
        let domains = model.domains.ids().map(|it| declared_salience(model, it));
        let mut builder = ScheduleBuilder {
            initial,
            unsorted: Vec::new(),
            schedule: Self {
                techniques: Table::default(),
                constraints: Table::default(),
                domains: domains.collect(),
            },
        };

        for ((fact, parts), &whole) in parts.entries().zip(facts) {
            control.advance(1)?;
            builder.add_fact(fact, whole, parts);
        }
        for grid in model.grids.iter() {
            builder.add_grid(grid);
        }
        // Rows and columns are mostly written first, but people look first at boxes and regions.
        for house in slots.all_different.ids().rev() {
            builder.add_all_different(house);
        }
        // These come last, because a hidden single takes less to see than a naked one.
        builder.add_naked_singles();
        Ok(builder.finish())
    }

    /// That of the block of a grid in which two domains meet.
    pub fn salience_of_block(&self, a: DomainId, b: DomainId) -> Salience {
        self.domains[a].min(self.domains[b])
    }

    pub fn salience_of_slot(&self, slot: Slot) -> Salience {
        match slot {
            Slot::Partner { member, domain } => self.salience_of_block(member.domain, domain),
            Slot::Unknown(_) => Salience::Primary,
        }
    }
}

/// An axis is primary, and so is every domain of a `match`.
fn declared_salience(model: &Model, domain: DomainId) -> Salience {
    match model.domains[domain].grid.map(|grid| &model.grids[grid]) {
        Some(grid) if grid.layout == Layout::Match || grid.axis() == domain => Salience::Primary,
        _ => Salience::Secondary,
    }
}

struct ScheduleBuilder<'a> {
    initial: &'a Candidates<'a>,
    unsorted: Vec<(Tier, Technique)>,
    schedule: TechniqueSchedule,
}

impl ScheduleBuilder<'_> {
    fn add(&mut self, rule: Rule, salience: Salience, technique: Technique) {
        let tier = Tier {
            difficulty: rule.difficulty(),
            salience,
            rule,
        };
        self.unsorted.push((tier, technique));
    }

    fn add_fact(&mut self, fact: FactId, whole: ExprId, parts: &FactParts) {
        let stated = Technique::Stated(fact, parts.stated.clone());
        self.add(Rule::Stated, Salience::Primary, stated);

        for &part in &parts.rest {
            for (salience, constraint) in self.constraints_for(fact, part) {
                self.add_constraint(salience, constraint);
            }
        }

        // The whole is worth reading beside its parts only if it is small.
        if parts.rest.len() > 1 {
            for (salience, constraint) in self.constraints_for(fact, (whole, true)) {
                if constraint.is_tabulated() {
                    self.add_constraint(salience, constraint);
                }
            }
        }
    }

    /// A clue that only pairs members can be read from the viewpoint of any domain: if a goes with
    /// b or c, and neither of those goes with d, then a does not. Any other has one reading, and
    /// the domains that it measures by become primary.
    fn constraints_for(&mut self, fact: FactId, part: Literal) -> Vec<(Salience, ClueConstraint)> {
        let slots = self.initial.slots;
        let plain = SlotFormula::new(slots, part, None);
        for &domain in &plain.measured {
            self.schedule.domains[domain] = Salience::Primary;
        }

        let reading = |viewpoint: Option<DomainId>| {
            let salience = viewpoint.map_or(Salience::Primary, |it| self.schedule.domains[it]);
            let formula = SlotFormula::new(slots, part, viewpoint);
            (salience, ClueConstraint::new(fact, formula, self.initial))
        };
        match (plain.measured.first(), plain.paired.first()) {
            (None, Some(&member)) => {
                let domains = slots.grid_domains(member).iter();
                domains.map(|&domain| reading(Some(domain))).collect()
            }
            (measured, _) => vec![reading(measured.copied())],
        }
    }

    /// A primary constraint comes up again if it might put a cross in a secondary block.
    fn add_constraint(&mut self, salience: Salience, constraint: ClueConstraint) {
        let blocks = constraint.member_pairs().map(|(a, b)| (a.domain, b.domain));
        let saliences = blocks.map(|(a, b)| self.schedule.salience_of_block(a, b));
        let comes_again = saliences.max() > Some(salience);

        let rules = constraint.rules();
        let id = self.schedule.constraints.push(constraint);
        for &rule in rules {
            self.add(rule, salience, Technique::Clue(id));
            if comes_again {
                self.add(rule, Salience::Secondary, Technique::Clue(id));
            }
        }
    }

    fn add_grid(&mut self, grid: &Grid) {
        use Salience::{Primary, Secondary};

        let slots = self.initial.slots;
        for &domain in &grid.domains {
            for member in slots.model.members(domain) {
                self.add(Rule::Link, Primary, Technique::Link(member));
                self.add(Rule::Link, Secondary, Technique::Link(member));
                self.add(Rule::NoOverlap, Secondary, Technique::NoOverlap(member));
            }
            for &other in grid.domains.iter().filter(|&&other| other != domain) {
                let members = slots.model.members(other);
                let block = members.map(|it| slots.partner(it, domain)).collect();
                self.add(Rule::Subset, Secondary, Technique::SubsetInBlock(block));
            }
        }
    }

    /// These techniques compare bits, so each bit must mean the same for all the unknowns.
    fn add_all_different(&mut self, house: AllDifferentId) {
        use Salience::{Primary, Secondary};

        let initial = self.initial;
        let slots = initial.slots;
        let values_in = |house| initial.shared_values(&slots.all_different[house].items);
        let Some(values) = values_in(house) else {
            return;
        };
        let constraint = &slots.all_different[house];
        let is_used_up = values.count_ones() as usize == constraint.items.len();
        let subset = Technique::SubsetInHouse { house, is_used_up };
        self.add(Rule::Subset, Secondary, subset);
        if !is_used_up {
            return;
        }

        let single = Technique::HiddenSingle(house, values);
        self.add(Rule::LastOption, Primary, single);
        let mut met: Vec<AllDifferentId> = Vec::new();
        met.extend(constraint.slots().flat_map(|slot| slots.houses_of(slot)));
        met.sort_unstable();
        for shared in met.chunk_by(|a, b| a == b) {
            let to = shared[0];
            if to != house && shared.len() > 1 && values_in(to).is_some() {
                self.add(
                    Rule::Pointing,
                    Secondary,
                    Technique::Pointing { from: house, to },
                );
            }
        }
    }

    fn add_naked_singles(&mut self) {
        let slots = self.initial.slots;
        for slot in slots.ids().filter(|&slot| !slots.is_trivial(slot)) {
            let salience = self.schedule.salience_of_slot(slots[slot]);
            self.add(Rule::LastOption, salience, Technique::NakedSingle(slot));
        }
    }

    fn finish(mut self) -> TechniqueSchedule {
        self.unsorted.sort_by_key(|&(tier, _)| tier);
        self.schedule.techniques = self.unsorted.into_iter().collect();
        self.schedule
    }
}
