//! A lazy clause generation solver: conflict-driven clause learning (CDCL) over propagators that
//! explain their inferences. It knows nothing of puzzles.
//!
//! An *explanation* of an inference is a list of *causes*: literals that held, and imply it.
//!
//! Constraints are added at decision level 0. Assumption `k` is then made at level `k + 1`, and the
//! solver's own decisions at the levels above those.
//!
//! See Ohrimenko, Stuckey and Codish, "Propagation via lazy clause generation" (2009).

mod analysis;
mod arcs;
mod bitset;
mod brancher;
mod cdcl;
mod clauses;
mod cut;
mod fixpoint;
mod linear;
mod lit;
mod network;
mod propagator;
mod queue;
mod store;

pub use bitset::{bitset_of, ends, members, shifted, values_from};
pub use brancher::branch_towards;
pub use cut::common_divisor;
pub use linear::{LinearLe, LinearTerm};
pub use lit::{IntVar, Lit};
pub use propagator::{Priority, Propagator, Schedule, Trigger};
pub use store::{Conflict, Past, Store};

use rustc_hash::FxHashSet;

use self::analysis::ConflictAnalysis;
use self::arcs::Rotations;
use self::brancher::{ARC_DEGREE, Brancher, PROPAGATOR_DEGREE};
use self::cut::CuttingPlane;
use self::fixpoint::STRIDE;
use self::network::Network;
use self::store::Reason;
use crate::control::{Control, Stop};

/// Counts of the work done.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchStats {
    pub decisions: u64,
    pub conflicts: u64,
    pub learned: u64,
    pub restarts: u64,
}

pub struct Engine<'a> {
    control: &'a Control,
    store: Store,
    network: Network,
    brancher: Brancher,
    analysis: ConflictAnalysis,
    cuts: FxHashSet<CuttingPlane>,
    /// The decision variables: once these are fixed without a conflict, there is a solution.
    unknowns: Vec<IntVar>,
    assumptions: Vec<Lit>,
    /// There is no solution, whatever is assumed.
    is_refuted: bool,
    /// Steps left before the next look at the control.
    budget: i64,
    pub stats: SearchStats,
}

impl<'a> Engine<'a> {
    pub fn new(control: &'a Control) -> Self {
        let mut engine = Self {
            control,
            store: Store::new(),
            network: Network::default(),
            brancher: Brancher::new(),
            analysis: ConflictAnalysis::default(),
            cuts: FxHashSet::default(),
            unknowns: Vec::new(),
            assumptions: Vec::new(),
            is_refuted: false,
            budget: STRIDE,
            stats: SearchStats::default(),
        };
        engine.grow();
        engine
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn unknowns(&self) -> &[IntVar] {
        &self.unknowns
    }

    /// Adds a variable over `0..=greatest` that every solution must fix.
    pub fn add_unknown(&mut self, greatest: u64) -> IntVar {
        let var = self.add_var(greatest);
        self.unknowns.push(var);
        self.brancher.note_unknown(var);
        var
    }

    /// Adds an auxiliary variable over `0..=greatest`, which stands for a function of the unknowns.
    pub fn add_var(&mut self, greatest: u64) -> IntVar {
        let var = self.store.add_var(greatest);
        self.grow();
        var
    }

    /// Adds an auxiliary Boolean variable, and gives the literal that it is true.
    pub fn add_flag(&mut self) -> Lit {
        self.add_var(1).at_least(1)
    }

    fn grow(&mut self) {
        self.network.grow(self.store.word_count());
        self.brancher.grow(self.store.word_count());
    }

    pub fn add_propagator(&mut self, propagator: impl Propagator + 'static) {
        self.retract(0);
        self.brancher
            .note_constraint(&propagator.vars(), PROPAGATOR_DEGREE);
        self.network.add(Box::new(propagator));
    }

    /// Requires the second variable less the first to be one of the gaps, modulo 64.
    pub fn add_gap_arcs(&mut self, [first, second]: [IntVar; 2], gaps: [i64; 2]) {
        self.retract(0);
        let gap_count = if gaps[0] == gaps[1] { 1.0 } else { 2.0 };
        self.brancher
            .note_constraint(&[first, second], ARC_DEGREE / gap_count);
        let rotations = Rotations::new(gaps);
        let arcs = &mut self.network.arcs;
        let forward = arcs.add(first, second, rotations, &mut self.store);
        let backward = arcs.add(second, first, rotations.reversed(), &mut self.store);
        self.is_refuted |= forward.is_err() || backward.is_err();
    }

    /// Notes that each bit of these literals stands for one value of a bounds variable, and that no
    /// value is left out. The search can then branch on single values of it.
    pub fn note_value_lits(&mut self, var: IntVar, lits: Vec<Lit>) {
        self.brancher.note_value_lits(var, lits);
    }

    /// Requires at least one of the literals to hold.
    pub fn add_clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.retract(0);
        let mut lits: Vec<Lit> = lits
            .into_iter()
            .filter(|&lit| !self.store.is_false(lit))
            .collect();
        clauses::merge_by_word(&mut lits);
        if lits.iter().any(|&lit| self.store.is_true(lit)) {
            return;
        }
        match lits[..] {
            [] => self.is_refuted = true,
            [unit] => self.is_refuted |= self.store.set(unit, Reason::Decision).is_err(),
            _ => self.network.clauses.add_original(&lits),
        }
    }

