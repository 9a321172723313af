//! A clause-learning solver over sets of values and bounds. It knows nothing of puzzles.
//!
//! Constraints are added while nothing is assumed. Assumption `k` is then made at level `k + 1`, and the solver's own
//! decisions at the levels above those.

mod agenda;
mod clauses;
mod cut;
mod learn;
mod linear;
mod links;
mod lit;
mod network;
mod order;
mod propagate;
mod solve;
mod store;

pub use linear::Linear;
pub use lit::{Lit, Var, ends, members, shifted};
pub use network::{Propagator, Schedule};
pub use order::split;
pub use store::{Conflict, Past, Store};

use rustc_hash::FxHashSet;

use self::cut::Cut;
use self::learn::Nogood;
use self::links::Turns;
use self::network::Network;
use self::order::{LINK_GRIP, Order, PROPAGATOR_GRIP};
use self::propagate::STRIDE;
use self::store::Reason;
use crate::control::{Control, Stop};

/// Counts of the work done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub decisions: u64,
    pub conflicts: u64,
    pub learned: u64,
    pub restarts: u64,
}

pub struct Engine<'a> {
    control: &'a Control,
    store: Store,
    network: Network,
    order: Order,
    nogood: Nogood,
    cuts: FxHashSet<Cut>,
    /// Once these are fixed without a conflict, there is a solution.
    unknowns: Vec<Var>,
    assumptions: Vec<Lit>,
    /// There is no solution, whatever is assumed.
    refuted: bool,
    /// Steps left before the next look at the control.
    budget: i64,
    pub work: Work,
}

impl<'a> Engine<'a> {
    pub fn new(control: &'a Control) -> Self {
        let mut engine = Self {
            control,
            store: Store::new(),
            network: Network::default(),
            order: Order::new(),
            nogood: Nogood::default(),
            cuts: FxHashSet::default(),
            unknowns: Vec::new(),
            assumptions: Vec::new(),
            refuted: false,
            budget: STRIDE,
            work: Work::default(),
        };
        engine.grow();
        engine
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn unknowns(&self) -> &[Var] {
        &self.unknowns
    }

    /// Adds a variable over `0..=greatest` that every solution must fix.
    pub fn add_unknown(&mut self, greatest: u64) -> Var {
        let var = self.add_var(greatest);
        self.unknowns.push(var);
        self.order.note_unknown(var);
        var
    }

    /// Adds a variable over `0..=greatest` that stands for some function of the unknowns.
    pub fn add_var(&mut self, greatest: u64) -> Var {
        let var = self.store.add_var(greatest);
        self.grow();
        var
    }

    fn grow(&mut self) {
        self.network.grow(self.store.cell_count());
        self.order.grow(self.store.cell_count());
    }

    pub fn add_propagator(&mut self, propagator: impl Propagator + 'static) {
        self.retract(0);
        self.order
            .note_constraint(&propagator.vars(), PROPAGATOR_GRIP);
        self.network.add(Box::new(propagator));
    }

    /// Requires the second variable less the first to be one of the gaps, modulo 64.
    pub fn add_link(&mut self, [first, second]: [Var; 2], gaps: [i64; 2]) {
        self.retract(0);
        self.order.note_constraint(
            &[first, second],
            if gaps[0] == gaps[1] {
                LINK_GRIP
            } else {
                LINK_GRIP / 2.0
            },
        );
        for (from, to, turns) in [
            (first, second, Turns::new(gaps)),
            (second, first, Turns::new(gaps).reversed()),
        ] {
            self.refuted |= self
                .network
                .links
                .add(from, to, turns, &mut self.store)
                .is_err();
        }
    }

    /// Notes that each bit of these statements stands for one value of a wide variable, and that none is left out.
    pub fn note_spelling(&mut self, wide: Var, spelling: Vec<Lit>) {
        self.order.note_spelling(wide, spelling);
    }

    /// Requires at least one of the statements to hold.
    pub fn add_clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.retract(0);
        let mut lits: Vec<Lit> = lits
            .into_iter()
            .filter(|&lit| !self.store.is_false(lit))
            .collect();
        lits.sort_unstable_by_key(|lit| lit.cell);
        lits.dedup_by(|other, kept| {
            if other.cell == kept.cell {
                kept.bits = if kept.cell.is_set() {
                    kept.bits | other.bits
                } else {
                    kept.bits.max(other.bits)
                };
            }
            other.cell == kept.cell
        });
        match lits[..] {
            _ if lits.iter().any(|&lit| self.store.is_true(lit)) => {}
            [] => self.refuted = true,
            [only] => self.refuted |= self.store.set(only, Reason::Chosen).is_err(),
            _ => drop(self.network.clauses.add(&lits, None)),
        }
    }

    pub fn assumptions(&self) -> &[Lit] {
        &self.assumptions
    }

    /// Adds an assumption, which takes effect at the next [`Engine::settle`] or [`Engine::solve`].
    pub fn assume(&mut self, lit: Lit) {
        self.backtrack(self.assumptions.len());
        self.assumptions.push(lit);
    }

    /// Keeps only the first `count` assumptions.
    pub fn retract(&mut self, count: usize) {
        self.assumptions.truncate(count);
        self.backtrack(count);
    }

    /// Turns the decisions that led to a solution into assumptions, up to the first that is not `wanted`.
    /// All that was ruled out on the way then stays ruled out.
    pub fn adopt_decisions(&mut self, wanted: impl Fn(Var) -> bool) {
        let decisions =
            (self.assumptions.len()..self.store.level()).map(|level| self.store.choice(level + 1));
        self.assumptions
            .extend(decisions.take_while(|decision| wanted(decision.var())));
    }

    /// Draws what follows from the assumptions without any search, and tells whether that is free of conflict.
    pub fn settle(&mut self) -> Result<bool, Stop> {
        self.backtrack(self.assumptions.len());
        while !self.refuted {
            let (conflict, level) = (self.propagate()?, self.store.level());
            if conflict.is_some() {
                self.refuted |= level == 0;
                self.backtrack(level.saturating_sub(1));
                break;
            }
            match self.assumptions.get(level) {
                None => return Ok(!self.refuted),
                Some(&lit) if self.store.is_false(lit) => break,
                Some(&lit) => self.choose(lit),
            }
        }
        Ok(false)
    }

    /// A good variable of a list to split next, as [`Order::next_of`] gives.
    pub fn next_of(&self, vars: &[Var], fixed: &mut usize) -> Option<Var> {
        self.order.next_of(vars, fixed, &self.store)
    }

    fn choose(&mut self, lit: Lit) {
        self.store.open_level();
        self.store
            .set(lit, Reason::Chosen)
            .expect("a choice is not false");
    }

    fn backtrack(&mut self, level: usize) {
        if level < self.store.level() {
            self.store.backtrack(level);
            self.network.rest(&self.store);
        }
    }
}
