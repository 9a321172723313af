//! Binary decision diagrams, under a memory cap and a [`Control`]. Only this file knows the library
//! behind them.

use std::cell::Cell;
use std::cmp::Reverse;
use std::thread;
use std::time::Duration;

use num_bigint::BigUint;
use oxidd::bcdd::{BCDDFunction, BCDDManagerRef};
use oxidd::util::num::Natural;
use oxidd::util::{AllocResult, SatCountCache};
use oxidd::{
    BooleanFunction, BooleanFunctionQuant, BooleanOperator, Function, FunctionSubst, Manager,
    ManagerRef, Subst,
};
use rustc_hash::FxBuildHasher;

use super::limits::{self, BddBudget};
use crate::control::{Control, Stop};
use crate::filter::allocation::can_allocate;

/// Nodes that may be made between two garbage collections, however few are in use.
const SLACK: usize = 1 << 19;

/// A Boolean variable, which is also its level in every BDD, from 0 at the top.
pub type BddVar = u32;

/// Values for some variables.
pub type Assignment = Vec<(BddVar, bool)>;

/// A Boolean function, or the set in which it is true.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bdd(BCDDFunction);

impl Bdd {
    pub fn not(&self) -> Self {
        Self(self.0.not().expect("a complement takes no new node"))
    }

    /// Where it has this value.
    pub fn is(&self, value: bool) -> Self {
        if value { self.clone() } else { self.not() }
    }

    pub fn is_empty(&self) -> bool {
        !self.0.satisfiable()
    }

    pub fn is_full(&self) -> bool {
        self.0.valid()
    }

    /// The first variable that it depends on; past all of them for a constant.
    pub fn top_var(&self) -> BddVar {
        let Self(function) = self;
        function.with_manager_shared(|manager, edge| manager.get_node(edge).level())
    }

    pub fn holds(&self, assignment: &Assignment) -> bool {
        self.0.eval(assignment.iter().copied())
    }

    /// The number of ways to make it true by setting `vars` variables, among which are all that it
    /// depends on.
    pub fn sat_count(&self, vars: usize) -> BigUint {
        let mut cache = SatCountCache::<_, FxBuildHasher>::default();
        let count: Natural = self.0.sat_count(vars as BddVar, &mut cache);

        let mut bytes = Vec::new();
        for digit in count.mantissa().iter() {
            bytes.extend(digit.to_le_bytes());
        }
        BigUint::from_bytes_le(&bytes) << count.exp()
    }
}

/// A replacement of some variables by others.
pub struct Renaming(Subst<BCDDFunction>);

/// Holds the nodes of all BDDs, and makes new ones.
pub struct BddManager<'a> {
    manager: BCDDManagerRef,
    pub control: &'a Control,
    pub budget: BddBudget,
    /// False, and then true.
    constants: [Bdd; 2],
    /// The number of nodes at which to collect garbage.
    collect_at: Cell<usize>,
    operations: Cell<u64>,
}

impl<'a> BddManager<'a> {
    pub fn new(vars: usize, budget: BddBudget, control: &'a Control) -> Result<Self, Stop> {
        check_address_space()?;
        let cached_results = 1 << (vars / 2 + 6).min(20);
        let manager = oxidd::bcdd::new_manager(limits::NODES, cached_results, 1);
        let constants = manager.with_manager_exclusive(|manager| {
            manager.add_vars(vars as BddVar);
            [BCDDFunction::f(manager), BCDDFunction::t(manager)].map(Bdd)
        });

        Ok(Self {
            manager,
            control,
            budget,
            constants,
            collect_at: Cell::new(SLACK.min(budget.nodes())),
            operations: Cell::new(0),
        })
    }

    pub fn operations(&self) -> u64 {
        self.operations.get()
    }

    pub fn constant(&self, truth: bool) -> Bdd {
        self.constants[usize::from(truth)].clone()
    }

    pub fn var(&self, var: BddVar) -> Result<Bdd, Stop> {
        let manager = &self.manager;
        self.make(&|| manager.with_manager_shared(|it| BCDDFunction::var(it, var)))
    }

    pub fn and(&self, left: &Bdd, right: &Bdd) -> Result<Bdd, Stop> {
        self.make(&|| left.0.and(&right.0))
    }