    pub fn assumptions(&self) -> &[Lit] {
        &self.assumptions
    }

    /// Adds an assumption, which takes effect at the next [`Engine::propagate_assumptions`] or
    /// [`Engine::solve`].
    pub fn assume(&mut self, lit: Lit) {
        self.backtrack(self.assumptions.len());
        self.assumptions.push(lit);
    }

    /// Keeps only the first `count` assumptions.
    pub fn retract(&mut self, count: usize) {
        self.assumptions.truncate(count);
        self.backtrack(count);
    }

    /// Turns the decisions that led to a solution into assumptions, up to the first that is not
    /// about a wanted variable. All that was ruled out on the way then stays ruled out.
    pub fn adopt_decisions(&mut self, is_wanted: impl Fn(IntVar) -> bool) {
        for level in self.assumptions.len() + 1..=self.store.level() {
            let decision = self.store.decision(level);
            if !is_wanted(decision.var()) {
                break;
            }
            self.assumptions.push(decision);
        }
    }

    /// Propagates the assumptions without any search, and tells whether that is free of conflict.
    pub fn propagate_assumptions(&mut self) -> Result<bool, Stop> {
        self.backtrack(self.assumptions.len());
        while !self.is_refuted {
            let conflict = self.propagate()?;
            let level = self.store.level();
            if conflict.is_some() {
                self.is_refuted |= level == 0;
                self.backtrack(level.saturating_sub(1));
                break;
            }
            match self.assumptions.get(level) {
                None => return Ok(!self.is_refuted),
                Some(&lit) if self.store.is_false(lit) => break,
                Some(&lit) => self.decide(lit),
            }
        }
        Ok(false)
    }

    /// A good variable of a list to branch on next, as [`Brancher::select_from`] gives.
    pub fn select_from(&self, vars: &[IntVar], fixed_prefix: &mut usize) -> Option<IntVar> {
        self.brancher.select_from(vars, fixed_prefix, &self.store)
    }

    /// Opens a decision level, in which a literal that is not yet false holds.
    fn decide(&mut self, lit: Lit) {
        self.store.open_level();
        self.store
            .set(lit, Reason::Decision)
            .expect("a decision is not false");
    }

    fn backtrack(&mut self, level: usize) {
        if level < self.store.level() {
            self.store.backtrack(level);
            self.network.clear_queues(&self.store);
        }
    }
}
