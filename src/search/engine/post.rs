//! Adding constraints, each of which first takes the engine back to level 0.

use super::arcs::Rotations;
use super::brancher::{ARC_DEGREE, PROPAGATOR_DEGREE};
use super::cardinality::WeightedLit;
use super::clauses::merge_by_word;
use super::disequality::Disequality;
use super::linear::LinearLe;
use super::store::Reason;
use super::stride::LinearEquation;
use super::{Engine, IntVar, Lit, Propagator};

impl Engine<'_> {
    pub fn add_propagator(&mut self, propagator: impl Propagator + 'static) {
        self.retract(0);
        self.brancher
            .note_constraint(propagator.vars(), PROPAGATOR_DEGREE);
        self.network.add(Box::new(propagator));
    }

    /// Adds an equation as two inequalities, and keeps it to find strides in.
    pub fn add_equation(&mut self, equation: LinearEquation) {
        let at_most = LinearLe {
            guard: equation.guard,
            terms: equation.terms.clone(),
            limit: equation.total,
        };
        self.add_propagator(at_most.reversed());
        self.add_propagator(at_most);
        self.equations.push(equation);
    }

    /// Requires the second variable less the first to be one of the gaps, modulo 64.
    pub fn add_gap_arcs(&mut self, [first, second]: [IntVar; 2], gaps: [i64; 2]) {
        self.retract(0);
        let gap_count = if gaps[0] == gaps[1] { 1.0 } else { 2.0 };
        self.brancher
            .note_constraint([first, second], ARC_DEGREE / gap_count);
        let rotations = Rotations::new(gaps);
        let arcs = &mut self.network.arcs;
        let forward = arcs.add(first, second, rotations, &mut self.store);
        let backward = arcs.add(second, first, rotations.reversed(), &mut self.store);
        self.is_refuted |= forward.is_err() || backward.is_err();
    }

    /// Adds a disequality in both directions.
    pub fn add_disequality(&mut self, onward: Disequality) {
        self.retract(0);
        self.brancher.note_constraint(
            [onward.from, onward.to, onward.guard.var()],
            PROPAGATOR_DEGREE,
        );
        for direction in [onward, onward.reversed()] {
            let added = self.network.disequalities.add(direction, &mut self.store);
            self.is_refuted |= added.is_err();
        }
    }

    /// Requires at least one of the literals to hold.
    pub fn add_clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.retract(0);
        let mut lits: Vec<Lit> = lits
            .into_iter()
            .filter(|&lit| !self.store.is_false(lit))
            .collect();
        merge_by_word(&mut lits);
        if lits.iter().any(|&lit| self.store.is_true(lit)) {
            return;
        }
        match lits[..] {
            [] => self.is_refuted = true,
            [unit] => self.is_refuted |= self.store.set(unit, Reason::Decision).is_err(),
            _ => self.network.clauses.add_original(&lits),
        }
    }

    /// Where the guard holds, the literals that hold weigh at most `limit`. Neither that nor their
    /// total is near to overflowing.
    pub fn add_cardinality(&mut self, guard: Lit, mut terms: Vec<WeightedLit>, limit: i64) {
        self.retract(0);
        let weight_of = |terms: &[WeightedLit]| terms.iter().map(|it| it.weight).sum::<i64>();
        terms.retain(|term| !self.store.is_false(term.lit));
        let excess = weight_of(&terms) - limit;
        if excess <= 0 || self.store.is_false(guard) {
            return;
        }
        // Literals that weigh `excess` must be false, and a false guard is enough by itself.
        terms.push(WeightedLit {
            lit: guard,
            weight: excess,
        });
        terms.retain(|term| !self.store.is_true(term.lit));
        for term in &mut terms {
            term.weight = term.weight.min(excess);
        }
        let capacity = weight_of(&terms) - excess;
        if capacity < 0 {
            self.is_refuted = true;
        } else if terms.iter().all(|term| term.weight == excess) {
            self.add_clause(terms.iter().map(|term| !term.lit));
        } else {
            // The light ones go first, while they are still undecided. They add to no degree, or
            // flags would never be chosen before the variables that are counted.
            let (heavy, light): (Vec<WeightedLit>, Vec<_>) =
                terms.iter().partition(|it| it.weight > capacity);
            if !light.is_empty() {
                self.network.cardinalities.add(light, capacity);
            }
            for term in heavy {
                self.add_clause([!term.lit]);
            }
        }
    }
}
