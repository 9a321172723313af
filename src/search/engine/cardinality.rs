//! Cardinality constraints, and their weighted form, pseudo-Boolean constraints: the literals that
//! hold may weigh only so much.
//!
//! Each constraint keeps its *slack*, the weight that it can still take. That changes by one
//! subtraction when a literal comes to hold, so nothing is scanned until there is something to
//! infer. See Chai and Kuehlmann, "A fast pseudo-Boolean constraint solver" (2003).

use std::cmp::Reverse;

use super::lit::Lit;
use super::store::{Conflict, Reason, Store, TrailEntry};
use crate::id::{Table, id_type};

id_type!(CardinalityId);

#[derive(Clone, Copy)]
pub struct WeightedLit {
    pub lit: Lit,
    /// Above 0.
    pub weight: i64,
}

struct Cardinality {
    /// The heaviest first.
    terms: Box<[WeightedLit]>,
    /// The slack at level 0.
    capacity: i64,
    slack: i64,
    /// The terms that have been counted above level 0, in that order.
    counted: Vec<u32>,
}

/// A literal's place in a constraint.
#[derive(Clone, Copy)]
struct CountedLit {
    bits: u64,
    id: CardinalityId,
    position: u32,
}

#[derive(Default)]
pub struct Cardinalities {
    constraints: Table<CardinalityId, Cardinality>,
    /// For each domain word, the literals that its shrinking can make true.
    occurrences: Vec<Vec<CountedLit>>,
    /// For each term that has been counted above level 0, its time and its constraint.
    log: Vec<(u32, CardinalityId)>,
}

impl Cardinalities {
    pub fn grow(&mut self, word_count: usize) {
        self.occurrences.resize_with(word_count, Vec::new);
    }

    /// Adds a constraint at level 0. Its literals are undecided, and none is above the capacity.
    pub fn add(&mut self, mut terms: Vec<WeightedLit>, capacity: i64) {
        terms.sort_by_key(|term| Reverse(term.weight));
        let id = self.constraints.push(Cardinality {
            terms: terms.into(),
            capacity,
            slack: capacity,
            counted: Vec::new(),
        });
        for (position, term) in (0..).zip(&self.constraints[id].terms) {
            let Lit { word, bits } = term.lit;
            self.occurrences[word.index()].push(CountedLit { bits, id, position });
        }
    }

    /// Counts the literals that the trail entry at this time made true, and returns the work.
    #[inline]
    pub fn propagate(&mut self, time: usize, store: &mut Store) -> Result<usize, Conflict> {
        let &TrailEntry { word, old, new, .. } = store.entry(time);
        let occurrences = &self.occurrences[word.index()];
        for &CountedLit { bits, id, position } in occurrences {
            let lit = Lit { word, bits };
            if !lit.follows_from(new) || lit.follows_from(old) {
                continue;
            }
            let constraint = &mut self.constraints[id];
            let weight = constraint.terms[position as usize].weight;
            if weight > constraint.slack {
                let reason = Reason::Cardinality(id, position);
                return Err(Conflict { lit: !lit, reason });
            }
            constraint.slack -= weight;
            if store.level() == 0 {
                constraint.capacity = constraint.slack;
            } else {
                constraint.counted.push(position);
                self.log.push((time as u32, id));
            }
            constraint.rule_out_heavy_terms(id, constraint.slack + weight, store)?;
        }
        Ok(occurrences.len())
    }

    /// Takes back what was counted at this time or later.
    pub fn rewind(&mut self, time: usize) {
        while let Some((_, id)) = self.log.pop_if(|(counted, _)| *counted as usize >= time) {
            let constraint = &mut self.constraints[id];
            let position = constraint.counted.pop().expect("it is in the log");
            constraint.slack += constraint.terms[position as usize].weight;
        }
    }

    /// A term is false because those that were counted first left it no room. Any of them that is
    /// too light to matter is left out.
    pub fn explain(&self, id: CardinalityId, position: u32, causes: &mut Vec<Lit>) -> Lit {
        let constraint = &self.constraints[id];
        let term_at = |&position: &u32| constraint.terms[position as usize];
        let refused = term_at(&position);
        let mut excess = refused.weight - constraint.capacity;
        let mut needed = 0;
        while excess <= 0 {
            excess += term_at(&constraint.counted[needed]).weight;
            needed += 1;
        }
        for term in constraint.counted[..needed].iter().rev().map(term_at) {
            if term.weight < excess {
                excess -= term.weight;
            } else {
                causes.push(term.lit);
            }
        }
        !refused.lit
    }
}

impl Cardinality {
    /// Makes false the terms that fitted into the old slack, and no longer do.
    #[inline]
    fn rule_out_heavy_terms(
        &self,
        id: CardinalityId,
        old_slack: i64,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        if self.terms[0].weight <= self.slack {
            return Ok(());
        }
        let first = self.terms.partition_point(|term| term.weight > old_slack);
        for (position, term) in (first as u32..).zip(&self.terms[first..]) {
            if term.weight <= self.slack {
                break;
            }
            // One that is true has been counted, or will be a conflict when it is.
            if !store.is_true(term.lit) {
                store.set(!term.lit, Reason::Cardinality(id, position))?;
            }
        }
        Ok(())
    }
}