    pub fn xor(&self, left: &Bdd, right: &Bdd) -> Result<Bdd, Stop> {
        self.make(&|| left.0.xor(&right.0))
    }

    /// If, then, else.
    pub fn ite(&self, condition: &Bdd, then: &Bdd, otherwise: &Bdd) -> Result<Bdd, Stop> {
        self.make(&|| condition.0.ite(&then.0, &otherwise.0))
    }

    /// The conjunction, built from the bottom up so that each item only adds to the top of the last
    /// result.
    pub fn all(&self, mut items: Vec<Bdd>) -> Result<Bdd, Stop> {
        items.sort_by_cached_key(|item| Reverse(item.top_var()));
        let mut all = self.constant(true);
        for item in &items {
            all = self.and(item, &all)?;
        }
        Ok(all)
    }

    pub fn any(&self, items: Vec<Bdd>) -> Result<Bdd, Stop> {
        let none = self.all(items.iter().map(Bdd::not).collect())?;
        Ok(none.not())
    }

    /// Where the variables have these values.
    pub fn cube(&self, assignment: &Assignment) -> Result<Bdd, Stop> {
        let mut literals = Vec::new();
        for &(var, value) in assignment {
            literals.push(self.var(var)?.is(value));
        }
        self.all(literals)
    }

    /// A set of variables, in the form that [`Self::and_exists`] takes.
    pub fn var_set(&self, vars: impl Iterator<Item = BddVar>) -> Result<Bdd, Stop> {
        self.cube(&vars.map(|var| (var, true)).collect())
    }

    /// The relational product: where some values of `vars` make both `left` and `right` true.
    pub fn and_exists(&self, left: &Bdd, right: &Bdd, vars: &Bdd) -> Result<Bdd, Stop> {
        self.make(&|| left.0.apply_exists(BooleanOperator::And, &right.0, &vars.0))
    }

    /// Puts the second variable of each pair in place of the first.
    pub fn renaming(
        &self,
        pairs: impl Iterator<Item = (BddVar, BddVar)>,
    ) -> Result<Renaming, Stop> {
        let mut vars = Vec::new();
        let mut replacements = Vec::new();
        for (old, new) in pairs {
            vars.push(old);
            replacements.push(self.var(new)?.0);
        }
        Ok(Renaming(Subst::new(vars, replacements)))
    }

    pub fn rename(&self, bdd: &Bdd, renaming: &Renaming) -> Result<Bdd, Stop> {
        if bdd.is_empty() || bdd.is_full() {
            return Ok(bdd.clone());
        }
        self.make(&|| bdd.0.substitute(&renaming.0))
    }

    /// Every operation that makes nodes goes through here.
    fn make(&self, operation: &dyn Fn() -> AllocResult<BCDDFunction>) -> Result<Bdd, Stop> {
        self.control.advance(1)?;
        self.operations.update(|operations| operations + 1);
        let nodes = self.nodes();
        if nodes > self.collect_at.get() {
            self.collect_garbage()?;
        }

        let mut made = operation();
        // What filled the manager may have been left over from earlier operations.
        if made.is_err() && nodes > limits::NODES / 4 {
            self.collect_garbage()?;
            made = operation();
        }
        made.map(Bdd).map_err(|_| limits::too_many_nodes().into())
    }

    fn nodes(&self) -> usize {
        let manager = &self.manager;
        manager.with_manager_shared(|it| it.approx_num_inner_nodes())
    }

    /// Frees the nodes that are no longer used, and holds the rest to the budget.
    fn collect_garbage(&self) -> Result<(), Stop> {
        self.manager.with_manager_exclusive(|manager| manager.gc());
        let in_use = self.nodes();
        let next = 2 * in_use + SLACK.min(self.budget.nodes());
        self.collect_at.set(next.min(limits::NODES / 8 * 7));

        if in_use > self.budget.nodes() {
            return Err(limits::too_many_nodes().into());
        }
        self.control.advance(1)
    }
}

/// The library panics if the system refuses it memory, so this asks first.
fn check_address_space() -> Result<(), Stop> {
    const TRIES: usize = 20;

    for _ in 0..TRIES {
        if can_allocate(limits::ADDRESS_SPACE) {
            return Ok(());
        }
        // The thread of a manager that has just been dropped may not have ended yet.
        thread::sleep(Duration::from_millis(10));
    }
    Err(limits::no_address_space().into())
}
