//! A lazy clause generation solver: conflict-driven clause learning (CDCL) over propagators that
//! explain their inferences. It knows nothing of puzzles.
//!
//! An *explanation* of an inference is a list of *causes*: literals that held, and imply it.
//!
//! Constraints are added at decision level 0. Assumption `k` is then made at level `k + 1`, and the
//! solver's own decisions at the levels above those.
//!
//! See Ohrimenko, Stuckey and Codish, "Propagation via lazy clause generation" (2009).

mod activity;
mod analysis;
mod arcs;
mod bitset;
mod brancher;
mod cardinality;
mod cdcl;
mod clauses;
mod cut;
mod disequality;
mod fixpoint;
mod linear;
mod lit;
mod minimise;
mod network;
mod post;
mod propagator;
mod queue;
mod restart;
mod shortcut;
mod store;
mod stride;
mod watches;

pub use bitset::{bitset_of, ends, members, shifted, values_from};
pub use brancher::branch_towards;
pub use cardinality::WeightedLit;
pub use cut::common_divisor;
pub use disequality::Disequality;
pub use linear::{LinearLe, LinearTerm};
pub use lit::{IntVar, Lit};
pub use propagator::{Priority, Propagator, Schedule, Trigger};
pub use store::{Conflict, Past, Store};
pub use stride::LinearEquation;

use rustc_hash::FxHashSet;

use self::analysis::ConflictAnalysis;
use self::brancher::Brancher;
use self::cut::CuttingPlane;
use self::fixpoint::STRIDE;
use self::network::Network;
use self::restart::RestartSchedule;
use self::store::Reason;
use self::stride::Stride;
use crate::control::{Control, Stop};

/// Counts of the work done.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchStats {
    pub decisions: u64,
    pub conflicts: u64,
    pub learned: u64,
    pub restarts: u64,
    /// Steps of work, as the control is told of them.
    pub work: u64,
    /// A rough forecast of all the work of the latest enumeration, if it has come far enough.
    pub forecast: Option<f64>,
}

pub struct Engine<'a> {
    control: &'a Control,
    store: Store,
    network: Network,
    brancher: Brancher,
    analysis: ConflictAnalysis,
    cuts: FxHashSet<CuttingPlane>,
    equations: Vec<LinearEquation>,
    strides: FxHashSet<(IntVar, Stride)>,
    checkpoints: usize,
    /// The decision variables: once these are fixed without a conflict, there is a solution.
    unknowns: Vec<IntVar>,
    /// The flags that have just one value in each solution, which others need not.
    exact_flags: FxHashSet<IntVar>,
    assumptions: Vec<Lit>,
    /// There is no solution, whatever is assumed.
    is_refuted: bool,
    /// Steps left before the next look at the control.
    budget: i64,
    /// The search stops, as if it were cancelled, once its work passes this.
    work_limit: u64,
    pub restarts: RestartSchedule,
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
            equations: Vec::new(),
            strides: FxHashSet::default(),
            checkpoints: 0,
            unknowns: Vec::new(),
            exact_flags: FxHashSet::default(),
            assumptions: Vec::new(),
            is_refuted: false,
            budget: STRIDE,
            work_limit: u64::MAX,
            restarts: RestartSchedule::new(),
            stats: SearchStats::default(),
        };
        engine.grow();
        engine
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn control(&self) -> &Control {
        self.control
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

    /// Notes that the unknowns decide a flag either way, so that it parts the solutions in two.
    pub fn note_exact_flag(&mut self, flag: Lit) {
        self.exact_flags.insert(flag.var());
    }

    fn grow(&mut self) {
        self.network.grow(self.store.word_count());
        self.brancher.grow(self.store.word_count());
    }

    /// Notes that each bit of these literals stands for one value of a bounds variable, and that no
    /// value is left out. The search can then branch on single values of it.
    pub fn note_value_lits(&mut self, var: IntVar, lits: Vec<Lit>) {
        self.brancher.note_value_lits(var, lits);
    }

    /// Has the search decide these variables first, and in this order, other things being equal.
    pub fn prefer_in_order(&mut self, vars: &[IntVar]) {
        for (later, &var) in vars.iter().rev().enumerate() {
            self.brancher.note_constraint([var], later as f64);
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
    /// about a wanted variable, or an exact flag if those are wanted. All that was ruled out on the way
    /// then stays ruled out.
    pub fn adopt_decisions(&mut self, is_wanted: impl Fn(IntVar) -> bool, wants_flags: bool) {
        for level in self.assumptions.len() + 1..=self.store.level() {
            let decision = self.store.decision(level);
            let var = decision.var();
            if !(is_wanted(var) || wants_flags && self.exact_flags.contains(&var)) {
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
