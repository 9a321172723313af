//! Facts and findings as constraints of the network, where they are small enough.

use std::cell::OnceCell;

use super::VarBits;
use super::constraint::{BitConstraint, BitRelation, BitRow};
use crate::explain::deduce::engine::candidate_set::{CandidateSet, bit_for, low_bits};
use crate::explain::deduce::engine::candidates::Candidates;
use crate::explain::deduce::engine::cases::{CaseTable, MOST_TABLE_LEAVES, for_each_combination};
use crate::explain::deduce::engine::formula::SlotFormula;
use crate::explain::deduce::engine::slots::SlotId;
use crate::explain::deduce::engine::{FactId, Techniques};
use crate::id::Table;
use crate::model::{DomainId, Literal, VarId};
use crate::wording::Finding;

pub struct Translator<'a> {
    pub techniques: &'a Techniques<'a>,
    /// The candidates before any deduction.
    initial: Candidates<'a>,
    pub(super) declared: VarBits,
    /// That the members of each domain have different places.
    pub(super) permutations: Table<DomainId, BitConstraint>,
    /// Each is translated when it is first needed.
    facts: Table<FactId, OnceCell<Option<Vec<BitConstraint>>>>,
}

impl<'a> Translator<'a> {
    pub fn new(techniques: &'a Techniques<'a>) -> Self {
        let initial = Candidates::new(&techniques.slots);
        let permutation = |places: &[VarId]| BitConstraint {
            vars: places.to_vec(),
            kind: BitRelation::Different {
                used_up: if places.is_empty() {
                    0
                } else {
                    low_bits(places.len())
                },
            },
        };
        let domains = techniques.slots.model.domains.iter();
        Self {
            techniques,
            declared: initial.var_bits(),
            initial,
            permutations: domains.map(|it| permutation(&it.places)).collect(),
            facts: techniques.parts.ids().map(|_| OnceCell::new()).collect(),
        }
    }

    /// The whole puzzle, if every variable and every fact can be translated.
    pub(super) fn everything(&self) -> Option<Vec<&BitConstraint>> {
        let slots = &self.techniques.slots;
        if slots.model.vars.ids().any(|var| slots.is_wide(var)) {
            return None;
        }
        let mut all = Vec::from_iter(self.permutations.iter());
        for fact in self.facts.ids() {
            all.extend(self.fact(fact)?);
        }
        Some(all)
    }

    pub(super) fn fact(&self, fact: FactId) -> Option<&[BitConstraint]> {
        let translate = || {
            let parts = &self.techniques.parts[fact];
            let stated = parts.stated.iter().map(|&it| self.finding(it));
            let different = parts.all_different.iter().map(|it| self.different(it));
            let rest = parts.rest.iter().map(|&it| self.table(it));
            stated.chain(different).chain(rest).collect()
        };
        self.facts[fact].get_or_init(translate).as_deref()
    }

    pub(super) fn finding(&self, finding: Finding) -> Option<BitConstraint> {
        let slots = &self.techniques.slots;
        let has = |var: VarId, value: i64, holds: bool| {
            let bit = bit_for(slots.model.vars[var].bounds.low, value);
            let kept = if holds { bit } else { !bit };
            (vec![var], BitRelation::Within(kept))
        };

        let (vars, kind) = match finding {
            Finding::Value { var, value, holds } if !slots.is_wide(var) => has(var, value, holds),
            Finding::Pair {
                member,
                other,
                holds,
            } => match [member, other].map(|it| slots.var_of(slots.place(it))) {
                [Some(a), Some(b)] if holds => (vec![a, b], BitRelation::Equal),
                [Some(a), Some(b)] => (vec![a, b], BitRelation::Different { used_up: 0 }),
                [Some(var), None] => has(var, other.index as i64, holds),
                [None, Some(var)] => has(var, member.index as i64, holds),
                [None, None] => return None,
            },
            _ => return None,
        };
        Some(BitConstraint { vars, kind })
    }

    fn different(&self, items: &[(SlotId, i64)]) -> Option<BitConstraint> {
        let values = self.initial.shared_values(items)?;
        let is_used_up = values.count_ones() as usize == items.len();
        let slots = &self.techniques.slots;
        let vars = items.iter().map(|&(slot, _)| slots.var_of(slot));
        Some(BitConstraint {
            vars: vars.collect::<Option<_>>()?,
            kind: BitRelation::Different {
                used_up: if is_used_up { values } else { 0 },
            },
        })
    }

    fn table(&self, part: Literal) -> Option<BitConstraint> {
        let slots = &self.techniques.slots;
        let formula = SlotFormula::new(slots, part, None);
        let leaves = &formula.leaves;
        let sets: Vec<CandidateSet> = leaves.iter().map(|&it| self.initial.of(it)).collect();
        let columns = (0..leaves.len()).filter(|&at| !slots.is_trivial(leaves[at]));
        let columns: Vec<usize> = columns.collect();
        let vars = columns.iter().map(|&at| slots.var_of(leaves[at]));
        let vars: Vec<VarId> = vars.collect::<Option<_>>()?;
        if vars.is_empty() || !CaseTable::suits(&sets) {
            return None;
        }

        let mut rows: Vec<BitRow> = Vec::new();
        let mut scratch = Vec::new();
        for_each_combination(&sets, |values| {
            if !formula.holds(values, &mut scratch) {
                return;
            }
            let position = |at: usize| (values[at] - slots.declared(leaves[at]).low) as u8;
            let first = 1 << position(columns[0]);
            let mut others = [0; MOST_TABLE_LEAVES - 1];
            for (other, &at) in others.iter_mut().zip(&columns[1..]) {
                *other = position(at);
            }
            match rows.last_mut() {
                Some(row) if row.others == others => row.first |= first,
                _ => rows.push(BitRow { first, others }),
            }
        });
        let kind = match vars[..] {
            [_, .., last] => {
                let mut by_last = vec![Vec::new(); self.declared[last].count_ones() as usize];
                for row in rows {
                    by_last[usize::from(row.others[vars.len() - 2])].push(row);
                }
                BitRelation::Table(by_last)
            }
            _ => BitRelation::Within(rows.first().map_or(0, |row| row.first)),
        };
        Some(BitConstraint { vars, kind })
    }
}
